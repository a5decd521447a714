// Opens SQLite or PostgreSQL. The queries do not know which it is.
import { Kysely } from 'kysely';
import { isPostgres, isSqliteFile } from './address.ts';
import { migrate, VERSIONS, versionOf } from './migrate.ts';
import { hasHeartbeat } from './queries/processes.ts';
import type { Database } from './schema.ts';
import { sqliteDialect } from './sqlite/driver.ts';
import { inspect, makePrivate } from './sqlite/files.ts';
import type { Connection } from './sqlite/libsql.ts';
import { lock } from './sqlite/lock.ts';

/** How long a query may take. A server must not keep its rooms waiting. A command may read a large table, or wait for a slow disk. */
const TIMEOUT_MILLISECONDS = { server: 5000, command: 600_000 };

/** How long to wait for the lock. A command holds it for a moment, and so does a clustered server as it starts. */
const LOCK_MILLISECONDS = 2000;

/** A standalone server locks a SQLite database for itself, clustered ones share the lock, and a command holds none. */
export type Role = 'standalone' | 'clustered' | 'command';

const IN_USE = 'another Rumpus is using it. Stop that one, or give this one its own folder with --data';

/** Checks the files if nobody is using them. Resolves to the lock that a server must hold, and to any notice. */
export async function lockAndInspect(address: string, role: Role): Promise<{ lock?: Connection; notice?: string }> {
  if (!isSqliteFile(address)) return {};
  let held = await lock(address, 'exclusive', role === 'standalone' ? LOCK_MILLISECONDS : 0);
  let notice: string | undefined;
  try {
    notice = held && inspect(address);
  } catch (error) {
    held?.close();
    throw error;
  }
  if (role !== 'standalone') held?.close();
  if (role === 'command') return { notice };
  if (role === 'clustered') held = await lock(address, 'shared', LOCK_MILLISECONDS);
  if (!held) throw new Error(IN_USE);
  return { lock: held, notice };
}

/** Connects without migrating. */
export async function connect(
  address: string,
  role: Role = 'command',
  integrityMilliseconds?: number,
): Promise<Database> {
  const isServer = role !== 'command';
  if (!isPostgres(address)) return new Kysely({ dialect: await sqliteDialect(address, integrityMilliseconds) });
  const { postgresDialect } = await import('./postgres.ts');
  return new Kysely({ dialect: postgresDialect(address, TIMEOUT_MILLISECONDS[isServer ? 'server' : 'command']) });
}

/** Connects, and migrates to the latest version. */
export async function openDatabase(
  address: string,
  role: Role = 'command',
  integrityMilliseconds?: number,
): Promise<Database> {
  const db = await connect(address, role, integrityMilliseconds);
  try {
    // Release 0.1.0 took no lock, and left its files readable by everyone.
    if (role !== 'command' && isSqliteFile(address) && (await versionOf(db, false)) === VERSIONS[0]) {
      if (role === 'standalone' && (await hasHeartbeat(db))) throw new Error(IN_USE);
      makePrivate(address);
    }
    await migrate(db, isPostgres(address));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** What both drivers take for a blob. */
export const toBlob = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Copies a blob, which is an ArrayBuffer from one driver and a pooled Buffer from the other. */
export const fromBlob = (blob: Uint8Array): Uint8Array => new Uint8Array(blob);
