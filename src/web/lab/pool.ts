// The lab's Web Workers, taking batches from one queue.
import { WorkerClient } from '../../kit/worker.ts';
import type { LabPool } from '../../lab/lab.ts';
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

export function openPool(size: number): BrowserPool {
  const workers = Array.from({ length: size }, startWorker);
  return {
    ...poolOf(workers.map((worker) => (task) => worker.call((api) => api.play(task)))),
    terminate() {
      for (const worker of workers) worker.terminate();
    },
  };
}
