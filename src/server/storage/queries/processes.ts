// The servers that run on this database, and their heartbeats.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Tables } from '../schema.ts';

/** Counts a heartbeat, and lists every process. `wasUnknown` means that the process is new, or has been evicted. */
export async function heartbeat(
  db: Database,
  id: string,
  about: string,
): Promise<{ wasUnknown: boolean; processes: Tables['processes'][] }> {
  const { numUpdatedRows } = await db
    .updateTable('processes')
    .set(({ eb }) => ({ beats: eb('beats', '+', 1) }))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!numUpdatedRows) {
    await db.updateTable('rooms').set({ owner: null }).where('owner', '=', id).execute();
    await db.insertInto('processes').values({ id, about, beats: 0 }).execute();
  }
  return { wasUnknown: !numUpdatedRows, processes: await db.selectFrom('processes').selectAll().execute() };
}

/** Removes a process and frees its rooms, unless its count of heartbeats is no longer `beats`. */
export async function evict(db: Database, id: string, beats?: number): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const row = trx.deleteFrom('processes').where('id', '=', id);
    const { numDeletedRows } = await (beats === undefined ? row : row.where('beats', '=', beats)).executeTakeFirst();
    if (numDeletedRows) await trx.updateTable('rooms').set({ owner: null }).where('owner', '=', id).execute();
    return numDeletedRows > 0;
  });
}

/** Whether that process ran on this database, and has not been evicted. */
export const knowsProcess = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('processes').select('id').where('id', '=', id).execute()).length > 0;

/** Whether any server is running, for when no lock shows it. One that is sends a heartbeat every second. */
export async function hasHeartbeat(db: Database): Promise<boolean> {
  const readCounts = (): Promise<unknown[]> =>
    db.selectFrom('processes').select(['id', 'beats']).orderBy('id').execute();
  const before = await readCounts();
  if (!before.length) return false;
  await sleep(3000);
  return JSON.stringify(await readCounts()) !== JSON.stringify(before);
}
