// Who owns which room, and what is stored of it. The database alone decides ownership: a room changes hands
// only when it has no owner, and a write counts only while its writer is the owner.
import { deserialize, serialize } from 'node:v8';
import type { Design } from '../../../engine/settings.ts';
import type { Checkpoint } from '../../../room/input-log.ts';
import type { RoomRecord } from '../../../room/party.ts';
import { type Entry, playedMatchOf, type StoredRoom } from '../../../room/storage.ts';
import { fromBlob, toBlob } from '../open.ts';
import type { Database, Tables } from '../schema.ts';
import { addToEvening, setEvening } from './history.ts';
import { addResult, addUnfinished } from './matches.ts';

/** What one room has to store. */
export interface RoomWrite extends Entry {
  code: string;
  /** The room has closed for good, or is left for another process. */
  end?: 'forget' | 'release';
}

/** Takes a code for a new room. Resolves to whether it was free. */
export async function claim(db: Database, code: string, owner: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values({ code, owner, changed_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Undefined if there is no such room. */
export const ownerOf = (db: Database, code: string): Promise<{ owner: string | null } | undefined> =>
  db.selectFrom('rooms').select('owner').where('code', '=', code).executeTakeFirst();

/** The tables that hold how far a room's matches have got. */
const PROGRESS = ['pages', 'checkpoints'] as const;

async function checkpointsOf(db: Database, code: string): Promise<Map<string, Checkpoint>> {
  const checkpoints = new Map<string, Checkpoint>();
  for (const { match, bytes } of await db.selectFrom('checkpoints').selectAll().where('room', '=', code).execute()) {
    try {
      checkpoints.set(match, deserialize(fromBlob(bytes)) as Checkpoint);
    } catch {
      // A later Node may write what this one cannot read. The match then goes on from its journal.
    }
  }
  return checkpoints;
}

/** Takes a room that has no other owner. A room that was never written to has no `stored`. */
export async function adopt(db: Database, code: string, owner: string): Promise<{ stored?: StoredRoom } | undefined> {
  const room = await db
    .updateTable('rooms')
    .set({ owner, changed_at: Date.now() })
    .where((eb) => eb('code', '=', code).and(eb('owner', 'is', null).or('owner', '=', owner)))
    .returning(['record', 'design'])
    .executeTakeFirst();
  if (!room?.record) return room && {};
  const journals = new Map<string, Uint8Array[]>();
  const pages = await db.selectFrom('pages').selectAll().where('room', '=', code).orderBy('place').execute();
  for (const { match, place, bytes } of pages) {
    const journal = journals.get(match) ?? [];
    journals.set(match, journal);
    if (place === journal.length) journal.push(fromBlob(bytes));
    // A page was dropped while storage was down. The match goes on from that gap, so the later pages no longer apply.
    else
      await db
        .deleteFrom('pages')
        .where((eb) => eb.and({ room: code, match, place }))
        .execute();
  }
  const design = room.design ? (JSON.parse(room.design) as Design) : undefined;
  const checkpoints = await checkpointsOf(db, code);
  return { stored: { record: JSON.parse(room.record) as RoomRecord, design, journals, checkpoints } };
}

async function storeRoom(db: Database, owner: string, write: RoomWrite): Promise<boolean> {
  const { code, record, design, pages, checkpoints = [], end } = write;
  const changes = {
    owner: end === 'release' ? null : owner,
    changed_at: Date.now(),
    ...(record && { record: record.json }),
    ...(design && { design: JSON.stringify(design) }),
  };
  const { numInsertedOrUpdatedRows: isOwner } = await db
    .insertInto('rooms')
    .values({ code, ...changes })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(changes).where('rooms.owner', '=', owner))
    .executeTakeFirst();
  if (!isOwner) return false;
  for (const { match, index, bytes } of pages) {
    await db
      .insertInto('pages')
      .values({ room: code, match, place: index, bytes: toBlob(bytes) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  for (const { match, checkpoint } of checkpoints) {
    await db
      .insertInto('checkpoints')
      .values({ room: code, match, bytes: serialize(checkpoint) })
      .onConflict((conflict) =>
        conflict.columns(['room', 'match']).doUpdateSet((eb) => ({ bytes: eb.ref('excluded.bytes') })),
      )
      .execute();
  }
  const needed = end === 'forget' ? [] : record?.matches;
  if (needed) {
    for (const table of PROGRESS)
      await db
        .deleteFrom(table)
        .where('room', '=', code)
        .where('match', 'not in', ['', ...needed])
        .execute();
  }
  if (end === 'forget') await db.deleteFrom('rooms').where('code', '=', code).execute();
  return true;
}

/** One transaction, which is safe to repeat. Resolves to the codes of the rooms that are no longer this owner's. */
export function store(db: Database, owner: string, writes: RoomWrite[]): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    const lost: string[] = [];
    for (const write of writes) {
      const isOwner = await storeRoom(trx, owner, write);
      if (!isOwner) lost.push(write.code);
      else for (const match of write.unfinished ?? []) await addUnfinished(trx, match);
      // People may have seen these results, whoever has the room now.
      for (const result of write.results) await addResult(trx, write.code, result, isOwner);
      if (!isOwner) continue;
      for (const report of write.evenings ?? []) await setEvening(trx, write.code, report);
      for (const result of write.results) await addToEvening(trx, result.evening, playedMatchOf(result));
    }
    return lost;
  });
}

/** The rooms that nobody runs, the longest waiting first. */
export const waitingRooms = (db: Database): Promise<Pick<Tables['rooms'], 'code' | 'changed_at'>[]> =>
  db.selectFrom('rooms').select(['code', 'changed_at']).where('owner', 'is', null).orderBy('changed_at').execute();

/** Forgets a room, unless somebody has come back to it since `changedAt`. */
export function closeWaitingRoom(db: Database, code: string, changedAt: number): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable('rooms')
      .set({ owner: '' })
      .where((eb) => eb.and({ code, changed_at: changedAt }))
      .where('owner', 'is', null)
      .executeTakeFirst();
    return numUpdatedRows > 0 && storeRoom(trx, '', { code, pages: [], results: [], end: 'forget' });
  });
}
