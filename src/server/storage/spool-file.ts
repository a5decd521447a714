// A spool file: a line of JSON that says whose it is, and then a line for each write, serialized and in base64.
import { createHash } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  fdatasync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import * as z from 'zod';
import { isPostgres, withoutSecret } from './address.ts';
import { linesOf } from './lines.ts';
import type { RoomWrite } from './queries/rooms.ts';

const EXTENSION = '.spool';

const headerSchema = z.object({
  format: z.literal(1),
  /** A hash of the database's address. */
  database: z.string(),
  /** The process: its id in the database, its name in a cluster, and where it ran. */
  owner: z.string(),
  name: z.string(),
  machine: z.string(),
  pid: z.number(),
  /** Counts the files of one process. Each begins with every write that was still waiting. */
  number: z.number(),
  startedAt: z.number(),
});

export type SpoolHeader = z.infer<typeof headerSchema>;

export interface SpoolFile {
  file: string;
  header: SpoolHeader;
}

export const addressHash = (address: string): string =>
  createHash('sha256')
    .update(isPostgres(address) ? withoutSecret(address) : resolve(address))
    .digest('hex');

/** The system's temporary folder is open to everyone, so another user could have made this one. Windows has no modes. */
function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder);
  return stats.isDirectory() && (!process.getuid || (stats.uid === process.getuid() && !(stats.mode & 0o022)));
}

export const spoolPath = (folder: string, { owner, number }: SpoolHeader): string =>
  join(folder, `${owner}-${number}${EXTENSION}`);

export class SpoolWriter {
  private readonly handle: number;
  private syncing: Promise<unknown> = Promise.resolve();
  private isSyncDue = false;

  constructor(folder: string, header: SpoolHeader) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!isPrivate(folder)) throw new Error('another user can write to it');
    this.handle = openSync(spoolPath(folder, header), 'ax', 0o600);
  }

  /** The item survives a crash of the process once this returns. The sync to disk runs in the background. */
  write(item: SpoolHeader | RoomWrite): void {
    writeFileSync(this.handle, `${'format' in item ? JSON.stringify(item) : serialize(item).toString('base64')}\n`);
    if (this.isSyncDue) return;
    this.isSyncDue = true;
    this.syncing = this.syncing.then(() => {
      this.isSyncDue = false;
      return new Promise((done) => fdatasync(this.handle, done));
    });
  }

  close(): void {
    this.syncing.then(() => closeSync(this.handle)).catch(() => {});
  }
}

function filesIn(folder: string): string[] {
  try {
    const names = isPrivate(folder) ? readdirSync(folder) : [];
    return names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
  } catch {
    // A folder that is missing or unreadable has never held this user's spool.
    return [];
  }
}

/** Undefined if a crash came before the first line was complete. Rejects if it is not a spool of this release. */
async function headerOf(file: string): Promise<SpoolHeader | undefined> {
  for await (const line of linesOf(createReadStream(file))) return headerSchema.parse(JSON.parse(line));
  return undefined;
}

/** The spool files of every database, oldest first. */
export async function spoolsIn(folders: readonly string[], tell: (text: string) => void): Promise<SpoolFile[]> {
  const found: SpoolFile[] = [];
  for (const file of new Set(folders.flatMap(filesIn))) {
    const header = await headerOf(file).catch(() =>
      tell(`${file} is damaged or from a newer Rumpus, so it was left as it is.`),
    );
    if (header) found.push({ file, header });
  }
  return found.sort(({ header: a }, { header: b }) =>
    a.owner === b.owner ? a.number - b.number : a.startedAt - b.startedAt,
  );
}

/** A last line that was cut off is left out. */
export async function* writesIn(file: string, batchSize: number): AsyncGenerator<RoomWrite[]> {
  const [lines, batch] = [linesOf(createReadStream(file)), [] as RoomWrite[]];
  await lines.next();
  for await (const line of lines)
    if (batch.push(deserialize(Buffer.from(line, 'base64')) as RoomWrite) === batchSize) yield batch.splice(0);
  if (batch.length) yield batch;
}
