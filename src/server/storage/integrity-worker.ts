// One check of a SQLite database. Its connection is new, so it reads the file and not a cache.
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { Verdict } from './integrity.ts';
import { connectTo, isCorruption } from './libsql.ts';

async function check(file: string): Promise<string | undefined> {
  try {
    // Read-only, so that it never makes a file that has gone.
    const connection = await connectTo(`${pathToFileURL(file).href}?mode=ro`, 5000);
    const [verdict] = connection.prepare('pragma integrity_check(1)').pluck().all() as string[];
    connection.close();
    return verdict === 'ok' ? undefined : verdict!.split('\n').at(-1);
  } catch (error) {
    // Other faults, such as a full disk, are told by the writes that they stop.
    return isCorruption(error) ? (error as Error).message : undefined;
  }
}

// Loading SQLite is no part of the check's time.
(await connectTo(':memory:', 0)).close();
const startedAt = performance.now();
const damage = await check(workerData as string);
parentPort!.postMessage({ damage, milliseconds: performance.now() - startedAt } satisfies Verdict);
