// Who has had each seat of a match, and since when. A seat stays someone's after he leaves, until another person takes it.
import type { Seat } from '../engine/game.ts';

/** Beyond this, the changes in the middle of a match are forgotten. */
const MAX_CHANGES = 256;

export interface SeatChange {
  seat: Seat;
  member: number;
  /** How many ticks or moves had been played. */
  step: number;
}

export class SeatLog {
  constructor(readonly changes: SeatChange[] = []) {}

  add(seat: Seat, member: number, step: number): void {
    if (this.lastIn(seat) === member) return;
    this.changes.push({ seat, member, step });
    if (this.changes.length <= MAX_CHANGES) return;
    const replaced = this.changes.findLastIndex((change) => change.seat === seat && change.member !== member);
    if (replaced >= 0) this.changes.splice(replaced, 1);
  }

  lastIn(seat: Seat): number | undefined {
    return this.changes.findLast((change) => change.seat === seat)?.member;
  }

  /** The member who had the seat for most of these `steps`. Undefined if a bot had it for longer before anyone came. */
  longestIn(seat: Seat, steps: number): number | undefined {
    const changes = this.changes.filter((change) => change.seat === seat);
    const totals = new Map<number | undefined, number>();
    for (const [index, { member, step }] of changes.entries())
      totals.set(member, (totals.get(member) ?? 0) + Math.max(0, (changes[index + 1]?.step ?? steps) - step));
    totals.set(undefined, changes[0]?.step ?? steps);
    return [...totals].sort((a, b) => b[1] - a[1])[0]![0];
  }
}
