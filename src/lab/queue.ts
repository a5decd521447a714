// Hands batches to workers, each to the first that is free.
import type { LabPool } from './lab.ts';

export function poolOf(workers: readonly LabPool['play'][]): LabPool {
  const idle = [...workers];
  const waiting: ((worker: LabPool['play']) => void)[] = [];
  return {
    size: workers.length,
    async play(task) {
      const worker = idle.pop() ?? (await new Promise<LabPool['play']>((resolve) => waiting.push(resolve)));
      const result = await worker(task);
      const next = waiting.shift();
      if (next) next(worker);
      else idle.push(worker);
      return result;
    },
  };
}

/** Enough to keep everyone busy behind one slow batch, and few enough to keep memory level. */
const BATCHES_PER_WORKER = 4;

/** Starts work a little ahead of the reader, and yields the results in order, whichever is finished first. */
export async function* inOrder<Result>(
  { size }: LabPool,
  count: number,
  start: (index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  for (let started = 0, done = 0; done < count; done++) {
    for (; started < count && pending.length < size * BATCHES_PER_WORKER; started++) {
      const result = start(started);
      // A failure is thrown when its turn comes, and must not count as unhandled before that.
      result.catch(() => undefined);
      pending.push(result);
    }
    yield await pending.shift()!;
  }
}
