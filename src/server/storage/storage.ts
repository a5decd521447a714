// The main thread's side of the storage thread.
import { Piscina } from 'piscina';
import { unusable } from './address.ts';
import type { Role } from './open.ts';
import type { Queries } from './worker.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../dist/server/storage/worker.js', import.meta.url).href;

type Arguments<Query> = Query extends (db: never, ...args: infer Rest) => unknown ? Rest : never;

export interface Storage {
  /** Runs the function of that name from `queries/`, on the storage thread. */
  query<Name extends keyof Queries>(name: Name, ...args: Arguments<Queries[Name]>): ReturnType<Queries[Name]>;
  /** What the host should know about the state in which the database's files were found. */
  notice: string | undefined;
  close(): Promise<void>;
}

/** Rejects with a ChoiceError if the database cannot be used. */
export async function openStorage(
  address: string,
  role: Role = 'command',
  integrityMilliseconds?: number,
): Promise<Storage> {
  const thread = new Piscina({
    filename: WORKER,
    workerData: { address, role, integrityMilliseconds },
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 64,
    maxQueue: 1000,
    // PostgreSQL's sockets need the thread's event loop between tasks too.
    atomics: 'disabled',
    recordTiming: false,
  });
  // An answer that arrives while the thread is being ended would otherwise end the process.
  thread.on('error', () => {});
  const storage: Storage = {
    query: (...call) => thread.run(call) as never,
    notice: undefined,
    async close() {
      await Promise.race([
        storage.query('close').catch(() => {}),
        new Promise((done) => setTimeout(done, 1000).unref()),
      ]);
      await thread.destroy();
    },
  };
  try {
    storage.notice = await storage.query('open');
    return storage;
  } catch (error) {
    await thread.destroy();
    throw unusable(address, error);
  }
}
