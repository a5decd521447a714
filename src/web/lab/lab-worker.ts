// One of the lab's workers. It gets the plans once, so that what a game derives from its map is built once.
import { expose } from 'comlink';
import { type Batch, type BatchResult, playBatch, replayOf } from '../../lab/batch.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { loadPlayable } from '../registry.ts';

let plans: readonly LabPlan[] = [];

const api = {
  setPlans(given: readonly LabPlan[]): void {
    plans = given;
  },
  async play(batch: Batch): Promise<BatchResult> {
    const plan = plans[batch.variant ?? 0]!;
    return playBatch(await loadPlayable(plan.game), plan, batch, { clock: () => performance.now() / 1000 });
  },
  replay: async (plan: LabPlan, index: number): Promise<Uint8Array> =>
    replayOf(await loadPlayable(plan.game), plan, index),
};

export type LabApi = typeof api;

expose(api);
