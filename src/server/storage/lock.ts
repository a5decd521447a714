// Who is using a SQLite database. The lock is SQLite's own, on an empty file, so the system frees it after a crash.
import { type Connection, connectTo } from './libsql.ts';

const TAKE = { exclusive: 'begin exclusive', shared: 'begin; select count(*) from sqlite_master' };

export const lockFileOf = (file: string): string => `${file}-lock`;

/** Waits that long for it, and resolves to undefined if another process still has it. Close it to let it go. */
export async function lock(
  file: string,
  mode: keyof typeof TAKE,
  milliseconds: number,
): Promise<Connection | undefined> {
  const connection = await connectTo(lockFileOf(file), milliseconds);
  try {
    connection.exec(`pragma journal_mode = memory; ${TAKE[mode]}`);
    return connection;
  } catch (error) {
    connection.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
