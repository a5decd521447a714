// Fetches a file that was named on the command line, for the reader in src/files.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileError } from '../files/fault.ts';
import { MOST_BYTES } from '../files/text.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'expected a file, but this is a folder',
  EACCES: 'there is no permission to read it',
};

/** Stops one byte past the reader's limit, so that a huge or endless file is refused at once. */
export async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MOST_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new FileError(`${path}: ${REASONS[code] ?? message}.`);
  }
}
