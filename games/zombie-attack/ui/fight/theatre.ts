// Shows any scenario's fight in an element, with playback controls and a log. It fills the element, which must have a
// size. Call `load`, and then `play`, `pause`, `step` or `skip`.
import { batch, signal } from '@preact/signals';
import { h, render } from 'preact';
import type { Channel, Mixer } from '../../../../src/kit/audio/mixer.ts';
import { createSequencer, type Sequencer } from '../../../../src/kit/audio/sequencer.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import { LiveRegion } from '../../../../src/kit/hud/live-region.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { memory } from '../memory.ts';
import { playSound, soundOf } from '../sound/sounds.ts';
import { NIGHT } from '../sound/tunes.ts';
import { NO_PICTURES, type Pictures } from '../stage/pictures.ts';
import { Stage } from '../stage/stage.ts';
import type { Hour } from '../stage/street.ts';
import { attackWith } from '../stage/weaponry.ts';
import { type Casting, castByName } from './casting.ts';
import { Overlay } from './overlay.tsx';
import { type Listener, Reel } from './reel.ts';
import { type Showing, showingAfter } from './showing.ts';
import { spoken } from './speech.ts';
import '../parts.css';
import './theatre.css';
import './duel.css';

export type Transport = 'paused' | 'playing' | 'stepping' | 'skipping' | 'ended';

const TICK_MILLISECONDS = 40;
/** A long fight is skipped in time slices, so that the page stays responsive. */
const SLICE_MILLISECONDS = 25;

export class Theatre {
  /** Called once for each fight that is played or skipped to its end. */
  onEnd: () => void = () => {};
  /** A replay's speed, which multiplies the speed that the player has chosen. */
  replaySpeed = 1;
  readonly transport = signal<Transport>('paused');
  /** Undefined while the lines are shown without a fight. */
  readonly showing = signal<Showing | undefined>(undefined);
  readonly pictures: Pictures = NO_PICTURES;
  readonly liveRegion = new LiveRegion();
  /** Multiplies the speed that the player has chosen. */
  haste = 1;
  private readonly street = element('div', 'za-street');
  private readonly element = element('div', 'za za-theatre');
  private readonly overlay = element('div', 'za-overlay');
  private readonly stage: Stage | undefined;
  private readonly effects: Channel;
  private readonly music: Sequencer;
  private readonly timer = setInterval(() => this.tick(), TICK_MILLISECONDS);
  private frame = requestAnimationFrame(() => this.draw());
  private fight: { reel: Reel; casting: Casting } | undefined;
  private tickedAt = performance.now();
  private drawnAt = performance.now();

  constructor(root: HTMLElement, mixer: Mixer) {
    const { street } = this;
    this.element.append(element('div', 'za-frame', street, this.overlay));
    this.element.append(this.liveRegion.element);
    root.append(this.element);
    this.effects = mixer.channel('effects');
    this.music = createSequencer(mixer, NIGHT);
    try {
      this.stage = new Stage(street);
      this.pictures = this.stage.pictures;
      street.ariaHidden = 'true';
    } catch (error) {
      street.append(element('p', 'za-failure', `The fight is told in words only. ${(error as Error).message}`));
    }
    render(h(Overlay, { theatre: this }), this.overlay);
  }

  /** The scenario needs someone on each side. */
  load(scenario: Scenario, seed: number, casting = castByName(scenario)): void {
    const reel = this.cast(scenario, seed, casting, 'night');
    this.showing.value = { reel, casting, pops: [] };
  }

  /** Shows the two lines in the street by day, with no fight and no controls. Either line may be empty. */
  pose(scenario: Scenario, casting = castByName(scenario)): void {
    this.cast(scenario, 0, casting, 'day');
    this.showing.value = undefined;
  }

  play(): void {
    this.run('playing');
  }

  pause(): void {
    this.run('paused');
  }

