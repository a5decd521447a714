// Writes the files that are named on the command line. Without `--force`, none replaces a file that differs from it.
import { closeSync, existsSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Option } from 'commander';
import { FileError } from '../engine/files/fault.ts';
import { unwritable } from './disk.ts';

export interface SaveFlags {
  force?: boolean;
}

/** No command writes a file as large as this, so one that is larger need not be read. */
const MAX_COMPARED_BYTES = 256_000_000;

export const forceOption = (): Option => new Option('--force', 'replace a file that is there and differs');

export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw error instanceof FileError ? error : unwritable(path, error);
  }
}

/** Refuses a file that `isSame` does not accept. An empty file, a pipe and a device have nothing to lose. */
export const checkReplaceable = (path: string, { force }: SaveFlags, isSame: (stored: Buffer) => boolean): void =>
  writing(path, () => {
    const stats = force ? undefined : statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size > 0 && (stats.size > MAX_COMPARED_BYTES || !isSame(readFileSync(path))))
      throw new FileError(`${path}: a different file is there already. Add --force to replace it.`);
  });

/** Leaves a file that is there as it was, and makes none. */
export const checkWritable = (path: string): void =>
  writing(path, () => {
    const isNew = !existsSync(path);
    closeSync(openSync(path, isNew ? 'wx' : 'a'));
    if (isNew) rmSync(path);
  });

export function save(path: string, content: string | Uint8Array, flags: SaveFlags): void {
  const bytes = Buffer.from(content);
  checkReplaceable(path, flags, (stored) => stored.equals(bytes));
  writing(path, () => writeFileSync(path, bytes));
}
