// Opens a database for a command that only reads it. It is not migrated, so an earlier release can go on using it.
import { isPostgres } from './address.ts';
import { versionOf } from './migrate.ts';
import { connect, lockAndInspect } from './open.ts';
import { knowsProcess } from './queries/processes.ts';
import type { Database } from './schema.ts';
import { addressHash, spoolsIn } from './spool-file.ts';

export interface ReadOptions {
  spoolFolders: readonly string[];
  tell(text: string): void;
}

/** Tells of the spool files that hold writes for this database. `read` gets its version, if Rumpus has ever used it. */
export async function readDatabase<Result>(
  address: string,
  { spoolFolders, tell }: ReadOptions,
  read: (db: Database, version: string | undefined) => Promise<Result>,
): Promise<Result> {
  const { notice } = await lockAndInspect(address, 'command');
  if (notice) tell(notice);
  const db = await connect(address);
  try {
    const version = await versionOf(db, isPostgres(address));
    for (const { file, header } of await spoolsIn(spoolFolders, tell)) {
      if (header.database === addressHash(address) || (version && (await knowsProcess(db, header.owner))))
        tell(
          `This leaves out what waits in ${file}. Rumpus stores that when it next starts, also on a restored backup. If you move to another computer, take the file to its --spool folder.`,
        );
    }
    return await read(db, version);
  } finally {
    await db.destroy();
  }
}
