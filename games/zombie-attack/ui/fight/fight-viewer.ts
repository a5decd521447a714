// Shows any scenario's fight in an element, with playback controls and a log. It fills the element, which must have a
// size. Call `load`, and then `play`, `pause`, `step` or `skip`.
import { batch, signal } from '@preact/signals';
import { h, render } from 'preact';
import type { Channel, Mixer } from '../../../../src/kit/audio/mixer.ts';
import { createSequencer, type Sequencer } from '../../../../src/kit/audio/sequencer.ts';
import { FrameLoop } from '../../../../src/kit/frame-loop.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import { LiveRegion } from '../../../../src/kit/hud/live-region.ts';
import type { LookId } from '../../../undead/town/looks.ts';
import type { FightEvent } from '../../rules/combat/events.ts';
import { lengthOf } from '../../rules/combat/queue.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { preferences } from '../preferences.ts';
import { FightRenderer } from '../scene/renderer.ts';
import type { TimeOfDay } from '../scene/street.ts';
import { NO_PICTURES, type Pictures } from '../scene/thumbnails.ts';
import { attackWith } from '../scene/weapons.ts';
import { playSound, soundOf } from '../sound/sounds.ts';
import { NIGHT } from '../sound/tunes.ts';
import type { FightState } from './fight-state.ts';
import { type Looks, looksByName } from './looks.ts';
import { Overlay } from './overlay.tsx';
import { type OverlayState, overlayAfter } from './overlay-state.ts';
import { type Listener, Timeline } from './timeline.ts';
import '../parts.css';
import './fight-viewer.css';
import './duel.css';

// Describes a fight for a screen reader, briefly enough to keep up with it. The log has the details.

/** For an event that has taken effect. At high speed only the result of each duel is spoken. */
function spoken(event: FightEvent, { scenario, people, zombies }: FightState, isFast: boolean): string | undefined {
  const name = 'person' in event ? scenario.people[event.person]!.name : '';
  const count = `${lengthOf(people)} against ${lengthOf(zombies)}.`;
  if (event.kind === 'felled') return `Zombie falls. ${count}`;
  if (event.kind === 'turned') return `${name} turns. ${count}`;
  if (isFast) return undefined;
  if (event.kind === 'duel') return `${name} fights.`;
  if (event.kind === 'roll') return `${event.roll}, ${event.isBite ? 'bitten' : 'dodged'}.`;
  if (event.kind === 'blow') return `Hits for ${event.damage}.`;
  return event.kind === 'worn-out'
    ? `${scenario.people[event.person]!.weapons[event.weapon]!.type} wears out.`
    : undefined;
}

export type Transport = 'paused' | 'playing' | 'stepping' | 'skipping' | 'ended';

const TICK_MILLISECONDS = 40;
/** A long fight is skipped in time slices, so that the page stays responsive. */
const SLICE_MILLISECONDS = 25;

export class FightViewer {
  /** Called once for each fight that is played or skipped to its end. */
  onEnd: () => void = () => {};
  /** A replay's speed, which multiplies the speed that the player has chosen. */
  replaySpeed = 1;
  readonly transport = signal<Transport>('paused');
  /** Undefined while the lines are shown without a fight. */
  readonly overlay = signal<OverlayState | undefined>(undefined);
  readonly pictures: Pictures = NO_PICTURES;
  readonly liveRegion = new LiveRegion();
  /** Multiplies the speed that the player has chosen. */
  speedUp = 1;
  private readonly street = element('div', 'za-street');
  private readonly element = element('div', 'za za-theatre');
  private readonly overlayRoot = element('div', 'za-overlay');
  private readonly renderer: FightRenderer | undefined;
  private readonly effects: Channel;
  private readonly music: Sequencer;
  private readonly timer = setInterval(() => this.tick(), TICK_MILLISECONDS);
  private readonly frames = new FrameLoop(
    [this.element, this.street],
    (seconds) => this.draw(seconds),
    () => this.isStill,
  );
  private fight: { timeline: Timeline; looks: Looks } | undefined;
  private tickedAt = performance.now();

  constructor(root: HTMLElement, mixer: Mixer, look: LookId = 'woods') {
    const { street } = this;
    this.element.append(element('div', 'za-frame', street, this.overlayRoot));
    this.element.append(this.liveRegion.element);
    root.append(this.element);
    this.effects = mixer.channel('effects');
    this.music = createSequencer(mixer, NIGHT);
    try {
      this.renderer = new FightRenderer(street, look);
      this.pictures = this.renderer.pictures;
      street.ariaHidden = 'true';
    } catch (error) {
      street.append(element('p', 'za-failure', `The fight is told in words only. ${(error as Error).message}`));
    }
    this.overlay.subscribe(this.frames.wake);
    render(h(Overlay, { fightViewer: this }), this.overlayRoot);
  }

