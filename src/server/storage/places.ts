// Where a server keeps what it stores.
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';

export const DATA_FOLDER = 'rumpus-data';

export interface StorageFlags {
  data: string;
  database?: string;
  spool?: string;
}

export const databaseOf = ({ data, database }: StorageFlags): string => database || join(data, 'rumpus.db');

/** Best first: a folder that outlasts a reboot, and then one that is often on another disk. */
export function spoolFoldersOf({ spool, data, database }: StorageFlags): string[] {
  const elsewhere = [join(homedir(), '.rumpus-spool'), join(tmpdir(), `rumpus-spool-${process.getuid?.() ?? 'user'}`)];
  return [...(spool ? [spool] : []), ...(database ? [join(data, 'spool')] : []), ...elsewhere];
}
