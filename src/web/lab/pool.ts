// The lab's Web Workers, taking batches from one queue.
import { WorkerClient } from '../../kit/worker.ts';
import type { LabPool } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { poolOf } from '../../lab/queue.ts';
import { serverMeta } from '../base.ts';
import type { LabApi } from './lab-worker.ts';

export type LabWorker = WorkerClient<LabApi>;

export interface BrowserPool extends LabPool {
  /** Stops at once. What was asked and not yet answered never is. */
  terminate(): void;
}

export const startWorker = (): LabWorker =>
  new WorkerClient(
    new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module', name: serverMeta('games') }),
  );

export function openPool(plans: readonly LabPlan[], size: number): BrowserPool {
  const workers = Array.from({ length: size }, startWorker);
  // If this fails, so does the worker's first batch.
  for (const worker of workers) worker.call((api) => api.setPlans(plans)).catch(() => {});
  return {
    ...poolOf(workers.map((worker) => (batch) => worker.call((api) => api.play(batch)))),
    terminate() {
      for (const worker of workers) worker.terminate();
    },
  };
}
