// The page's end of the solo workers.
import type { MatchLog } from '../../replay/log.ts';
import type { FromJob, Job } from './jobs.ts';
import type { ToRoom } from './solo-room.ts';

export interface RunningJob {
  post(message: ToRoom): void;
  stop(): void;
}

function inWorker(job: Job, onMessage: (message: FromJob) => void): Promise<RunningJob> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' });
    const stop = (): void => worker.terminate();
    worker.onerror = (error) => {
      stop();
      reject(error);
    };
    worker.onmessage = ({ data }: MessageEvent<FromJob | 'started'>) => {
      if (data === 'started') resolve({ post: (message) => worker.postMessage(message), stop });
      else onMessage(data);
    };
    worker.postMessage(job);
  });
}

/** Where workers are missing or blocked, the job runs on the page's own thread. */
export const runJob = (job: Job, onMessage: (message: FromJob) => void): Promise<RunningJob> =>
  inWorker(job, onMessage).catch(async () => {
    const { startJob } = await import('./jobs.ts');
    return { post: await startJob(job, onMessage), stop() {} };
  });

/** It has a worker of its own, so that the next match need not wait. Undefined if it cannot be made. */
export async function replayOf(log: MatchLog): Promise<Uint8Array | undefined> {
  let bytes: Uint8Array | undefined;
  const job = await runJob({ replay: log }, (message) => {
    if (message.type === 'replay') bytes = message.bytes;
  }).catch(() => undefined);
  job?.stop();
  return bytes;
}
