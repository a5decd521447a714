// Each profile's history: the evenings that it was at, its solo matches, and its record in each game.
import { sql } from 'kysely';
import type { EveningReport, StoredEvening } from '../../../history/evening.ts';
import { type ListedMatch, listed, type PlayedMatch } from '../../../history/match.ts';
import type { Cursor, HistoryEntry, HistoryPage, ListedEvening, WholeEvening } from '../../../history/pages.ts';
import { type GameRecord, profilesIn, recordsAfter } from '../../../history/record.ts';
import type { Database } from '../schema.ts';
import { addUpload, type StoredResult } from './matches.ts';

/** Call it in a transaction. Each row is written before it is read, which locks it against other processes. */
async function addToRecords(db: Database, match: PlayedMatch, profiles = profilesIn(match)): Promise<void> {
  const { game } = match;
  const before = new Map<string, GameRecord>();
  for (const profile of profiles.toSorted()) {
    const { record } = await db
      .insertInto('records')
      .values({ profile, game, record: null })
      .onConflict((conflict) => conflict.columns(['profile', 'game']).doUpdateSet({ game }))
      .returning('record')
      .executeTakeFirstOrThrow();
    if (record) before.set(profile, JSON.parse(record) as GameRecord);
  }
  for (const [profile, record] of recordsAfter(match, before)) {
    if (!profiles.includes(profile)) continue;
    await db
      .updateTable('records')
      .set({ record: JSON.stringify(record) })
      .where((eb) => eb.and({ profile, game }))
      .execute();
  }
}

/** Files a stored result under its evening, and counts it for its players. Safe to repeat. */
export async function addToEvening(db: Database, evening: string, match: PlayedMatch): Promise<void> {
  const { numUpdatedRows: isNew } = await db
    .updateTable('matches')
    .set({ evening })
    .where('id', '=', match.id)
    .where('evening', 'is', null)
    .executeTakeFirst();
  if (!isNew) return;
  await addToRecords(db, match);
  for (const { profile, member } of match.players) {
    if (!profile) continue;
    // Someone who deleted this evening from his history gets it back by playing in it again.
    await db
      .updateTable('history')
      .set({ member })
      .where((eb) => eb.and({ profile, id: evening }))
      .where('member', 'is', null)
      .where('solo', 'is', null)
      .execute();
  }
}

export async function setEvening(db: Database, room: string, { attendees, ...rest }: EveningReport): Promise<void> {
  const summary = JSON.stringify(rest);
  const { started_at: at } = await db
    .insertInto('evenings')
    .values({ id: rest.id, room, started_at: Date.now(), summary })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ summary }))
    .returning('started_at')
    .executeTakeFirstOrThrow();
  for (const { profile, member, finalView } of attendees) {
    const view = { final_view: finalView ? JSON.stringify(finalView) : null };
    const unlessDeleted = sql<number>`case when history.member is not null then excluded.member end`;
    await db
      .insertInto('history')
      .values({ profile, id: rest.id, at, member, ...view })
      .onConflict((conflict) => conflict.columns(['profile', 'id']).doUpdateSet({ member: unlessDeleted, ...view }))
      .execute();
  }
}

/** Safe to repeat. It counts for this profile alone, so that another player's deleted history stays deleted. */
export function addSolo(db: Database, profile: string, match: PlayedMatch): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { numInsertedOrUpdatedRows: isNew } = await trx
      .insertInto('history')
      .values({ profile, id: match.id, at: match.endedAt, solo: JSON.stringify(listed(match, profile)) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (isNew && profilesIn(match).includes(profile)) await addToRecords(trx, match, [profile]);
  });
}

/** Returns whether that profile has such a match. A second replay for it is dropped. */
export function addSoloReplay(
  db: Database,
  { profile, id, replay }: { profile: string; id: string; replay: string },
  bytes: Uint8Array,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const row = await trx
      .updateTable('history')
      .set({ replay: sql`coalesce(replay, ${replay})` })
      .where((eb) => eb.and({ profile, id }))
      .where('solo', 'is not', null)
      .returning('replay')
      .executeTakeFirst();
    if (row?.replay === replay) await addUpload(trx, replay, bytes);
    return row !== undefined;
  });
}

interface EveningRow {
  summary: string | null;
  final_view: string | null;
  room: string | null;
  at: number;
  member: number | null;
}

