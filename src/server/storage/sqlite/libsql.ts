// Loads SQLite, which is native code and is not built for every computer.
import type Sqlite from 'libsql';

export type Connection = Sqlite.Database;

const OTHERWISE = 'or use PostgreSQL with --database';

export function remedyFor(platform: string, arch: string): string {
  if (platform !== 'win32') return `Run "npm install" again on this computer, with optional packages, ${OTHERWISE}`;
  if (arch !== 'x64')
    return `It has no build for Windows on ${arch}. Install the x64 Node.js and run "npm install" again, ${OTHERWISE}`;
  return `Install the Microsoft Visual C++ Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe, ${OTHERWISE}`;
}

export async function connectTo(file: string, busyMilliseconds: number): Promise<Connection> {
  const { default: Database } = await import('libsql').catch((error: Error) => {
    const [cause] = error.message.split(/\.?\r?\n/);
    throw new Error(`SQLite did not load (${cause}). ${remedyFor(process.platform, process.arch)}`);
  });
  const connection = new Database(file);
  connection.exec(`pragma busy_timeout = ${busyMilliseconds}`);
  return connection;
}

/** Only some of libsql's errors have a code. */
export const isCorruption = (error: unknown): boolean => /malformed|not a database/.test((error as Error).message);
