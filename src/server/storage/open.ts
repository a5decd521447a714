// Opens SQLite or PostgreSQL. The queries do not know which it is.
import { Kysely } from 'kysely';
import type { Connection } from './libsql.ts';
import { lock } from './lock.ts';
import { migrate } from './migrate.ts';
import type { Database } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';
import { inspect } from './sqlite-files.ts';

/** A server must not keep its rooms waiting. A command may read a large table, or wait for a slow disk. */
const TIMEOUT_MILLISECONDS = { server: 5000, command: 600_000 };

/** A command holds the lock for a moment, and so does a member of a cluster as it starts. */
const LOCK_MILLISECONDS = 2000;

/** A lone server has a SQLite database to itself, the members of a cluster share one, and a command only visits. */
export type Role = 'lone' | 'member' | 'command';

export const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

/** Checks the files if nobody is using them. Resolves to the lock that a server must hold, and to any notice. */
export async function claimFiles(address: string, role: Role): Promise<{ held?: Connection; notice?: string }> {
  if (isPostgres(address) || address === ':memory:') return {};
  let held = await lock(address, 'exclusive', role === 'lone' ? LOCK_MILLISECONDS : 0);
  let notice: string | undefined;
  try {
    notice = held && inspect(address);
  } catch (error) {
    held?.close();
    throw error;
  }
  if (role !== 'lone') held?.close();
  if (role === 'command') return { notice };
  if (role === 'member') held = await lock(address, 'shared', LOCK_MILLISECONDS);
  if (!held) throw new Error('another Rumpus is using it. Stop that one, or give this one its own folder with --data');
  return { held, notice };
}

/** `address` is a PostgreSQL URL, a file, or `:memory:`. The database is left at the version that it has. */
export async function connect(address: string, role: Role = 'command'): Promise<Database> {
  const isServer = role !== 'command';
  if (!isPostgres(address)) return new Kysely({ dialect: await sqliteDialect(address, isServer) });
  const { postgresDialect } = await import('./postgres.ts');
  return new Kysely({ dialect: postgresDialect(address, TIMEOUT_MILLISECONDS[isServer ? 'server' : 'command']) });
}

/** Connects, and migrates to the latest version. */
export async function openDatabase(address: string, role: Role = 'command'): Promise<Database> {
  const db = await connect(address, role);
  try {
    await migrate(db, isPostgres(address));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** What both drivers take for a blob. */
export const toBlob = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** A copy of its own, from the ArrayBuffer of one driver or the pooled Buffer of the other. */
export const fromBlob = (blob: Uint8Array): Uint8Array => new Uint8Array(blob);
