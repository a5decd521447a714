// Crown Chase's HUD: the cards and timer, your makeup and swipe, and the markers that lead you about the stage.
import { tuningFor } from '../../../../src/engine/tuning.ts';
import '../../../../src/kit/hud/hud.css';
import './hud.css';
import { TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { ahead, raised, yawTowards } from '../../../../src/engine/vector.ts';
import { element, icon, setShown } from '../../../../src/kit/hud/elements.ts';
import { CLAW_SLASHES, JUMP_ACROSS } from '../../../../src/kit/hud/icons.ts';
import { ActionKey, Gauge, Timer } from '../../../../src/kit/hud/meters.ts';
import { Pops, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { bellTick } from '../../rules/clock.ts';
import { isFrenzy } from '../../rules/frenzy.ts';
import { jumpReadyAt } from '../../rules/jumping.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import type { Config, Contestant } from '../../rules/state.ts';
import { swipeReadyAt } from '../../rules/swipe.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { CloseUp } from '../camera/close-ups.ts';
import { type AnimationState, decayOf } from '../characters/animation.ts';
import type { FrameEvents } from '../events.ts';
import { DAEMON_SKULL, LIPSTICK } from '../icons.ts';
import { LAST_SECONDS } from '../sound/cues.ts';
import { Announcements } from './announcements.ts';
import { SeatCard } from './card.ts';
import { CutIn, Mirror } from './faces.ts';
import { Pointers } from './pointers.ts';
import { SpectatorOverlay } from './spectator.ts';
import { TaskList } from './task-list.ts';

const REMARKS = { fresh: 'Flawless!', smudged: 'Smudged…', cracking: 'Cracking!', monster: 'Monstrous!' };
const POP_SECONDS = 0.75;

export const makeupRemark = ({ touchUp, makeup }: Contestant, tuning: Tuning): string =>
  touchUp ? 'Touching up…' : REMARKS[decayOf(makeup, tuning)];

/** What the picture shows in this frame. */
export interface SceneInfo extends Projection {
  animations: readonly AnimationState[];
  events: FrameEvents;
  isFirstPerson: boolean;
  /** The ceremony is playing. */
  isStaged: boolean;
}

export class Hud {
  readonly element: HTMLElement;
  private readonly cards: SeatCard[];
  private readonly announcements: Announcements;
  private readonly timer = new Timer();
  private readonly gauge = new Gauge('Makeup', LIPSTICK, '#ff5fa8');
  private readonly swipe = new ActionKey(CLAW_SLASHES, '#ff5fa8');
  private readonly jump = new ActionKey(JUMP_ACROSS, '#a878ff');
  private readonly mirror = new Mirror();
  private readonly cutIn = new CutIn();
  private readonly tasks: TaskList;
  private readonly pointers: Pointers;
  private readonly spectatorOverlay: SpectatorOverlay;
  private readonly pops = new Pops();
  /** The holder's score when a number last popped up. */
  private popped = { seat: -1, figure: 0, secondsAgo: 0 };

  constructor(
    root: HTMLElement,
    private readonly config: Config,
    private readonly controls: Controls,
    private readonly closeUp: CloseUp,
  ) {
    this.announcements = new Announcements(config);
    this.tasks = new TaskList(config);
    this.pointers = new Pointers(config);
    this.spectatorOverlay = new SpectatorOverlay(config.players);
    this.jump.element.classList.add('chase-jump');
    this.cards = times(config.players, (seat) => new SeatCard(seat));
    const row = this.cards.map((card) => card.element);
    const top = element('div', 'chase-top', ...row.toSpliced(Math.ceil(row.length / 2), 0, this.timer.element));
    this.gauge.element.append(icon(DAEMON_SKULL, 'chase-monster'));
    const { pops, gauge, swipe, jump, tasks, pointers, mirror, cutIn, announcements } = this;
    const parts = [
      pops,
      gauge,
      swipe,
      jump,
      tasks,
      announcements.room,
      pointers,
      mirror,
      cutIn,
      announcements.lines,
      announcements.count,
    ];
    this.element = element(
      'div',
      'hud chase-hud',
      this.spectatorOverlay.element,
      top,
      ...parts.map((part) => part.element),
    );
    this.element.classList.toggle('crowded', config.players > 4);
    root.append(this.element);
  }

  dispose(): void {
    this.element.remove();
  }

  show(frame: Frame<View>, scene: SceneInfo, portraits: readonly string[]): void {
    const { tuning } = this.config;
    const { animations, events } = scene;
    const isTouch = this.controls.device.value === 'touch';
    const isOver = frame.phase === 'over';
    const left = isOver ? 0 : Math.min(tuning.matchSeconds, (bellTick(tuning) - frame.ownTick) / TICKS_PER_SECOND);
    this.timer.show(left, !isOver && left <= LAST_SECONDS);
    for (const [seat, card] of this.cards.entries()) card.show(frame, portraits[seat], tuning);
    this.element.classList.toggle('touch', isTouch);
    this.element.classList.toggle('frenzy', !isOver && isFrenzy(frame.view.tick, tuning));
    this.element.classList.toggle('staged', scene.isStaged);
    this.element.classList.toggle('is-watching', frame.seat === undefined);
    this.spectatorOverlay.show(frame, animations, scene);
    this.announcements.show(frame, events);
    const own = isOver ? undefined : frame.view.own;
    const holder = isOver ? undefined : animations.find(({ isCrowned }) => isCrowned);
    this.showOwn(frame, own);
    this.pointers.show(frame, own, holder, scene, isTouch);
    this.tasks.show(own ? frame.view.tasks : [], events.tasksDone, this.pointers.task, frame.seconds);
    this.mirror.show(own && animations.find(({ seat }) => seat === own.seat), this.closeUp, frame.seconds);
    this.cutIn.show(frame, events.isCrownTaken, isOver ? [] : animations, this.closeUp);
    this.popScore(frame, holder, scene);
    this.pops.advance(frame.seconds, scene);
  }

  private showOwn({ view, ownTick }: Frame<View>, own: View['own']): void {
    const tuning = tuningFor(this.config.tuning, own?.seat ?? 0);
    const { controls } = this;
    setShown(this.gauge.element, own !== undefined);
    if (!own) {
      for (const key of [this.swipe, this.jump]) key.show(undefined, 0);
      return;
    }
    const isHolder = view.crown.holder === own.seat;
    const decay = decayOf(own.makeup, tuning);
    this.gauge.show(own.makeup / FULL_MAKEUP, makeupRemark(own, tuning), decay === 'monster');
    const readiness = (usedAt: number, readyAt: number): number =>
      ownTick >= readyAt ? 1 : (ownTick - usedAt) / Math.max(1, readyAt - usedAt);
    const keyOf = (button: string): string | undefined =>
      controls.device.value === 'touch' ? undefined : controls.labelOf(button);
    this.swipe.show(keyOf('swipe'), isHolder ? 0 : readiness(own.swipedAt, swipeReadyAt(own, tuning)));
    this.jump.show(keyOf('jump'), readiness(own.jumpedAt, jumpReadyAt(own, tuning)));
  }

  private popScore({ view, seconds }: Frame<View>, holder: AnimationState | undefined, scene: SceneInfo): void {
    if (!holder || (scene.isFirstPerson && holder.seat === view.own?.seat)) {
      this.popped.seat = -1;
      return;
    }
    const { seat } = holder;
    const isByTime = this.config.tuning.winBy === 'time';
    const figure = Math.floor(isByTime ? view.cards[seat]!.heldSeconds : view.cards[seat]!.score);
    const gain = figure - this.popped.figure;
    this.popped.secondsAgo += seconds;
    if (seat === this.popped.seat) {
      if (gain <= 0 || this.popped.secondsAgo < POP_SECONDS) return;
      this.pops.add(
        ahead(raised(holder, 2.1), yawTowards(holder, scene.camera.position) + Math.PI / 2, 0.95),
        `+${gain}${isByTime ? 's' : ''}`,
        '#ffc93c',
      );
    }
    this.popped = { seat, figure, secondsAgo: 0 };
  }
}
