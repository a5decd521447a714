// Writes all that a database holds to one file, as it was at one moment. Servers go on writing meanwhile.
import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { isPostgres } from '../address.ts';
import { versionOf } from '../migrate.ts';
import { type ReadOptions, readDatabase } from '../read.ts';
import type { Database } from '../schema.ts';
import { damaged } from '../sqlite/files.ts';
import { checkIntegrity } from '../sqlite/integrity.ts';
import { type BackupHeader, headerLine, rowCountOf, rowLine } from './backup-file.ts';
import { countOf, rowsOf, tablesIn } from './tables.ts';

export type OnProgress = (rows: number, total: number) => void;

/** Rooms lose their owners, since no process runs on a restored database. The processes stay, so that it knows their spools. */
async function* linesFor(db: Database, header: BackupHeader, onProgress: OnProgress): AsyncGenerator<string> {
  yield headerLine(header);
  let done = 0;
  for (const table of Object.keys(header.tables) as (keyof BackupHeader['tables'])[]) {
    for await (const row of rowsOf(db, table)) {
      yield rowLine(table, table === 'rooms' ? { ...row, owner: null } : row);
      onProgress(++done, rowCountOf(header));
    }
  }
}

/** Call it in a transaction. The file appears only once it is complete, and only its owner can read it. */
export async function dump(
  db: Database,
  inPostgres: boolean,
  path: string,
  onProgress: OnProgress,
): Promise<BackupHeader> {
  const version = await versionOf(db, inPostgres);
  if (!version) throw new Error('Rumpus has never stored anything in it');
  const header: BackupHeader = { version, madeAt: new Date().toISOString(), tables: {} };
  for (const table of await tablesIn(db, inPostgres)) header.tables[table] = await countOf(db, table);
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    // Replays are packed already, so a higher level gains little.
    await pipeline(
      linesFor(db, header, onProgress),
      createGzip({ level: 1 }),
      createWriteStream(partial, { flags: 'wx', mode: 0o600 }),
    );
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw error;
  }
  return header;
}

function dumpSnapshot(db: Database, inPostgres: boolean, path: string, onProgress: OnProgress): Promise<BackupHeader> {
  if (inPostgres)
    return db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((snapshot) => dump(snapshot, true, path, onProgress));
  // SQLite's usual transaction here takes the lock for writing.
  return db.connection().execute(async (snapshot) => {
    await sql`begin deferred`.execute(snapshot);
    return dump(snapshot, false, path, onProgress).finally(() => sql`rollback`.execute(snapshot));
  });
}

export function backUp(
  address: string,
  path: string,
  options: ReadOptions & { onProgress: OnProgress },
): Promise<BackupHeader> {
  return readDatabase(address, options, async (db) => {
    const damage = isPostgres(address) ? undefined : (await checkIntegrity(address)).damage;
    if (damage) throw damaged(damage);
    return dumpSnapshot(db, isPostgres(address), path, options.onProgress);
  });
}
