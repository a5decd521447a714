// Replaces a database with a backup, and sets aside what was there. If anything fails, the database stays as it was.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { isPostgres } from '../address.ts';
import { MIGRATION_TABLE, migrateTo, versionOf } from '../migrate.ts';
import { connect } from '../open.ts';
import { hasHeartbeat } from '../queries/processes.ts';
import type { Database } from '../schema.ts';
import { filesOf, makeSetAsideFolder, setAside, walOf } from '../sqlite/files.ts';
import { lock } from '../sqlite/lock.ts';
import { dump, type OnProgress } from './backup.ts';
import { type BackupHeader, readBackup, rowCountOf } from './backup-file.ts';
import { insertRow, tablesIn } from './tables.ts';

/** A running server sends a heartbeat every second. */
const HEARTBEAT_WAIT_MILLISECONDS = 3000;

const RUNNING = 'a server is running on it. Stop Rumpus, and then restore';

export interface RestoreOptions {
  /** A backup that has been checked, and its header. */
  path: string;
  header: BackupHeader;
  /** Where what was in the database is set aside. */
  folder: string;
  onProgress: OnProgress;
}

/** The database is left at the backup's version, so the release that made the backup can open it too. */
async function load(db: Database, inPostgres: boolean, { path, header, onProgress }: RestoreOptions): Promise<void> {
  await migrateTo(db, inPostgres, header.version);
  let done = 0;
  for await (const item of readBackup(path)) {
    if (!Array.isArray(item)) continue;
    await insertRow(db, ...item);
    onProgress(++done, rowCountOf(header));
  }
}

async function restorePostgres(db: Database, options: RestoreOptions): Promise<string | undefined> {
  const [isUsed, tables] = [await versionOf(db, true), await tablesIn(db, true)];
  if (!isUsed && tables.length) throw new Error(`its table "${tables[0]}" is another program's`);
  if (isUsed && (await hasHeartbeat(db))) throw new Error(RUNNING);
  return db.transaction().execute(async (trx) => {
    const kept = isUsed && join(makeSetAsideFolder(options.folder), 'rumpus.backup');
    if (kept) {
      const all = sql.join([...tables, MIGRATION_TABLE].map((table) => sql.table(table)));
      await sql`lock table ${all}`.execute(trx);
      await dump(trx, true, kept, () => {});
      await sql`drop table ${all}`.execute(trx);
    }
    await load(trx, true, options);
    return kept;
  });
}

/** A server of an earlier release takes no lock. It has a write-ahead log, though, and writes its heartbeat there. */
async function isBeingWritten(file: string): Promise<boolean> {
  if (!existsSync(walOf(file))) return false;
  const before = statSync(walOf(file)).mtimeMs;
  await sleep(HEARTBEAT_WAIT_MILLISECONDS);
  // A log that is gone was closed by its last user.
  return (statSync(walOf(file), { throwIfNoEntry: false })?.mtimeMs ?? before) !== before;
}

/** The existing database is never opened, since it may be damaged. */
async function restoreSqlite(file: string, options: RestoreOptions): Promise<string | undefined> {
  mkdirSync(dirname(file), { recursive: true });
  const held = await lock(file, 'exclusive', 1000);
  const fresh = `${file}.restoring`;
  const removeFresh = (): void => {
    for (const each of filesOf(fresh)) rmSync(each, { force: true });
  };
  if (!held) throw new Error(RUNNING);
  try {
    if (await isBeingWritten(file)) throw new Error(RUNNING);
    removeFresh();
    const db = await connect(fresh);
    try {
      // Without a write-ahead log, each row is written once, and one file holds it all.
      await sql`pragma journal_mode = delete`.execute(db);
      await db.transaction().execute((trx) => load(trx, false, options));
    } finally {
      await db.destroy();
    }
    const kept = setAside(filesOf(file));
    renameSync(fresh, file);
    return kept;
  } finally {
    removeFresh();
    held.close();
  }
}

/** Resolves to where the earlier contents are, if there were any. */
export async function restore(address: string, options: RestoreOptions): Promise<string | undefined> {
  if (!isPostgres(address)) return restoreSqlite(address, options);
  const db = await connect(address);
  return restorePostgres(db, options).finally(() => db.destroy());
}
