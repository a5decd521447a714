// The running totals of a lab run. They take the same room after a million matches as after one.
import type { BotLevel } from '../sim/bot.ts';
import type { Side } from '../sim/game.ts';
import { hashOf } from '../sim/hash.ts';
import type { MatchResult } from './batch.ts';
import { type LabPlan, levelOf } from './plan.ts';
import { type Average, include, startAverage } from './statistics.ts';

export interface Tally {
  matches: number;
  sides: { name: string; seats: number; wins: number }[];
  /** `dealt` counts the sides that a level has played, over all matches. */
  levels: Map<BotLevel, { wins: number; dealt: number }>;
  stalemates: number;
  /** Matches in which every side shared the win. */
  deadHeats: number;
  metrics: Map<string, Average>;
  simulatedSeconds: number;
  cpuSeconds: number;
  digest: string;
}

export const startTally = (plan: LabPlan, sides: readonly Side[]): Tally => ({
  matches: 0,
  sides: sides.map(({ name, seats }) => ({ name, seats: seats.length, wins: 0 })),
  levels: new Map(plan.levels.map((level) => [level, { wins: 0, dealt: 0 }])),
  stalemates: 0,
  deadHeats: 0,
  metrics: new Map(),
  simulatedSeconds: 0,
  cpuSeconds: 0,
  digest: '',
});

/** Call in the order of the matches, since the digest and the last bits of every sum depend on it. */
export function count(tally: Tally, plan: LabPlan, result: MatchResult): void {
  const { winners } = result;
  for (const [index, side] of tally.sides.entries()) {
    const share = winners.includes(index) ? 1 / winners.length : 0;
    side.wins += share;
    // A team that nobody is on says nothing about a level.
    if (!side.seats) continue;
    const level = tally.levels.get(levelOf(plan, index, tally.matches))!;
    level.wins += share;
    level.dealt++;
  }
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
