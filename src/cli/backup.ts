// `rumpus backup` and `rumpus restore`: all that a server has stored, to one file and back.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { FileError } from '../engine/files/fault.ts';
import { unusable } from '../server/storage/address.ts';
import type { OnProgress } from '../server/storage/backup/backup.ts';
import { databaseOf, type StorageFlags, spoolFoldersOf } from '../server/storage/places.ts';
import { unreadable, unwritable } from './disk.ts';
import { print, printJson, say } from './output.ts';
import { type Progress, startProgress } from './progress.ts';
import { checkDatabase, existingDatabase, storageOptions } from './serve-flags.ts';

type Flags = StorageFlags & { json?: boolean; force?: boolean };

/** As against a fault of the database, or of the network on the way to it. */
const isOfDisk = ({ syscall = '' }: NodeJS.ErrnoException): boolean => /^(open|write|fsync|rename)$/.test(syscall);

async function withProgress<Answer>(work: (onProgress: OnProgress) => Promise<Answer>): Promise<Answer> {
  let progress: Progress | undefined;
  return work((done, total) => {
    progress ??= startProgress(total, 'rows', process.stderr, () => performance.now() / 1000);
    if (done < total) progress.show(done);
  }).finally(() => progress?.clear());
}

async function backup(file: string, flags: Flags): Promise<void> {
  const address = existingDatabase(flags);
  const { backUp } = await import('../server/storage/backup/backup.ts');
  if (existsSync(file) && !statSync(file).isFile()) throw new FileError(`${file}: expected the name of a file.`);
  if (resolve(file).startsWith(resolve(address))) throw new FileError(`${file}: that name is the database's own.`);
  if (existsSync(file) && !flags.force)
    throw new FileError(`${file}: it exists. Choose another name, or replace it with --force.`);
  const { version, madeAt, tables } = await withProgress((onProgress) =>
    backUp(address, file, { onProgress, spoolFolders: spoolFoldersOf(flags), tell: say }),
  ).catch((error: Error) => {
    throw isOfDisk(error) ? unwritable(file, error) : unusable(address, error);
  });
  const { size } = statSync(file);
  if (flags.json) return printJson({ file, bytes: size, version, madeAt, tables });
  print(
    `Wrote ${file}: ${size < 1e6 ? `${Math.ceil(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`}. Matches in it: ${tables.matches}.`,
  );
}

async function restore(file: string, flags: Flags): Promise<void> {
  checkDatabase(flags);
  const address = databaseOf(flags);
  const [{ checkBackup }, { restore: restoreTo }] = await Promise.all([
    import('../server/storage/backup/backup-file.ts'),
    import('../server/storage/backup/restore.ts'),
  ]);
  const header = await checkBackup(file).catch((error: unknown) => {
    throw error instanceof FileError ? error : unreadable(file, error);
  });
  const setAside = await withProgress((onProgress) =>
    restoreTo(address, { path: file, header, folder: flags.data, onProgress }),
  ).catch((error: unknown) => {
    throw error instanceof FileError ? error : unusable(address, error, 'restore to');
  });
  if (flags.json) return printJson({ file, ...header, setAside: setAside ?? null });
  print(
    `Restored the backup of ${header.madeAt.slice(0, 16).replace('T', ' ')} UTC. Matches in it: ${header.tables.matches}.`,
  );
  if (setAside) print(`What was there before is in ${setAside}.`);
}

export function addBackupCommands(program: Command): void {
  const commands = [
    program
      .command('backup <file>')
      .description('write all that a server has stored to one file, also while it runs')
      .option('--force', 'replace the file if it exists')
      .action(backup),
    program
      .command('restore <file>')
      .description("put a backup in the place of a stopped server's database, which is set aside")
      .action(restore),
  ];
  for (const command of commands) {
    for (const option of storageOptions()) command.addOption(option);
    command.option('--json', 'print one JSON value');
  }
}
