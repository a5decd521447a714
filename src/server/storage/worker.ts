// The thread that talks to the database, since SQLite would otherwise stop every tick while it waits for the disk.
import { workerData } from 'piscina';
import * as history from './history-queries.ts';
import * as matches from './match-queries.ts';
import { claimFiles, openDatabase, type Role } from './open.ts';
import * as profiles from './profile-queries.ts';
import * as retention from './retention-queries.ts';
import * as rooms from './room-queries.ts';
import type { Database } from './schema.ts';
import * as spools from './spool-queries.ts';

const { address, role } = workerData as { address: string; role: Role };

let files: Awaited<ReturnType<typeof claimFiles>>;

async function open(): Promise<Database> {
  files = await claimFiles(address, role);
  return openDatabase(address, role).catch((error: unknown) => {
    files.held?.close();
    throw error;
  });
}

const queries = {
  ...rooms,
  ...matches,
  ...history,
  ...profiles,
  ...retention,
  ...spools,
  open: async (_db: Database) => files.notice,
  close: (db: Database) => db.destroy().finally(() => files.held?.close()),
};

export type Queries = typeof queries;

let opening: Promise<Database> | undefined;

export default async function ask([name, ...details]: [keyof Queries, ...unknown[]]): Promise<unknown> {
  try {
    opening ??= open();
    return await (queries[name] as (db: Database, ...details: unknown[]) => unknown)(await opening, ...details);
  } catch (error) {
    // A driver's own errors lose their text on the way to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(message || code);
  }
}
