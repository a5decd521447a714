// Writes all that a database holds to one file, as it was at one moment. Servers go on writing meanwhile.
import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { versionOf } from '../migrate.ts';
import { connect, isPostgres, lockAndInspect } from '../open.ts';
import type { Database } from '../schema.ts';
import { damaged } from '../sqlite/files.ts';
import { checkIntegrity } from '../sqlite/integrity.ts';
import { type BackupHeader, headerLine, rowCountOf, rowLine } from './backup-file.ts';
import { countOf, rowsOf, tablesIn } from './tables.ts';

export type OnProgress = (rows: number, total: number) => void;

/** No process runs a restored database yet, so it has none of them, and its rooms have no owners. */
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
  for (const table of await tablesIn(db, inPostgres))
    if (table !== 'processes') header.tables[table] = await countOf(db, table);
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

/** The database is not migrated, so a backup before an upgrade leaves it as the earlier release needs it. */
export async function backUp(
  address: string,
  path: string,
  { onProgress, tell }: { onProgress: OnProgress; tell(text: string): void },
): Promise<BackupHeader> {
  const { notice } = await lockAndInspect(address, 'command');
  if (notice) tell(notice);
  const db = await connect(address);
  try {
    const damage = isPostgres(address) ? undefined : (await checkIntegrity(address)).damage;
    if (damage) throw damaged(damage);
    return await dumpSnapshot(db, isPostgres(address), path, onProgress);
  } finally {
    await db.destroy();
  }
}
