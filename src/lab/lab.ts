// A lab run: hands the matches out to workers, and counts the results in match order whichever finishes first.

import type { Game } from '../sim/game.ts';
import { clamp } from '../sim/maths.ts';
import type { Batch, BatchResult } from './batch.ts';
import { type Figures, figuresOf } from './figures.ts';
import type { LabPlan } from './plan.ts';
import { count, startTally } from './tally.ts';

/** Workers that already know the plan. They queue what they cannot start at once. */
export interface Crew {
  size: number;
  play(batch: Batch): Promise<BatchResult>;
}

/** Enough to keep everyone busy behind one slow batch, and few enough to keep memory level. */
const BATCHES_PER_WORKER = 4;
const LARGEST_BATCH = 16;

export async function runLab(
  game: Game,
  plan: LabPlan,
  crew: Crew,
  onProgress?: (matchesPlayed: number) => void,
): Promise<Figures> {
  const tally = startTally(plan, game.sides(plan.config));
  const batchSize = clamp(Math.floor(plan.matches / crew.size / 100), 1, LARGEST_BATCH);
  const pending: Promise<BatchResult>[] = [];
  let first = 0;
  while (tally.matches < plan.matches) {
    for (; first < plan.matches && pending.length < crew.size * BATCHES_PER_WORKER; first += batchSize) {
      const batch = crew.play({ first, count: Math.min(batchSize, plan.matches - first) });
      // A failure is thrown when its turn comes, and must not count as unhandled before that.
      batch.catch(() => undefined);
      pending.push(batch);
    }
    const { matches, cpuSeconds } = await pending.shift()!;
    for (const result of matches) count(tally, plan, result);
    tally.cpuSeconds += cpuSeconds;
    onProgress?.(tally.matches);
  }
  return figuresOf(plan, tally);
}
