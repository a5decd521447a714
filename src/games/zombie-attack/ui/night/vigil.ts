// Whose line is on the stage, and whether it is night there. The table settles a night at once, so the screen
// keeps its result back until the player has watched his own fight.
import { batch, signal } from '@preact/signals';
import type { Seat } from '../../../../sim/game.ts';
import { isOut, type Night } from '../../rules/state.ts';
import type { Theatre } from '../fight/theatre.ts';
import { castingOf } from '../likeness.ts';
import { memory, remember } from '../memory.ts';
import type { Latest } from '../run.ts';

export class Vigil {
  readonly subject = signal<Seat>(0);
  /** The fight on the stage. There is none by day. */
  readonly night = signal<Night | undefined>(undefined);
  readonly isSecret = signal(false);
  private readonly standing: Latest;
  private readonly theatre: Theatre;

  constructor(standing: Latest, theatre: Theatre) {
    this.standing = standing;
    this.theatre = theatre;
    theatre.onEnd = (): void => {
      if (this.hasFought && this.subject.peek() !== standing.peek().seat) return;
      this.isSecret.value = false;
      remember({ watched: this.mark });
    };
  }

  get hasEnded(): boolean {
    return this.theatre.transport.value === 'ended';
  }

  /** A seat's fight on the latest night, if it was still in. */
  nightOf(seat: Seat): Night | undefined {
    const { camps, day, phase } = this.standing.value.view;
    const { lastNight } = camps[seat]!;
    return lastNight?.number === (phase === 'day' ? day.night - 1 : day.night) ? lastNight : undefined;
  }

  /** Call it when a night has passed, or the seat has changed. */
  begin(): void {
    const { seat, view } = this.standing.peek();
    const [first] = this.favourites().filter((each) => this.nightOf(each));
    const isNew = first !== undefined && memory.peek().watched !== this.mark;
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

  follow(seat: Seat): void {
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

  private get hasFought(): boolean {
    const { seat } = this.standing.peek();
    return seat !== undefined && this.nightOf(seat) !== undefined;
  }

  /** It tells this viewer's latest night from any other, in any match. */
  private get mark(): string {
    const { seat, view } = this.standing.peek();
    return `${seat} ${view.camps.map(({ lastNight }) => lastNight?.seed)}`;
  }

  private favourites(): Seat[] {
    const { seat, view } = this.standing.peek();
    return [seat ?? [], this.subject.peek(), [...view.camps.keys()]].flat();
  }
}
