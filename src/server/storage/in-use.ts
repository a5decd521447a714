// Whether a server is running on a database, for the cases in which no lock shows it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './schema.ts';

/** A running server sends a heartbeat every second. */
export const HEARTBEAT_WAIT_MILLISECONDS = 3000;

export async function hasHeartbeat(db: Database): Promise<boolean> {
  const readCounts = (): Promise<unknown[]> =>
    db.selectFrom('processes').select(['id', 'beats']).orderBy('id').execute();
  const before = await readCounts();
  if (!before.length) return false;
  await sleep(HEARTBEAT_WAIT_MILLISECONDS);
  return JSON.stringify(await readCounts()) !== JSON.stringify(before);
}