/** `members` are all the ids that this person has had there, with that of his row first. */
function readEvening(row: EveningRow): { evening: ListedEvening; members: number[]; matchIds?: string[] } {
  const { mergedRows = [], matchIds, ...summary } = JSON.parse(row.final_view ?? row.summary!) as StoredEvening;
  const members = mergedRows.find((ids) => ids.includes(row.member!)) ?? [row.member!];
  return { evening: { ...summary, room: row.room!, startedAt: row.at, member: members[0]! }, members, matchIds };
}

export async function historyOf(db: Database, profile: string, size: number, after?: Cursor): Promise<HistoryPage> {
  const rows = await db
    .selectFrom('history')
    .leftJoin('evenings', (join) => join.onRef('evenings.id', '=', 'history.id').on('solo', 'is', null))
    .leftJoin('matches', 'matches.id', 'history.replay')
    .select(['history.id', 'at', 'member', 'solo', 'room', 'summary', 'final_view', 'matches.id as replay'])
    .where('profile', '=', profile)
    .where((eb) => eb('member', 'is not', null).or('solo', 'is not', null))
    .$if(after !== undefined, (query) => query.where(sql<boolean>`(at, history.id) < (${after!.at}, ${after!.id})`))
    .orderBy('at', 'desc')
    .orderBy('history.id', 'desc')
    .limit(size + 1)
    .execute();
  const entries = rows.slice(0, size).map((row): HistoryEntry => {
    if (!row.solo) return { evening: readEvening(row).evening };
    return { solo: { ...(JSON.parse(row.solo) as ListedMatch), replay: row.replay ?? undefined } };
  });
  const last = rows.length > size ? rows[size - 1] : undefined;
  const records = after ? [] : await db.selectFrom('records').select('record').where('profile', '=', profile).execute();
  return {
    entries,
    next: last && { at: last.at, id: last.id },
    records: records.map(({ record }) => JSON.parse(record!) as GameRecord),
  };
}

const attendedBy = (db: Database, profiles: string[]) =>
  db
    .selectFrom('evenings')
    .innerJoin('history', 'history.id', 'evenings.id')
    .where('profile', 'in', ['', ...profiles])
    .where('member', 'is not', null);

/** The evening as seen by the first of these profiles that was at it. Undefined if none was. */
export async function eveningFor(db: Database, profiles: string[], id: string): Promise<WholeEvening | undefined> {
  const rows = await attendedBy(db, profiles)
    .select(['profile', 'summary', 'final_view', 'room', 'at', 'member'])
    .where('evenings.id', '=', id)
    .execute();
  const [row] = rows.sort((a, b) => profiles.indexOf(a.profile) - profiles.indexOf(b.profile));
  if (!row) return undefined;
  const { evening, members, matchIds } = readEvening(row);
  const matches = await db
    .selectFrom('matches')
    .select(['result', sql<number>`case when replay is null and log is null then 0 else 1 end`.as('hasReplay')])
    .where('evening', '=', id)
    .$if(row.final_view !== null, (query) => query.where('id', 'in', ['', ...(matchIds ?? [])]))
    .orderBy('ended_at')
    .execute();
  const results = matches.map(({ result, hasReplay }): ListedMatch => {
    const { id, game, mode, map, endedAt, players, outcome } = JSON.parse(result!) as StoredResult;
    const own = members.find((each) => players.some(({ member }) => member === each)) ?? evening.member;
    const seats = players.flatMap(({ member }, seat) => (member === own ? [seat] : []));
    const [seat, replay] = [seats.length === 1 ? seats[0] : undefined, hasReplay ? id : undefined];
    return { id, endedAt: Date.parse(endedAt), game, mode, mapName: map, players, outcome, seat, replay };
  });
  return { ...evening, results };
}

/** The id of the latest evening under this code that one of these profiles was at. */
export async function eveningIn(db: Database, profiles: string[], room: string): Promise<string | undefined> {
  const query = attendedBy(db, profiles).select('evenings.id').where('room', '=', room);
  return (await query.orderBy('started_at', 'desc').limit(1).executeTakeFirst())?.id;
}

/** Other people keep their histories. Evenings are only marked as deleted, so that a room does not add them again. */
export function deleteHistory(db: Database, profile: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const replays = trx.selectFrom('history').select('replay').where('profile', '=', profile);
    await trx.deleteFrom('matches').where('id', 'in', replays).execute();
    await trx.deleteFrom('history').where('profile', '=', profile).where('solo', 'is not', null).execute();
    await trx.updateTable('history').set({ member: null, final_view: null }).where('profile', '=', profile).execute();
    await trx.deleteFrom('records').where('profile', '=', profile).execute();
    await trx.deleteFrom('daily_scores').where('profile', '=', profile).execute();
  });
}
