// Decides whose line is shown, and whether by day or by night. The server resolves a night at once, so the screen hides
// the result until the player has watched his own fight.
import { batch, signal } from '@preact/signals';
import type { Seat } from '../../../../src/engine/game.ts';
import { isOut, type Night } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Theatre } from '../fight/theatre.ts';
import { castingOf } from '../likeness.ts';
import { memory, remember } from '../memory.ts';
import type { Latest } from '../run.ts';
import { Tour } from './tour.ts';

export class Vigil {
  readonly subject = signal<Seat>(0);
  /** The fight being shown. Undefined by day. */
  readonly night = signal<Night | undefined>(undefined);
  readonly isSecret = signal(false);
  readonly tour = new Tour();
  private readonly standing: Latest;
  private readonly theatre: Theatre;

  constructor(standing: Latest, theatre: Theatre) {
    this.standing = standing;
    this.theatre = theatre;
    theatre.onEnd = (): void => {
      this.tour.saw(this.subject.peek());
      if (
        this.isTouring ? this.tour.unseen.peek().length : this.hasFought && this.subject.peek() !== standing.peek().seat
      )
        return;
      this.isSecret.value = false;
      if (!standing.peek().replaySpeed) remember({ watched: this.mark });
    };
  }

  get hasEnded(): boolean {
    return this.theatre.transport.value === 'ended';
  }

  get isTouring(): boolean {
    return this.standing.value.seat === undefined;
  }

  /** The fight being shown is over, and no other is queued. */
  get isSeenOut(): boolean {
    return this.hasEnded && !(this.isTouring && this.tour.unseen.value.length);
  }

  /** Whether the result of a seat's latest night is still hidden. */
  hides(seat: Seat): boolean {
    return this.isSecret.value && (!this.isTouring || this.tour.unseen.value.includes(seat));
  }

  /** A seat's fight on the latest night, if it was still in. */
  nightOf(seat: Seat): Night | undefined {
    const { camps, day, phase } = this.standing.value.view;
    const { lastNight } = camps[seat]!;
    return lastNight?.number === (phase === 'day' ? day.night - 1 : day.night) ? lastNight : undefined;
  }

  /** Call it when a night has passed, or the seat has changed. A replay passes `isUnseen` itself. */
  begin(isUnseen = memory.peek().watched !== this.mark): void {
    const { seat, view } = this.standing.peek();
    const fighters = [...view.camps.keys()].filter((each) => this.nightOf(each));
    this.tour.begin(fighters);
    // Each player watches one fight, so a spectator who sees several needs a higher speed to keep up.
    this.theatre.haste = this.isTouring && fighters.length > 1 ? 2 : 1;
    const [first] = this.isTouring ? this.tour.unseen.peek() : this.favourites().filter((each) => this.nightOf(each));
    const isNew = first !== undefined && isUnseen;
    if (!isNew) this.tour.begin([]);
    this.isSecret.value = isNew;
    this.subject.value = seat ?? this.subject.peek();
    if (!isNew && view.phase === 'day') this.wake();
    else this.watch(first!);
    if (!isNew) this.theatre.skip();
  }

  /** Behind the results, the winner's line stands as the last night left it. */
  close(): void {
    const winner = this.standing.peek().outcome?.winners.find((seat) => this.nightOf(seat));
    if (winner !== undefined && winner !== this.subject.peek()) this.watch(winner);
    this.theatre.skip();
    this.isSecret.value = false;
  }

  /** Advances a spectator's cycle. */
  advance(seconds: number): void {
    const { phase, view } = this.standing.peek();
    const isNight = this.night.peek() !== undefined;
    if (!this.isTouring || phase !== 'playing' || (isNight && !this.hasEnded)) return;
    if (!this.tour.isDue(seconds, isNight ? 'dawn' : 'day')) return;
    const [next] = this.tour.unseen.peek();
    const standing = [...view.camps.keys()].filter((seat) => !isOut(view.camps[seat]!));
    if (!isNight) this.subject.value = standing.find((seat) => seat > this.subject.peek()) ?? standing[0] ?? 0;
    else if (next !== undefined) this.watch(next);
    else if (view.phase === 'day') this.wake();
  }

  follow(seat: Seat): void {
    this.tour.hold();
    if (this.night.peek()) this.watch(seat);
    else this.subject.value = seat;
  }

  watch(seat: Seat): void {
    const night = this.nightOf(seat)!;
    batch(() => {
      this.subject.value = seat;
      this.night.value = night;
      this.theatre.load(night.scenario, night.seed, castingOf(night.scenario));
      this.theatre.play();
    });
  }

  wake(): void {
    const { camps } = this.standing.peek().view;
    batch(() => {
      this.subject.value = this.favourites().find((seat) => !isOut(camps[seat]!))!;
      this.night.value = undefined;
    });
  }

  /** Call it when a replay advances by day. With no seat chosen, it shows whoever has just changed his plan. */
  attend({ drafts }: View): void {
    const planner =
      this.standing
        .peek()
        .view.drafts?.findIndex((plan, seat) => JSON.stringify(plan) !== JSON.stringify(drafts?.[seat])) ?? -1;
    if (planner >= 0) this.subject.value = planner;
    this.tour.hold();
    this.wake();
  }

  private get hasFought(): boolean {
    const { seat } = this.standing.peek();
    return seat !== undefined && this.nightOf(seat) !== undefined;
  }

  /** Identifies this viewer's latest night among all nights of all matches. */
  private get mark(): string {
    const { seat, view } = this.standing.peek();
    return `${seat} ${view.camps.map(({ lastNight }) => lastNight?.seed)}`;
  }

  private favourites(): Seat[] {
    const { seat, view } = this.standing.peek();
    return [seat ?? [], this.subject.peek(), [...view.camps.keys()]].flat();
  }
}
