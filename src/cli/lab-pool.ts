// The threads of the lab and the arena.
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import { FileError } from '../engine/files/fault.ts';
import type { BatchResult } from '../lab/batch.ts';
import type { LabPool } from '../lab/lab.ts';
import { poolOf } from '../lab/queue.ts';
import type { LabApi, LabJob } from './lab-worker.ts';

function startThread(job: LabJob): { play: LabPool['play']; close(): Promise<void> } {
  const { port1, port2 } = new MessageChannel();
  const options = { workerData: { port: port2, job }, transferList: [port2] };
  const worker = new Worker(new URL('./lab-worker.js', import.meta.url), options);
  const api = wrap<LabApi>(port1 as MessagePort & Endpoint);
  let crash: { error: unknown } | undefined;
  let onCrash = (_: unknown): void => {};
  worker.on('error', (error) => {
    crash = { error };
    onCrash(error);
  });
  // Racing each call with one lasting promise would keep every result in memory.
  const call = <Answer>(ask: () => Promise<Answer>): Promise<Answer> =>
    new Promise((resolve, reject) => {
      onCrash = reject;
      if (crash) reject(crash.error);
      else ask().then(resolve, reject);
    });
  return {
    async play(batch) {
      const result = await call<BatchResult | string>(() => api.play(batch));
      if (typeof result === 'string') throw new FileError(result);
      return result;
    },
    async close() {
      // A thread with no processes to end need not finish its batch.
      if (job.hasPrograms) await call(() => api.close()).catch(() => {});
      await worker.terminate();
    },
  };
}

/** Every thread and process has gone by the time that this settles. */
export async function withThreads<Result>(
  job: LabJob,
  workers: number,
  run: (pool: LabPool) => Promise<Result>,
): Promise<Result> {
  const matches = job.plans.reduce((sum, plan) => sum + plan.matches, 0);
  const threads = Array.from({ length: Math.min(workers, matches) }, () => startThread(job));
  try {
    return await run(poolOf(threads.map(({ play }) => play)));
  } finally {
    await Promise.all(threads.map(({ close }) => close()));
  }
}
