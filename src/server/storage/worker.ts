// The thread that talks to the database, since SQLite would otherwise stop every tick while it waits for the disk.
import { workerData } from 'piscina';
import * as history from './history-queries.ts';
import * as matches from './match-queries.ts';
import { openDatabase } from './open.ts';
import * as profiles from './profile-queries.ts';
import * as rooms from './room-queries.ts';
import type { Database } from './schema.ts';

const queries = {
  ...rooms,
  ...matches,
  ...history,
  ...profiles,
  open: async (_db: Database) => {},
  close: (db: Database) => db.destroy(),
};

export type Queries = typeof queries;

let opening: Promise<Database> | undefined;

export default async function ask([name, ...details]: [keyof Queries, ...unknown[]]): Promise<unknown> {
  try {
    opening ??= openDatabase(workerData as string);
    return await (queries[name] as (db: Database, ...details: unknown[]) => unknown)(await opening, ...details);
  } catch (error) {
    // A driver's own errors lose their text on the way to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(message || code);
  }
}
