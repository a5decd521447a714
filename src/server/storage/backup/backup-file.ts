// A backup file: lines of JSON, gzipped. A header with the number of rows in each table comes first, and then the rows.
import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { FileError } from '../../../engine/files/fault.ts';
import { linesOf } from '../lines.ts';
import { VERSIONS } from '../migrate.ts';
import { type Row, TABLE_NAMES, type TableName } from './tables.ts';

const FORMAT = 1;

const NOT_A_BACKUP = 'this is not a Rumpus backup';

const signatureSchema = z.object({ rumpus: z.literal('backup'), format: z.number(), version: z.string().optional() });
const headerSchema = z.object({
  /** The last migration that the database had. */
  version: z.enum(VERSIONS),
  madeAt: z.iso.datetime(),
  tables: z.partialRecord(z.enum(TABLE_NAMES), z.int().min(0)),
});
const blobSchema = z.strictObject({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, 'base64'));
const rowSchema = z.tuple([
  z.enum(TABLE_NAMES),
  z.record(z.string().regex(/^\w+$/), z.union([z.string(), z.number(), z.null(), blobSchema])),
]);

export type BackupHeader = z.infer<typeof headerSchema>;

export const rowCountOf = ({ tables }: BackupHeader): number =>
  Object.values(tables).reduce((sum, count) => sum + count, 0);

export const headerLine = (header: BackupHeader): string =>
  `${JSON.stringify({ rumpus: 'backup', format: FORMAT, ...header })}\n`;

export function rowLine(table: TableName, row: Row): string {
  const cells = Object.entries(row).map(([column, value]) => [
    column,
    // One driver gives a Buffer, and the other an ArrayBuffer.
    value && typeof value === 'object' ? { base64: Buffer.from(value).toString('base64') } : value,
  ]);
  return `${JSON.stringify([table, Object.fromEntries(cells)])}\n`;
}

function readHeader(line: string): BackupHeader {
  const signature = line.startsWith('{') && signatureSchema.safeParse(JSON.parse(line)).data;
  if (!signature) throw new FileError(NOT_A_BACKUP);
  if (signature.format > FORMAT || (signature.version ?? '') > VERSIONS.at(-1)!)
    throw new FileError('this backup was made by a newer Rumpus. Upgrade this one');
  return headerSchema.parse(JSON.parse(line));
}

/** `hasBegun` is whether the header was read. Disk errors are passed on as they are. */
function explain(path: string, error: unknown, hasBegun: boolean): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall) return error;
  if (error instanceof FileError) return new FileError(`${path}: ${message}.`);
  if (code === 'Z_BUF_ERROR' && !statSync(path).size) return new FileError(`${path}: ${NOT_A_BACKUP}: it is empty.`);
  if (code === 'Z_BUF_ERROR') return new FileError(`${path}: this backup is cut off.`);
  const isOtherFile = !hasBegun && (code !== 'Z_DATA_ERROR' || message === 'incorrect header check');
  return new FileError(`${path}: ${isOtherFile ? NOT_A_BACKUP : 'this backup is damaged'}.`);
}

/** Yields the header and then each row. Only at the end is it known that the file is complete. */
export async function* readBackup(path: string): AsyncGenerator<BackupHeader | [TableName, Row]> {
  let header: BackupHeader | undefined;
  const counts: BackupHeader['tables'] = {};
  try {
    for await (const line of linesOf(pipeline(createReadStream(path), createGunzip(), () => {}))) {
      if (header) {
        const [table, row] = rowSchema.parse(JSON.parse(line));
        counts[table] = (counts[table] ?? 0) + 1;
        yield [table, row];
      } else {
        header = readHeader(line);
        yield header;
      }
    }
    if (!header) throw new FileError(NOT_A_BACKUP);
    if (TABLE_NAMES.some((table) => (counts[table] ?? 0) !== (header!.tables[table] ?? 0)))
      throw new FileError('this backup is damaged: it does not have the rows that it lists');
  } catch (error) {
    throw explain(path, error, header !== undefined);
  }
}

/** Reads all of it. Rejects with a FileError unless it is complete and undamaged. */
export async function checkBackup(path: string): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  for await (const item of readBackup(path)) header ??= item as BackupHeader;
  return header!;
}
