// Reads a whole SQLite database for damage, now and then, on a thread of its own.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../dist/server/storage/integrity-worker.js', import.meta.url);

/** A large database is checked less often, so that the checks take at most this share of a core. */
const MAX_DUTY = 0.005;
const MIN_PAUSE_MILLISECONDS = 10_000;

export interface Verdict {
  /** The first that was found, if any. */
  damage: string | undefined;
  milliseconds: number;
}

export const checkIntegrity = async (file: string): Promise<Verdict> =>
  (await once(new Worker(WORKER, { workerData: file }), 'message'))[0] as Verdict;

/** Resolves after the first check. The others go on until one finds damage, or `signal` ends them. */
export async function monitorIntegrity(
  file: string,
  onDamage: (how: string) => void,
  signal: AbortSignal,
): Promise<void> {
  // A thread that cannot start says nothing about the database.
  const { damage, milliseconds = 0 } = await checkIntegrity(file).catch((): Partial<Verdict> => ({}));
  if (damage) return onDamage(damage);
  sleep(Math.max(MIN_PAUSE_MILLISECONDS, milliseconds / MAX_DUTY), undefined, { signal, ref: false }).then(
    () => monitorIntegrity(file, onDamage, signal),
    () => {},
  );
}
