// Checks a whole SQLite database for damage, now and then, on a thread of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { IntegrityReport } from './integrity-worker.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../../dist/server/storage/sqlite/integrity-worker.js', import.meta.url).href;

/** A large database is checked less often, so that the checks take at most this share of a core. */
const MAX_CPU_SHARE = 0.005;

/** It starts with the first check. */
function newThread(): Piscina<string, IntegrityReport> {
  const options = { filename: WORKER, minThreads: 0, maxThreads: 1, idleTimeout: Infinity, recordTiming: false };
  return new Piscina<string, IntegrityReport>(options).on('error', () => {});
}

export function checkIntegrity(file: string): Promise<IntegrityReport> {
  const thread = newThread();
  return thread.run(file).finally(() => thread.destroy());
}

interface MonitorOptions {
  minPauseMilliseconds: number;
  onDamage(how: string): void;
  signal: AbortSignal;
}

/** Resolves after the first check. The others go on until one finds damage, or `signal` ends them. */
export function monitorIntegrity(file: string, options: MonitorOptions): Promise<void> {
  const { minPauseMilliseconds, onDamage, signal } = options;
  // One thread makes every check. Starting one takes 100 ms of a core, which makes a busy server's ticks late.
  const thread = newThread();
  signal.addEventListener('abort', () => void thread.destroy());
  async function check(): Promise<void> {
    // A thread that cannot start says nothing about the database.
    const { damage, milliseconds = 0 } = await thread.run(file).catch((): Partial<IntegrityReport> => ({}));
    if (damage) return onDamage(damage);
    const pause = Math.max(minPauseMilliseconds, milliseconds / MAX_CPU_SHARE);
    sleep(pause, undefined, { signal, ref: false }).then(check, () => {});
  }
  return check();
}
