// Checks a SQLite database for damage. Each check opens the file anew, so it reads the file and not a cache.
import { pathToFileURL } from 'node:url';
import { connectTo, isCorruption } from './libsql.ts';

export interface IntegrityReport {
  /** The first damage that was found, if any. */
  damage: string | undefined;
  milliseconds: number;
}

/** The file is attached to this, because a closed libsql connection holds its file until its statements are collected. */
const connection = await connectTo(':memory:', 5000);
const attach = connection.prepare('attach ? as checked');

function findDamage(file: string): string | undefined {
  try {
    // Read-only, so that it never creates a file that has been removed.
    attach.run([`${pathToFileURL(file).href}?mode=ro`]);
    try {
      const [verdict] = connection.prepare('pragma checked.integrity_check(1)').pluck().all() as string[];
      return verdict === 'ok' ? undefined : verdict!.split('\n').at(-1);
    } finally {
      connection.exec('detach checked');
    }
  } catch (error) {
    // Other faults, such as a full disk, are reported by the writes that they stop.
    return isCorruption(error) ? (error as Error).message : undefined;
  }
}

export default function check(file: string): IntegrityReport {
  const startedAt = performance.now();
  return { damage: findDamage(file), milliseconds: performance.now() - startedAt };
}
