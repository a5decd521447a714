// The threads of the lab and the arena.
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import { FileError } from '../engine/files/fault.ts';
import type { BatchResult } from '../lab/batch.ts';
import type { LabPool } from '../lab/lab.ts';
import { poolOf } from '../lab/queue.ts';
import type { LabApi, LabJob } from './lab-worker.ts';

/** Under a limit this low, V8 also lets a heap grow far less between collections, which keeps a long run's memory level. */
const MAX_HEAP_MEGABYTES = 1000;

export interface ClosablePool extends LabPool {
  close(): Promise<void>;
}

function startThread(job: LabJob, hasPrograms: boolean): Omit<ClosablePool, 'size'> {
  const { port1, port2 } = new MessageChannel();
  const options = {
    workerData: { port: port2, job },
    transferList: [port2],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
  };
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
    async play(task) {
      const result = await call<BatchResult | string>(() => api.play(task));
      if (typeof result === 'string') throw new FileError(result);
      return result;
    },
    async close() {
      // A thread with no processes to end need not finish its batch.
      if (hasPrograms) await call(() => api.close()).catch(() => {});
      await worker.terminate();
    },
  };
}

/** `hasPrograms` is for bots that run in processes, which are ended before their thread is. */
export function openThreads(job: LabJob, count: number, hasPrograms: boolean): ClosablePool {
  const threads = Array.from({ length: count }, () => startThread(job, hasPrograms));
  return {
    ...poolOf(threads.map(({ play }) => play)),
    close: async () => void (await Promise.all(threads.map(({ close }) => close()))),
  };
}
