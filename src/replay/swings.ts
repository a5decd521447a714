// What decided an analysed match: the choices that cost most, and the rolls that mattered most.
import type { Seat } from '../engine/game.ts';
import type { Alternative, JudgedStretch } from './analysis.ts';

/** A smaller change in the chance of winning is within a judge's error. */
const SMALLEST_SWING = 0.04;
const MOST_MISTAKES = 3;
const MOST_ROLLS = 2;

export interface Mistake extends Alternative {
  stretch: JudgedStretch;
  /** How much of the chance of winning it gave away. */
  cost: number;
}

export interface Roll {
  stretch: JudgedStretch;
  /** A seat's chance of winning before it, and after. */
  before: number;
  after: number;
}

/** In the order of play. Those of the `own` seat are taken first, since a player learns most from his own. */
export function mistakesIn(stretches: readonly JudgedStretch[], own: Seat): Mistake[] {
  const isOwn = ({ seat }: Mistake): number => Number(seat === own);
  return stretches
    .flatMap((stretch) =>
      stretch.alternatives.map((each) => ({ ...each, stretch, cost: each.chance - stretch.chosen[each.seat]! })),
    )
    .filter(({ cost }) => cost >= SMALLEST_SWING)
    .sort((a, b) => isOwn(b) - isOwn(a) || b.cost - a.cost)
    .slice(0, MOST_MISTAKES)
    .sort((a, b) => a.stretch.from - b.stretch.from);
}

/** The roll at the end of each stretch. `result` is the seat's share of the win, if the match is over. */
export const rollsIn = (stretches: readonly JudgedStretch[], seat: Seat, result: number | undefined): Roll[] =>
  stretches.map((stretch, index) => {
    const before = stretch.chosen[seat]!;
    return { stretch, before, after: stretches[index + 1]?.best[seat] ?? result ?? before };
  });

/** In the order of play. */
export function greatestOf(rolls: readonly Roll[]): Roll[] {
  const size = ({ before, after }: Roll): number => Math.abs(after - before);
  return rolls
    .filter((roll) => size(roll) >= SMALLEST_SWING)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_ROLLS)
    .sort((a, b) => a.stretch.from - b.stretch.from);
}