  /** Plays one roll and its result. A step that is still under way is finished at once. */
  step(): void {
    const reel = this.showing.peek()?.reel;
    if (!reel) return;
    if (this.transport.peek() === 'stepping') reel.advance(Number.POSITIVE_INFINITY, true, this.listen(true));
    reel.begin(this.listen(false));
    this.run('stepping');
  }

  skip(): void {
    this.run('skipping');
    this.tick();
  }

  dispose(): void {
    clearInterval(this.timer);
    cancelAnimationFrame(this.frame);
    this.music.pause();
    this.effects.silence();
    render(null, this.overlay);
    this.stage?.dispose();
    this.element.remove();
  }

  private get speed(): number {
    return this.replaySpeed * memory.peek().speed * this.haste;
  }

  private cast(scenario: Scenario, seed: number, casting: Casting, hour: Hour): Reel {
    this.fight = { reel: new Reel(scenario, seed), casting };
    this.element.dataset.hour = hour;
    this.stage?.recast(hour);
    this.shift('paused');
    return this.fight.reel;
  }

  private run(transport: Transport): void {
    if (this.showing.peek() && this.transport.peek() !== 'ended') this.shift(transport);
  }

  private shift(transport: Transport): void {
    this.tickedAt = performance.now();
    this.transport.value = transport;
    this.element.dataset.transport = transport;
    if (transport === 'playing') this.music.play();
    else this.music.pause();
  }

  private listen(isQuiet: boolean): Listener {
    return (event, moment) => {
      const { reel, casting } = this.fight!;
      const { ledger } = reel;
      const hasLanded = moment === 'lands';
      const used =
        event.kind === 'blow' ? event.weapons.map((at) => ledger.scenario.people[event.person]!.weapons[at]!) : [];
      const attack = attackWith(used);
      const sound = soundOf(event, hasLanded, attack);
      if (sound && !isQuiet) playSound(this.effects, sound);
      if (hasLanded) this.stage?.react(event, attack, ledger, casting);
      if (hasLanded && !isQuiet)
        this.liveRegion.say(spoken(event, ledger, this.speed > 1 && this.transport.peek() !== 'stepping'));
      if (event.kind === 'end') this.music.pause();
      this.showing.value = showingAfter(this.showing.peek()!, event, hasLanded);
    };
  }

  /** Playback follows the clock, whether or not frames are drawn. */
  private tick(): void {
    const [now, transport, showing] = [performance.now(), this.transport.peek(), this.showing.peek()];
    const seconds = (now - this.tickedAt) / 1000;
    this.tickedAt = now;
    if (!showing || transport === 'paused' || transport === 'ended') return;
    const { reel, casting } = showing;
    batch(() => {
      if (transport === 'skipping') {
        while (!reel.hasEnded && performance.now() < now + SLICE_MILLISECONDS) reel.advance(200, false);
        // Updating the cards and the log would take longer than a slice, so it waits until the skip ends.
        if (reel.hasEnded || showing.die || showing.pops.length) this.showing.value = { reel, casting, pops: [] };
      } else reel.advance(seconds * this.speed, transport === 'stepping', this.listen(seconds > 0.5));
      if (reel.hasEnded) this.shift('ended');
      else if (!reel.beat) this.shift('paused');
    });
    if (!reel.hasEnded) return;
    this.liveRegion.say(reel.ledger.winner === 'people' ? 'The line holds!' : 'Overrun!');
    this.onEnd();
  }

  private draw(): void {
    this.frame = requestAnimationFrame(() => this.draw());
    this.tick();
    const seconds = Math.min(1, (this.tickedAt - this.drawnAt) / 1000);
    this.drawnAt = this.tickedAt;
    // A small screen has no room for the street by day.
    if (!this.fight || !this.street.clientHeight || !this.street.clientWidth) return;
    const { reel, casting } = this.fight;
    const isRunning = this.transport.peek() === 'playing' || this.transport.peek() === 'stepping';
    this.stage?.draw(reel.ledger, casting, reel.beat, seconds * (isRunning ? this.speed : 1));
  }
}
