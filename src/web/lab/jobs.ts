// What the lab's page asks of a worker, or of its own thread where it has none.

import { type Batch, type BatchResult, playBatch, replayOf } from '../../lab/batch.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { loadPlayable } from '../registry.ts';

export type Job = Batch & { isReplay?: boolean };
export type Done = BatchResult | Uint8Array;
export type Answer = 'open' | { done: Done } | { failure: string };

export async function doJob(plans: readonly LabPlan[], job: Job): Promise<Done> {
  const plan = plans[job.variant ?? 0]!;
  const playable = await loadPlayable(plan.game);
  return job.isReplay
    ? replayOf(playable, plan, job.first)
    : playBatch(playable, plan, job, () => performance.now() / 1000);
}
