// Some threads and the jobs that wait for them. A job's time runs from when it starts, so a queue cannot fail it.
import { Piscina } from 'piscina';
import type { JobSettings } from './chores.ts';

const IDLE_MILLISECONDS = 300_000;
const MAX_HEAP_MEGABYTES = 1024;

interface Terms {
  /** A thread that passes this is ended, and the next job gets a new one. */
  mostSeconds: number;
  /** Of the function to call, if it is not the default export. */
  name?: string;
  /** Asked when the job's turn comes. One that is no longer wanted is rejected, and not run. */
  isWanted?(): boolean | Promise<boolean>;
}

export class Shift {
  private readonly pool: Piscina;
  private readonly waiting: (() => void)[] = [];
  private free: number;
  private isClosed = false;

  /** Each thread starts when it is first needed. */
  constructor(filename: string, threads: number, workerData?: JobSettings) {
    this.free = threads;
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

  async run<Answer>(job: unknown, { mostSeconds, name, isWanted }: Terms): Promise<Answer> {
    if (this.free) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), mostSeconds * 1000);
    try {
      if ((await isWanted?.()) === false || this.isClosed) throw new Error('The job is no longer wanted.');
      return await this.pool.run(job, { name, signal: limit.signal });
    } catch (error) {
      throw limit.signal.aborted ? new Error(`It took more than ${mostSeconds} s.`) : error;
    } finally {
      clearTimeout(timer);
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}
