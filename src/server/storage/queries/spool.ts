// Stores what waited in a spool. Each query is safe to repeat.
import { playedMatchOf } from '../../../room/storage.ts';
import type { Database } from '../schema.ts';
import { addToEvening } from './history.ts';
import { addResult } from './matches.ts';
import { type RoomWrite, store } from './rooms.ts';

/** Stores the writes as the process that made them. That process gets back those of its rooms that nobody has run since `spooledAt`. */
export async function storeSpooled(db: Database, owner: string, spooledAt: number, writes: RoomWrite[]): Promise<void> {
  for (const code of new Set(writes.map((write) => write.code))) {
    await db
      .updateTable('rooms')
      .set({ owner })
      .where('code', '=', code)
      .where('owner', 'is', null)
      .where('changed_at', '<=', spooledAt)
      .execute();
  }
  // A room may have been handed over and taken back, so it is released only at the end.
  await store(
    db,
    owner,
    writes.map((write) => (write.end === 'release' ? { ...write, end: undefined } : write)),
  );
}

export async function releaseRooms(db: Database, owner: string): Promise<void> {
  await db.updateTable('rooms').set({ owner: null }).where('owner', '=', owner).execute();
}

/** Stores only the results, for rooms whose later writes are stored already. */
export function storeResults(db: Database, writes: RoomWrite[]): Promise<void> {
  return db.transaction().execute(async (trx) => {
    for (const { code, results } of writes) {
      for (const result of results) {
        await addResult(trx, code, result, false);
        await addToEvening(trx, result.evening, playedMatchOf(result));
      }
    }
  });
}