  /** The scenario needs someone on each side. */
  load(scenario: Scenario, seed: number, looks = looksByName(scenario)): void {
    const timeline = this.setFight(scenario, seed, looks, 'night');
    this.overlay.value = { timeline, looks, pops: [] };
  }

  /** Shows the two lines in the street by day, with no fight and no controls. Either line may be empty. */
  pose(scenario: Scenario, looks = looksByName(scenario)): void {
    this.setFight(scenario, 0, looks, 'day');
    this.overlay.value = undefined;
  }

  play(): void {
    this.request('playing');
  }

  pause(): void {
    this.request('paused');
  }

  /** Plays one roll and its result. A step that is still under way is finished at once. */
  step(): void {
    const timeline = this.overlay.peek()?.timeline;
    if (!timeline) return;
    if (this.transport.peek() === 'stepping') timeline.advance(Number.POSITIVE_INFINITY, true, this.listen(true));
    timeline.begin(this.listen(false));
    this.request('stepping');
  }

  skip(): void {
    this.request('skipping');
    this.tick();
  }

  dispose(): void {
    clearInterval(this.timer);
    this.frames.stop();
    this.music.pause();
    this.effects.silence();
    render(null, this.overlayRoot);
    this.renderer?.dispose();
    this.element.remove();
  }

  private get speed(): number {
    return this.replaySpeed * preferences.peek().speed * this.speedUp;
  }

  private get isRunning(): boolean {
    return this.transport.peek() === 'playing' || this.transport.peek() === 'stepping';
  }

  /** A small screen has no room for the street by day. */
  private get hasStreet(): boolean {
    return this.street.clientHeight > 0 && this.street.clientWidth > 0;
  }

  private get isStill(): boolean {
    return !this.isRunning && (this.renderer?.isSettled !== false || !this.hasStreet);
  }

  private setFight(scenario: Scenario, seed: number, looks: Looks, timeOfDay: TimeOfDay): Timeline {
    this.fight = { timeline: new Timeline(scenario, seed), looks };
    this.element.dataset.timeOfDay = timeOfDay;
    this.renderer?.reset(timeOfDay);
    this.setTransport('paused');
    return this.fight.timeline;
  }

  private request(transport: Transport): void {
    if (this.overlay.peek() && this.transport.peek() !== 'ended') this.setTransport(transport);
  }

  private setTransport(transport: Transport): void {
    this.tickedAt = performance.now();
    this.transport.value = transport;
    this.element.dataset.transport = transport;
    this.frames.wake();
    if (transport === 'playing') this.music.play();
    else this.music.pause();
  }

  private listen(isQuiet: boolean): Listener {
    return (event, moment) => {
      const { timeline, looks } = this.fight!;
      const { fightState } = timeline;
      const hasLanded = moment === 'lands';
      const used =
        event.kind === 'blow' ? event.weapons.map((at) => fightState.scenario.people[event.person]!.weapons[at]!) : [];
      const attack = attackWith(used);
      const sound = soundOf(event, hasLanded, attack);
      if (sound && !isQuiet) playSound(this.effects, sound);
      if (hasLanded) this.renderer?.react(event, attack, fightState, looks);
      if (hasLanded && !isQuiet)
        this.liveRegion.say(spoken(event, fightState, this.speed > 1 && this.transport.peek() !== 'stepping'));
      if (event.kind === 'end') this.music.pause();
      this.overlay.value = overlayAfter(this.overlay.peek()!, event, hasLanded);
    };
  }

  /** Playback follows the clock, whether or not frames are drawn. */
  private tick(): void {
    const [now, transport, overlay] = [performance.now(), this.transport.peek(), this.overlay.peek()];
    const seconds = (now - this.tickedAt) / 1000;
    this.tickedAt = now;
    if (!overlay || transport === 'paused' || transport === 'ended') return;
    const { timeline, looks } = overlay;
    batch(() => {
      if (transport === 'skipping') {
        while (!timeline.hasEnded && performance.now() < now + SLICE_MILLISECONDS) timeline.advance(200, false);
        // Updating the cards and the log would take longer than a slice, so it waits until the skip ends.
        if (timeline.hasEnded || overlay.die || overlay.pops.length) this.overlay.value = { timeline, looks, pops: [] };
      } else timeline.advance(seconds * this.speed, transport === 'stepping', this.listen(seconds > 0.5));
      if (timeline.hasEnded) this.setTransport('ended');
      else if (!timeline.current) this.setTransport('paused');
    });
    if (!timeline.hasEnded) return;
    this.liveRegion.say(timeline.fightState.winner === 'people' ? 'The line holds!' : 'Overrun!');
    this.onEnd();
  }

  private draw(elapsed: number): void {
    this.tick();
    if (!this.fight || !this.hasStreet) return;
    const { timeline, looks } = this.fight;
    this.renderer?.draw(
      timeline.fightState,
      looks,
      timeline.current,
      Math.min(1, elapsed) * (this.isRunning ? this.speed : 1),
    );
  }
}
