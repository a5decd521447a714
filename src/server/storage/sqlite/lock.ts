// The lock that shows who is using a SQLite database. It is SQLite's own, on an empty file, so the system frees it after a crash.
import { type Connection, connectTo } from './libsql.ts';

const TAKE = { exclusive: 'begin exclusive', shared: 'begin; select count(*) from sqlite_master' };

const lockFileOf = (file: string): string => `${file}-lock`;

/** Resolves to undefined if another process still has the lock after that long. Close the connection to release it. */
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
