// One of the lab's workers.
import { expose } from 'comlink';
import { type BatchResult, playBatch, replayOf, type Task } from '../../lab/batch.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { strategiesFor } from '../../lab/probe/probe.ts';
import { loadPlayable } from '../registry.ts';

const api = {
  play: async (task: Task): Promise<BatchResult> =>
    playBatch(await loadPlayable(task.plan.game), task, { clock: () => performance.now() / 1000 }),
  strategies: async ({ game, config }: LabPlan): Promise<string[]> => strategiesFor(await loadPlayable(game), config),
  replay: async (plan: LabPlan, index: number): Promise<Uint8Array> =>
    replayOf(await loadPlayable(plan.game), plan, index),
};

export type LabApi = typeof api;

expose(api);
