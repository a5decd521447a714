// Reads the files that are named on the command line, and says why one cannot be read or written.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileError } from '../engine/files/fault.ts';
import { MAX_BYTES } from '../engine/files/text.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'expected a file, but this is a folder',
  EACCES: 'there is no permission to read it',
};

const WRITING_REASONS: Record<string, string> = {
  ...REASONS,
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'there is no permission to write it',
  ENOSPC: 'the disk is full',
  EEXIST: 'expected a folder, but this is a file',
};

/** Stops one byte past the reader's limit, so that a huge or endless file is refused at once. */
export async function bytesOf(path: string, maxBytes = MAX_BYTES): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: maxBytes }));
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function unreadable(path: string, error: unknown): FileError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new FileError(`${path}: ${REASONS[code] ?? message}.`);
}

export function unwritable(path: string, error: unknown): FileError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new FileError(`${path}: ${WRITING_REASONS[code] ?? message}.`);
}
