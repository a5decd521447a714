// The running totals of a lab run. Their memory does not grow with the number of matches.
import type { Side } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { type MatchResult, marginOf } from './batch.ts';
import { type Histogram, place, startHistogram } from './histogram.ts';
import { consider, type Oddities } from './odd-matches.ts';
import { botOf, type LabPlan } from './plan.ts';
import { type Average, include, startAverage } from './statistics.ts';

export interface Tally {
  matches: number;
  /** `starts` counts the matches in which it moved first. */
  sides: { name: string; seats: number; wins: number; starts: number; winsFromStart: number }[];
  /** `dealt` counts the sides that a level has played, over all matches. */
  levels: Map<string, { wins: number; dealt: number; length: Average }>;
  /** By `rungOf`: the wins of one level in the matches where it met another. */
  rungs: Map<string, number>;
  /** By bot: how often it forfeited, and the first time. */
  forfeits: Map<string, { count: number; match: number; reason: string }>;
  stalemates: number;
  /** Matches in which every side shared the win. */
  deadHeats: number;
  metrics: Map<string, Average>;
  length: Histogram;
  leadChanges: Histogram;
  margin: Average;
  oddities: Oddities;
  heat: number[];
  simulatedSeconds: number;
  cpuSeconds: number;
  digest: string;
}

export const startTally = (plan: LabPlan, sides: readonly Side[]): Tally => ({
  matches: 0,
  sides: sides.map(({ name, seats }) => ({ name, seats: seats.length, wins: 0, starts: 0, winsFromStart: 0 })),
  levels: new Map(plan.levels.map((level) => [level, { wins: 0, dealt: 0, length: startAverage() }])),
  rungs: new Map(),
  forfeits: new Map(),
  stalemates: 0,
  deadHeats: 0,
  metrics: new Map(),
  length: startHistogram(),
  leadChanges: startHistogram(),
  margin: startAverage(),
  oddities: {},
  heat: [],
  simulatedSeconds: 0,
  cpuSeconds: 0,
  digest: '',
});

export const rungOf = (winner: string, loser: string): string => `${winner}>${loser}`;

/** A shared win is split between the winners. */
export const shareOf = ({ winners }: MatchResult, side: number): number =>
  winners.includes(side) ? 1 / winners.length : 0;

function countSides(tally: Tally, plan: LabPlan, result: MatchResult): void {
  const shares = new Map<string, number>();
  for (const [index, side] of tally.sides.entries()) {
    const share = shareOf(result, index);
    side.wins += share;
    if (index === result.firstMover) {
      side.starts++;
      side.winsFromStart += share;
    }
    // A team that nobody is on says nothing about a level.
    if (!side.seats) continue;
    const name = botOf(plan, index, tally.matches);
    const level = tally.levels.get(name)!;
    level.wins += share;
    level.dealt++;
    if (result.length !== undefined) include(level.length, result.length);
    shares.set(name, (shares.get(name) ?? 0) + share);
  }
  for (const [level, share] of shares)
    for (const other of shares.keys()) {
      const rung = rungOf(level, other);
      tally.rungs.set(rung, (tally.rungs.get(rung) ?? 0) + share);
    }
}

/** Call in the order of the matches, since the digest and the last bits of every sum depend on it. */
export function count(tally: Tally, plan: LabPlan, result: MatchResult): void {
  const { winners, forfeit } = result;
  countSides(tally, plan, result);
  if (forfeit) {
    const first = tally.forfeits.get(forfeit.bot) ?? { count: 0, match: tally.matches + 1, reason: forfeit.reason };
    tally.forfeits.set(forfeit.bot, { ...first, count: first.count + 1 });
  }
  if (result.length !== undefined) place(tally.length, result.length);
  if (result.leadChanges !== undefined) place(tally.leadChanges, result.leadChanges);
  const margin = marginOf(result);
  if (margin !== undefined) include(tally.margin, margin);
  consider(tally.oddities, tally.matches, result);
  for (const [name, value] of Object.entries(result.metrics)) {
    if (!tally.metrics.has(name)) tally.metrics.set(name, startAverage());
    include(tally.metrics.get(name)!, value);
  }
  if (result.isStalemate) tally.stalemates++;
  if (winners.length > 1 && winners.length === tally.sides.length) tally.deadHeats++;
  tally.simulatedSeconds += result.simulatedSeconds;
  tally.digest = hashOf([tally.digest, result.hash]);
  tally.matches++;
}
