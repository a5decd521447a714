// Checks on a SQLite database's files, for damage that SQLite itself would not report.
import { chmodSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isOwnWal, walHasPage } from './wal.ts';

/** SQLite's default, and so that of every database that Rumpus has made. */
const PAGE_BYTES = 4096;

const REMEDY = 'Put a backup back with "rumpus restore FILE", or move the file away to start afresh';

export const damaged = (how: string): Error => new Error(`it is damaged (${how}). ${REMEDY}`);

export const walOf = (file: string): string => `${file}-wal`;

/** A database, and the two files that SQLite keeps beside it. */
export const filesOf = (file: string): string[] => [file, walOf(file), `${file}-shm`];

/** A database holds secrets, so only its owner may read it. SQLite gives the same mode to the files that it adds. */
export function makePrivate(file: string): void {
  for (const each of filesOf(file)) {
    try {
      chmodSync(each, 0o600);
    } catch {
      // It does not exist yet, or its file system has no modes.
    }
  }
}

/** A new folder in `parent`, named for the time. */
export function makeSetAsideFolder(parent: string): string {
  const name = `set-aside-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}`;
  for (let count = 1; ; count++) {
    const folder = join(parent, count > 1 ? `${name}-${count}` : name);
    if (mkdirSync(folder, { recursive: true, mode: 0o700 })) return folder;
  }
}

/** Moves those that exist into a new folder beside them, and returns it. */
export function setAside(files: string[]): string | undefined {
  const present = files.filter((file) => existsSync(file));
  const folder = present[0] && makeSetAsideFolder(dirname(present[0]));
  for (const file of present) renameSync(file, join(folder!, basename(file)));
  return folder;
}

function checkSize(file: string): void {
  const { size } = statSync(file);
  if (size === 0) throw damaged('the file is empty');
  // A full disk can leave a page half written. Then the write-ahead log still has it.
  if (size > PAGE_BYTES && size % PAGE_BYTES && !walHasPage(walOf(file), Math.ceil(size / PAGE_BYTES)))
    throw damaged('the file is cut short');
}

/** Call it while no other process has the database open. Throws if it is damaged, and returns what the host should know. */
export function inspect(file: string): string | undefined {
  const [wal, exists] = [walOf(file), existsSync(file)];
  const isForeign = statSync(wal, { throwIfNoEntry: false })?.size && !(exists && isOwnWal(file, wal));
  const folder = isForeign && setAside(filesOf(file).slice(1));
  if (exists) checkSize(file);
  return folder
    ? `${wal} was left by another copy of the database, so it was not used. It is now in ${folder}.`
    : undefined;
}

/** Returns a check that throws if the open database's files are removed, replaced or cut short. SQLite's writes would still succeed. */
export function watch(file: string): () => void {
  const identities = (): string =>
    [file, walOf(file)].map((each) => statSync(each, { bigint: true, throwIfNoEntry: false })?.ino).join();
  const opened = identities();
  return () => {
    if (!existsSync(dirname(file)))
      throw new Error(`its folder ${dirname(file)} is gone. Put it back, or restart Rumpus`);
    if (identities() !== opened) throw new Error('its files were removed or replaced while in use. Restart Rumpus');
    checkSize(file);
  };
}
