// A pool of worker threads with a time limit on each job. Jobs queue here and not in Piscina, so that the limit
// runs from when a job starts.
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import type { WorkerData } from './worker.ts';

const IDLE_MILLISECONDS = 300_000;
const MAX_HEAP_MEGABYTES = 1024;

interface JobOptions {
  /** A thread that takes longer is ended, and the next job gets a new one. */
  maxSeconds: number;
  /** The name of the function to call, if it is not the default export. */
  name?: string;
  /** Called when the job's turn comes. A job that is no longer wanted is rejected, and not run. */
  isWanted?(): boolean | Promise<boolean>;
}

export class WorkerPool {
  private readonly pool: Piscina;
  private readonly queue: LimitFunction;
  private isClosed = false;

  /** Each thread starts when it is first needed. */
  constructor(filename: string, threads: number, workerData?: WorkerData) {
    this.queue = pLimit(threads);
    this.pool = new Piscina({
      filename,
      workerData,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MILLISECONDS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
    });
    // A thread that fails between jobs is replaced, and must not end the process.
    this.pool.on('error', () => {});
  }

  run<Result>(job: unknown, { maxSeconds, name, isWanted }: JobOptions): Promise<Result> {
    return this.queue(async () => {
      if ((await isWanted?.()) === false || this.isClosed) throw new Error('The job is no longer wanted.');
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), maxSeconds * 1000);
      try {
        return await this.pool.run(job, { name, signal: timeout.signal });
      } catch (error) {
        throw timeout.signal.aborted ? new Error(`It took more than ${maxSeconds} s.`) : error;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}
