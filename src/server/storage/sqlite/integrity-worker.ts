// One check of a SQLite database for damage. Its connection is new, so it reads the file and not a cache.
import { pathToFileURL } from 'node:url';
import { connectTo, isCorruption } from './libsql.ts';

export interface IntegrityReport {
  /** The first damage that was found, if any. */
  damage: string | undefined;
  milliseconds: number;
}

async function findDamage(file: string): Promise<string | undefined> {
  try {
    // Read-only, so that it never creates a file that has been removed.
    const connection = await connectTo(`${pathToFileURL(file).href}?mode=ro`, 5000);
    const [verdict] = connection.prepare('pragma integrity_check(1)').pluck().all() as string[];
    connection.close();
    return verdict === 'ok' ? undefined : verdict!.split('\n').at(-1);
  } catch (error) {
    // Other faults, such as a full disk, are reported by the writes that they stop.
    return isCorruption(error) ? (error as Error).message : undefined;
  }
}

export default async function check(file: string): Promise<IntegrityReport> {
  // Loading SQLite is no part of the check's time.
  (await connectTo(':memory:', 0)).close();
  const startedAt = performance.now();
  return { damage: await findDamage(file), milliseconds: performance.now() - startedAt };
}
