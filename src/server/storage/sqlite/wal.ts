// Whether a write-ahead log belongs to the database beside it. SQLite cannot tell, and would apply any log to any
// database. So each commit sets `user_version` to a stamp: the tag of the commit before it, and then a new random tag.
import { randomInt } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync } from 'node:fs';

const TAGS = 2 ** 15;

/** From https://sqlite.org/fileformat.html */
const FILE = { userVersion: 60 };
const WAL = { header: 32, pageSize: 8, salt: 16 };
const FRAME = { header: 24, salt: 8 };

/** A database that has never been stamped has the tag 0. */
export const stampAfter = (stamp: number): number => (stamp % TAGS) * TAGS + randomInt(1, TAGS);

function reading<Result>(file: string, use: (read: (at: number, length: number) => Buffer) => Result): Result {
  const handle = openSync(file, 'r');
  try {
    return use((at, length) => {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(handle, bytes, 0, length, at));
    });
  } finally {
    closeSync(handle);
  }
}

/** The number of each page in the log, oldest first. Only the first page of a database has a stamp. */
function framesIn(wal: string): { page: number; stamp: number }[] {
  if (!existsSync(wal)) return [];
  return reading(wal, (read) => {
    const [header, frames] = [read(0, WAL.header), [] as ReturnType<typeof framesIn>];
    if (header.length < WAL.header) return frames;
    const length = FRAME.header + FILE.userVersion + 4;
    for (let at = WAL.header; ; at += FRAME.header + header.readUInt32BE(WAL.pageSize)) {
      const frame = read(at, length);
      // Frames with another salt are left from before the last checkpoint.
      if (frame.length < length || frame.readBigUInt64BE(FRAME.salt) !== header.readBigUInt64BE(WAL.salt))
        return frames;
      frames.push({ page: frame.readUInt32BE(0), stamp: frame.readUInt32BE(length - 4) });
    }
  });
}

export const walHasPage = (wal: string, number: number): boolean => framesIn(wal).some(({ page }) => page === number);

/** Call it before the database is opened: closing a file gives up all the locks that this process has on it. */
export function isOwnWal(file: string, wal: string): boolean {
  const bytes = reading(file, (read) => read(FILE.userVersion, 4));
  const stamps = framesIn(wal).flatMap(({ page, stamp }) => (page === 1 ? [stamp] : []));
  if (!stamps.length || bytes.length < 4) return true;
  const stamp = bytes.readUInt32BE(0);
  return stamps.includes(stamp) || Math.floor(stamps[0]! / TAGS) === stamp % TAGS;
}
