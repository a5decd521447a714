// The server's end of the storage thread.
import { Piscina } from 'piscina';
import { ChoiceError } from '../../engine/settings.ts';
import type { Role } from './open.ts';
import type { Queries } from './worker.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../dist/server/storage/worker.js', import.meta.url).href;

type Details<Query> = Query extends (db: never, ...details: infer Rest) => unknown ? Rest : never;

export interface Storage {
  ask<Name extends keyof Queries>(name: Name, ...details: Details<Queries[Name]>): ReturnType<Queries[Name]>;
  /** What the host should know about how the database was found. */
  notice: string | undefined;
  close(): Promise<void>;
}

/** A URL's password must not reach a terminal or a log. */
export const withoutSecret = (address: string): string => address.replace(/\/\/.*@/, '//').replace(/\?.*/, '');

export const unusable = (address: string, error: unknown, verb = 'use'): ChoiceError => {
  const { message, code } = error as NodeJS.ErrnoException;
  return new ChoiceError(`Rumpus cannot ${verb} the database ${withoutSecret(address)}: ${message || code}.`);
};

/** `address` is a PostgreSQL URL, a file, or `:memory:`. Rejects with a ChoiceError if it cannot be used. */
export async function openStorage(address: string, role: Role = 'command'): Promise<Storage> {
  const thread = new Piscina({
    filename: WORKER,
    workerData: { address, role },
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 64,
    maxQueue: 1000,
    // Its sockets need its event loop between tasks too.
    atomics: 'disabled',
    recordTiming: false,
  });
  // An answer that arrives while the thread is being ended would otherwise end the process.
  thread.on('error', () => {});
  const storage: Storage = {
    ask: (...question) => thread.run(question) as never,
    notice: undefined,
    async close() {
      await Promise.race([storage.ask('close').catch(() => {}), new Promise((done) => setTimeout(done, 1000).unref())]);
      await thread.destroy();
    },
  };
  try {
    storage.notice = await storage.ask('open');
    return storage;
  } catch (error) {
    await thread.destroy();
    throw unusable(address, error);
  }
}
