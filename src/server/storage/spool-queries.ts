// Stores what waited in a spool. All of it is harmless to repeat.
import { playedMatchOf } from '../../room/persister.ts';
import { addToEvening } from './history-queries.ts';
import { addResult } from './match-queries.ts';
import { type Parcel, store } from './room-queries.ts';
import type { Database } from './schema.ts';

/** Whether that process ran on this database, and has not been buried. */
export const knowsProcess = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('processes').select('id').where('id', '=', id).execute()).length > 0;

/** In the name of the process that wrote them. It gets back those of its rooms that nobody has run since `spooledAt`. */
export async function storeSpooled(db: Database, owner: string, spooledAt: number, parcels: Parcel[]): Promise<void> {
  for (const code of new Set(parcels.map((parcel) => parcel.code))) {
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
    parcels.map((parcel) => (parcel.end === 'release' ? { ...parcel, end: undefined } : parcel)),
  );
}

export async function releaseRooms(db: Database, owner: string): Promise<void> {
  await db.updateTable('rooms').set({ owner: null }).where('owner', '=', owner).execute();
}

/** Only the results, for rooms whose later writes have landed already. */
export function storeResults(db: Database, parcels: Parcel[]): Promise<void> {
  return db.transaction().execute(async (step) => {
    for (const { code, results } of parcels) {
      for (const result of results) {
        await addResult(step, code, result, false);
        await addToEvening(step, result.evening, playedMatchOf(result));
      }
    }
  });
}
