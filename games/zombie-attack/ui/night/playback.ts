// Decides whose line is shown, and whether by day or by night. The server resolves a night at once, so the screen hides
// the result until the player has watched his own fight.
import { batch, signal } from '@preact/signals';
import type { Seat } from '../../../../src/engine/game.ts';
import { isOut, type Night } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { FightViewer } from '../fight/fight-viewer.ts';
import { looksOf } from '../looks.ts';
import { preferences, remember } from '../preferences.ts';
import type { FrameSignal } from '../ui-state.ts';
import { latestNightOf } from './latest-night.ts';
import { SpectatorCycle } from './spectator-cycle.ts';

export class NightPlayback {
  readonly subject = signal<Seat>(0);
  /** The fight being shown. Undefined by day. */
  readonly night = signal<Night | undefined>(undefined);
  readonly isSecret = signal(false);
  readonly cycle = new SpectatorCycle();

  constructor(
    private readonly frame: FrameSignal,
    private readonly fightViewer: FightViewer,
  ) {
    fightViewer.onEnd = (): void => {
      this.cycle.saw(this.subject.peek());
      if (
        this.isCycling ? this.cycle.unseen.peek().length : this.hasFought && this.subject.peek() !== frame.peek().seat
      )
        return;
      this.isSecret.value = false;
      if (!frame.peek().replaySpeed) remember({ watched: this.mark });
    };
  }

  get hasEnded(): boolean {
    return this.fightViewer.transport.value === 'ended';
  }

  get isCycling(): boolean {
    return this.frame.value.seat === undefined;
  }

  /** The fight being shown is over, and no other is queued. */
  get isFinished(): boolean {
    return this.hasEnded && !(this.isCycling && this.cycle.unseen.value.length);
  }

  /** Whether the result of a seat's latest night is still hidden. */
  hides(seat: Seat): boolean {
    return this.isSecret.value && (!this.isCycling || this.cycle.unseen.value.includes(seat));
  }

  nightOf(seat: Seat): Night | undefined {
    return latestNightOf(this.frame.value.view, seat);
  }

  /** Call it when a night has passed, or the seat has changed. A replay passes `isUnseen` itself. */
  begin(isUnseen = preferences.peek().watched !== this.mark): void {
    const { seat, view } = this.frame.peek();
    const fighters = [...view.camps.keys()].filter((each) => this.nightOf(each));
    this.cycle.begin(fighters);
    // Each player watches one fight, so a spectator who sees several needs a higher speed to keep up.
    this.fightViewer.speedUp = this.isCycling && fighters.length > 1 ? 2 : 1;
    const [first] = this.isCycling ? this.cycle.unseen.peek() : this.favourites().filter((each) => this.nightOf(each));
    const isNew = first !== undefined && isUnseen;
    if (!isNew) this.cycle.begin([]);
    this.isSecret.value = isNew;
    this.subject.value = seat ?? this.subject.peek();
    if (!isNew && view.phase === 'day') this.showDay();
    else this.watch(first!);
    if (!isNew) this.fightViewer.skip();
  }

  /** Behind the results, the winner's line stands as the last night left it. */
  close(): void {
    const winner = this.frame.peek().outcome?.winners.find((seat) => this.nightOf(seat));
    if (winner !== undefined && winner !== this.subject.peek()) this.watch(winner);
    this.fightViewer.skip();
    this.isSecret.value = false;
  }

  /** Advances a spectator's cycle. */
  advance(seconds: number): void {
    const { phase, view } = this.frame.peek();
    const isNight = this.night.peek() !== undefined;
    if (!this.isCycling || phase !== 'playing' || (isNight && !this.hasEnded)) return;
    if (!this.cycle.isDue(seconds, isNight ? 'dawn' : 'day')) return;
    const [next] = this.cycle.unseen.peek();
    const remaining = [...view.camps.keys()].filter((seat) => !isOut(view.camps[seat]!));
    if (!isNight) this.subject.value = remaining.find((seat) => seat > this.subject.peek()) ?? remaining[0] ?? 0;
    else if (next !== undefined) this.watch(next);
    else if (view.phase === 'day') this.showDay();
  }

  follow(seat: Seat): void {
    this.cycle.hold();
    if (this.night.peek()) this.watch(seat);
    else this.subject.value = seat;
  }

  watch(seat: Seat): void {
    const night = this.nightOf(seat)!;
    batch(() => {
      this.subject.value = seat;
      this.night.value = night;
      this.fightViewer.load(night.scenario, night.seed, looksOf(night.scenario));
      this.fightViewer.play();
    });
  }

  showDay(): void {
    const { camps } = this.frame.peek().view;
    batch(() => {
      this.subject.value = this.favourites().find((seat) => !isOut(camps[seat]!))!;
      this.night.value = undefined;
    });
  }

  /** Call it when a replay advances by day. With no seat chosen, it shows whoever has just changed his plan. */
  followPlanner({ drafts }: View): void {
    const planner =
      this.frame
        .peek()
        .view.drafts?.findIndex((plan, seat) => JSON.stringify(plan) !== JSON.stringify(drafts?.[seat])) ?? -1;
    if (planner >= 0) this.subject.value = planner;
    this.cycle.hold();
    this.showDay();
  }

  private get hasFought(): boolean {
    const { seat } = this.frame.peek();
    return seat !== undefined && this.nightOf(seat) !== undefined;
  }

  /** Identifies this viewer's latest night among all nights of all matches. */
  private get mark(): string {
    const { seat, view } = this.frame.peek();
    return `${seat} ${view.camps.map(({ lastNight }) => lastNight?.seed)}`;
  }

  private favourites(): Seat[] {
    const { seat, view } = this.frame.peek();
    return [seat ?? [], this.subject.peek(), [...view.camps.keys()]].flat();
  }
}
