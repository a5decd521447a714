// The lab's Web Workers, taking batches from one queue.
import { WorkerClient } from '../../kit/worker.ts';
import type { LabPool } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import type { LabApi } from './lab-worker.ts';

export type LabWorker = WorkerClient<LabApi>;

export interface BrowserPool extends LabPool {
  /** Stops at once. What was asked and not yet answered never is. */
  terminate(): void;
}

export const startWorker = (): LabWorker =>
  new WorkerClient(new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' }));

export function openPool(plans: readonly LabPlan[], size: number): BrowserPool {
  const workers = Array.from({ length: size }, startWorker);
  const idle = [...workers];
  const waiting: ((worker: LabWorker) => void)[] = [];
  // If this fails, so does the worker's first batch.
  for (const worker of workers) worker.call((api) => api.setPlans(plans)).catch(() => {});
  return {
    size,
    async play(batch) {
      const worker = idle.pop() ?? (await new Promise<LabWorker>((resolve) => waiting.push(resolve)));
      const result = await worker.call((api) => api.play(batch));
      const next = waiting.shift();
      if (next) next(worker);
      else idle.push(worker);
      return result;
    },
    terminate() {
      for (const worker of workers) worker.terminate();
    },
  };
}
