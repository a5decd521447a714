// Checks a whole SQLite database for damage, now and then, on a thread of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { IntegrityReport } from './integrity-worker.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../../dist/server/storage/sqlite/integrity-worker.js', import.meta.url).href;

/** A large database is checked less often, so that the checks take at most this share of a core. */
const MAX_CPU_SHARE = 0.005;

export function checkIntegrity(file: string): Promise<IntegrityReport> {
  const thread = new Piscina({ filename: WORKER, minThreads: 0, maxThreads: 1, recordTiming: false });
  thread.on('error', () => {});
  return thread.run(file).finally(() => thread.destroy());
}

interface MonitorOptions {
  minPauseMilliseconds: number;
  onDamage(how: string): void;
  signal: AbortSignal;
}

/** Resolves after the first check. The others go on until one finds damage, or `signal` ends them. */
export async function monitorIntegrity(file: string, options: MonitorOptions): Promise<void> {
  const { minPauseMilliseconds, onDamage, signal } = options;
  // A thread that cannot start says nothing about the database.
  const { damage, milliseconds = 0 } = await checkIntegrity(file).catch((): Partial<IntegrityReport> => ({}));
  if (damage) return onDamage(damage);
  sleep(Math.max(minPauseMilliseconds, milliseconds / MAX_CPU_SHARE), undefined, { signal, ref: false }).then(
    () => monitorIntegrity(file, options),
    () => {},
  );
}
