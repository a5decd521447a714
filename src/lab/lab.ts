// A lab run: hands the matches out to workers, and counts the results in match order whichever finishes first.
import type { Game } from '../engine/game.ts';
import { clamp } from '../engine/maths.ts';
import type { BatchResult, MatchResult, Task } from './batch.ts';
import { type Comparison, changesBetween, comparisonOf, countPair, type Pairs, startPairs } from './comparison.ts';
import { type Figures, figuresOf } from './figures.ts';
import { addHeat } from './heat.ts';
import type { LabPlan } from './plan.ts';
import { inOrder } from './queue.ts';
import { count, startTally, type Tally } from './tally.ts';

/** Workers, which queue what they cannot start at once. */
export interface LabPool {
  size: number;
  play(task: Task): Promise<BatchResult>;
}

/** The figures of a plan. Where it was compared with another, they are A's, and `against` has B's. */
export interface Study extends Figures {
  against?: Figures;
  comparison?: Comparison;
}

export interface Watchers<Result> {
  /** `played` counts the matches of all plans. `soFar` works out what has been counted when it is called. */
  onProgress?(played: number, soFar: () => Result): void;
  /** Each plan's matches come in order. */
  onMatch?(plan: LabPlan, index: number, result: MatchResult): void;
}

/** By plan. The pairs compare it with the first. */
export type Counted = { tally: Tally; pairs: Pairs }[];

const LARGEST_BATCH = 16;

/** Plays the same seeds by each plan. The plans advance together, so a run that is stopped can still compare them. */
export async function playPlans<Result>(
  game: Game,
  plans: readonly LabPlan[],
  pool: LabPool,
  resultOf: (counted: Counted) => Result,
  { onProgress, onMatch }: Watchers<Result>,
): Promise<Result> {
  const counted = plans.map((plan) => ({ tally: startTally(plan, game.sides(plan.config)), pairs: startPairs() }));
  const names = counted[0]!.tally.sides.map(({ name }) => name);
  const { matches } = plans[0]!;
  const size = clamp(Math.floor((matches * plans.length) / pool.size / 100), 1, LARGEST_BATCH);
  async function play(step: number): Promise<BatchResult & { variant: number }> {
    const [variant, first] = [step % plans.length, Math.floor(step / plans.length) * size];
    return { ...(await pool.play({ plan: plans[variant]!, first, count: Math.min(size, matches - first) })), variant };
  }
  let [played, firsts] = [0, [] as MatchResult[]];
  for await (const batch of inOrder(pool, Math.ceil(matches / size) * plans.length, play)) {
    const [plan, { tally, pairs }] = [plans[batch.variant]!, counted[batch.variant]!];
    if (!batch.variant) firsts = batch.matches;
    for (const [at, result] of batch.matches.entries()) {
      onMatch?.(plan, tally.matches, result);
      count(tally, plan, result);
      if (batch.variant) countPair(pairs, game, names, firsts[at]!, result);
    }
    tally.cpuSeconds += batch.cpuSeconds;
    if (batch.heat) addHeat(tally.heat, batch.heat);
    played += batch.matches.length;
    if (counted.at(-1)!.tally.matches) onProgress?.(played, () => resultOf(counted));
  }
  return resultOf(counted);
}

/** Plays one plan, or two that differ only in their rules or map. */
export function runStudy(
  game: Game,
  plans: readonly LabPlan[],
  pool: LabPool,
  watchers: Watchers<Study> = {},
): Promise<Study> {
  const [plan, rival] = plans as [LabPlan, LabPlan?];
  const studyOf = ([a, b]: Counted): Study => ({
    ...figuresOf(game, plan, a!.tally),
    ...(rival && {
      against: figuresOf(game, rival, b!.tally),
      comparison: comparisonOf(b!.pairs, changesBetween(game, plan, rival)),
    }),
  });
  return playPlans(game, plans, pool, studyOf, watchers);
}
