// A lab run: hands the matches out to workers, and counts the results in match order whichever finishes first.
import type { Game } from '../engine/game.ts';
import { clamp } from '../engine/maths.ts';
import type { Batch, BatchResult } from './batch.ts';
import { type Comparison, changesBetween, comparisonOf, countPair, startPairs } from './comparison.ts';
import { type Figures, figuresOf } from './figures.ts';
import { addHeat } from './heat.ts';
import type { LabPlan } from './plan.ts';
import { inOrder } from './queue.ts';
import { count, startTally } from './tally.ts';

/** Workers that already know the plans. They queue what they cannot start at once. */
export interface LabPool {
  size: number;
  play(batch: Batch): Promise<BatchResult>;
}

/** The figures of a plan. Where it was compared with another, they are A's, and `against` has B's. */
export interface Study extends Figures {
  against?: Figures;
  comparison?: Comparison;
}

/** `soFar` works out the figures of what has been counted when it is called. */
export type OnProgress = (matchesPlayed: number, soFar: () => Study) => void;

const LARGEST_BATCH = 16;

/** Plays one plan, or two that differ only in their rules or map. */
export async function runStudy(
  game: Game,
  plans: readonly LabPlan[],
  pool: LabPool,
  onProgress?: OnProgress,
): Promise<Study> {
  const [plan, rival] = plans as [LabPlan, LabPlan?];
  const tallies = plans.map((each) => startTally(each, game.sides(each.config)));
  const tally = tallies[0]!;
  const names = tally.sides.map(({ name }) => name);
  const pairs = startPairs();
  const soFar = (): Study => ({
    ...figuresOf(game, plan, tally),
    ...(rival && {
      against: figuresOf(game, rival, tallies[1]!),
      comparison: comparisonOf(pairs, changesBetween(game, plan, rival)),
    }),
  });

  const batchSize = clamp(Math.floor(plan.matches / pool.size / 100), 1, LARGEST_BATCH);
  const play = (index: number): Promise<BatchResult[]> => {
    const first = index * batchSize;
    const batch = { first, count: Math.min(batchSize, plan.matches - first) };
    return Promise.all(plans.map((_, variant) => pool.play({ ...batch, variant })));
  };
  for await (const results of inOrder(pool, Math.ceil(plan.matches / batchSize), play)) {
    for (const [variant, { matches, cpuSeconds, heat }] of results.entries()) {
      const own = tallies[variant]!;
      for (const result of matches) count(own, plans[variant]!, result);
      own.cpuSeconds += cpuSeconds;
      if (heat) addHeat(own.heat, heat);
    }
    for (const [index, result] of results[1]?.matches.entries() ?? [])
      countPair(pairs, game, names, results[0]!.matches[index]!, result);
    onProgress?.(tally.matches, soFar);
  }
  return soFar();
}
