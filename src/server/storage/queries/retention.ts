// Removes what a host has asked not to keep: what is past an age, and what does not fit under a size.
// Profiles, records, ratings and synced items always stay.
import { type RawBuilder, sql } from 'kysely';
import { SHARE } from '../cap.ts';
import type { Database } from '../schema.ts';

/** How many of each were removed. `replays` lost only their replay, `uploads` have no result, and a daily score counts as a solo match. */
export type Removed = Record<'results' | 'replays' | 'uploads' | 'soloMatches' | 'evenings', number>;

/** In bytes. Synced items count as uploads, and `matches` includes the uploads. */
export type Usage = Record<'matches' | 'uploads' | 'history', number>;

const SYNCED_BYTES = sql`(select coalesce(sum(size), 0) from synced_items)`;

export async function usage(db: Database): Promise<Usage> {
  const { rows } = await sql<Usage>`select
    (select coalesce(sum(size), 0) from matches) + ${SYNCED_BYTES} as matches,
    (select coalesce(sum(size), 0) from matches where result is null) + ${SYNCED_BYTES} as uploads,
    (select coalesce(sum(length(solo)), 0) from history) +
      (select coalesce(sum(length(summary)), 0) from evenings) as history`.execute(db);
  return rows[0]!;
}

async function remove(
  db: Database,
  table: 'matches' | 'history' | 'evenings' | 'daily_scores',
  where: RawBuilder<unknown>,
): Promise<number> {
  return Number((await sql`delete from ${sql.table(table)} where ${where}`.execute(db)).numAffectedRows);
}

/** An evening is removed, also from each history, once none of its matches is left. */
async function removeEvenings(db: Database, where: RawBuilder<unknown>): Promise<number> {
  const hasNoMatches = sql`${where} and not exists (select 1 from matches where evening = evenings.id)`;
  await remove(db, 'history', sql`solo is null and id in (select id from evenings where ${hasNoMatches})`);
  return remove(db, 'evenings', hasNoMatches);
}

export function removeOlder(db: Database, before: number): Promise<Removed> {
  return db.transaction().execute(async (trx) => ({
    replays: 0,
    uploads: await remove(trx, 'matches', sql`result is null and ended_at < ${before}`),
    results: await remove(trx, 'matches', sql`ended_at < ${before}`),
    soloMatches:
      (await remove(trx, 'history', sql`solo is not null and at < ${before}`)) +
      (await remove(trx, 'daily_scores', sql`at < ${before}`)),
    evenings: await removeEvenings(trx, sql`started_at < ${before}`),
  }));
}

/** The oldest go first, and replays before their results. */
export function removeBeyond(db: Database, maxBytes: number): Promise<Removed> {
  const beyond = (bytes: number, among = sql`1 = 1`) => sql<boolean>`id in (select id from (
    select id, sum(size) over (order by ended_at desc, id) as total from matches where ${among}
  ) as newest_first where total + ${SYNCED_BYTES} > ${Math.floor(bytes)})`;
  const oldSolo = sql`(profile, id) in (select profile, id from (
    select profile, id, sum(length(solo)) over (order by at desc, id, profile) as total from history where solo is not null
  ) as newest_first where total > ${Math.floor(maxBytes * SHARE.solo)})`;
  const oldReplay = beyond(maxBytes * SHARE.replays, sql`replay is not null or log is not null`);
  const withoutReplay = { log: null, journal: null, replay: null, size: sql<number>`length(result)` };
  return db.transaction().execute(async (trx) => ({
    soloMatches: await remove(trx, 'history', oldSolo),
    uploads:
      (await remove(trx, 'matches', beyond(maxBytes * SHARE.uploads, sql`result is null`))) +
      (await remove(trx, 'matches', sql`result is null and ${oldReplay}`)),
    replays: Number(
      (await trx.updateTable('matches').set(withoutReplay).where(oldReplay).executeTakeFirst()).numUpdatedRows,
    ),
    results: await remove(trx, 'matches', beyond(maxBytes - (await usage(trx)).history)),
    evenings: await removeEvenings(trx, sql`1 = 1`),
  }));
}
