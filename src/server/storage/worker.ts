// The thread that talks to the database, since SQLite would otherwise stop every tick while it waits for the disk.
import { workerData } from 'piscina';
import { lockAndInspect, openDatabase, type Role } from './open.ts';
import * as daily from './queries/daily.ts';
import * as history from './queries/history.ts';
import * as matches from './queries/matches.ts';
import * as processes from './queries/processes.ts';
import * as profiles from './queries/profiles.ts';
import * as retention from './queries/retention.ts';
import * as rooms from './queries/rooms.ts';
import * as spools from './queries/spool.ts';
import * as sync from './queries/sync.ts';
import type { Database } from './schema.ts';

const { address, role, integrityMilliseconds } = workerData as {
  address: string;
  role: Role;
  integrityMilliseconds?: number;
};

let files: Awaited<ReturnType<typeof lockAndInspect>>;

async function open(): Promise<Database> {
  files = await lockAndInspect(address, role);
  return openDatabase(address, role, integrityMilliseconds).catch((error: unknown) => {
    files.lock?.close();
    throw error;
  });
}

const queries = {
  ...processes,
  ...rooms,
  ...matches,
  ...history,
  ...daily,
  ...profiles,
  ...retention,
  ...spools,
  ...sync,
  open: async (_db: Database) => files.notice,
  close: (db: Database) => db.destroy().finally(() => files.lock?.close()),
};

export type Queries = typeof queries;

let opening: Promise<Database> | undefined;

export default async function query([name, ...args]: [keyof Queries, ...unknown[]]): Promise<unknown> {
  try {
    opening ??= open();
    return await (queries[name] as (db: Database, ...args: unknown[]) => unknown)(await opening, ...args);
  } catch (error) {
    // A driver's own errors lose their text on the way to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(message || code);
  }
}
