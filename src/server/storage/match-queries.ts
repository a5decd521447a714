// Finished matches and their replays, and keeping them within their time and space.
import { sql } from 'kysely';
import { join, split } from '../../replay/container.ts';
import type { MatchLog } from '../../replay/log.ts';
import type { Result } from '../../room/scribe.ts';
import type { Outcome } from '../../sim/game.ts';
import { fromBlob, toBlob } from './open.ts';
import type { Database } from './schema.ts';

/** Of the cap. So uploads cannot push out the replays of matches, nor replays the results. */
const SHARE = { uploads: 0.25, replays: 0.9 };

/** What `rumpus results --json` lists. */
export interface StoredResult {
  format: 1;
  /** Also the id of its replay. */
  id: string;
  room: string;
  game: string;
  mode: string;
  map: string;
  endedAt: string;
  /** `member` is a person's id in the room. */
  players: { name: string; isBot: boolean; member?: number }[];
  outcome: Outcome;
}

/** A result that is already there stays, unless the room's owner has another: his is the one on its scoreboard. */
export async function addResult(
  db: Database,
  room: string,
  { id, outcome, log, hasReplay, details }: Result,
  isOwner = true,
): Promise<void> {
  const { pages, ...rest } = log;
  const { game, config, mapName: map, endedAt = Date.now() } = log;
  const players = details.players.map(({ name, isBot, member }) => ({ name, isBot, member }));
  const when = new Date(endedAt).toISOString();
  const result: StoredResult = { format: 1, id, room, game, mode: config.mode, map, endedAt: when, players, outcome };
  const row = {
    result: JSON.stringify(result),
    log: hasReplay ? JSON.stringify({ ...rest, endedAt }) : null,
    journal: hasReplay ? toBlob(join(pages)) : null,
  };
  const whole = {
    ...row,
    ended_at: endedAt,
    size: row.result.length + (row.log?.length ?? 0) + (row.journal?.length ?? 0),
    replay: null,
  };
  await db
    .insertInto('matches')
    .values({ id, ...whole })
    .onConflict((conflict) =>
      isOwner
        ? conflict.column('id').doUpdateSet(whole).where('matches.result', '!=', row.result)
        : conflict.doNothing(),
    )
    .execute();
}

/** With no result, it is kept as an upload is. */
export async function addUnfinished(
  db: Database,
  { id, log: { pages, ...rest } }: Pick<Result, 'id' | 'log'>,
): Promise<void> {
  const endedAt = Date.now();
  const [log, journal] = [JSON.stringify({ ...rest, endedAt }), toBlob(join(pages))];
  await db
    .insertInto('matches')
    .values({ id, ended_at: endedAt, size: log.length + journal.length, log, journal })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Newest first. */
export async function results(db: Database, most: number): Promise<StoredResult[]> {
  const query = db.selectFrom('matches').select('result').where('result', 'is not', null);
  const rows = await query.orderBy('ended_at', 'desc').limit(most).execute();
  return rows.map(({ result }) => JSON.parse(result!) as StoredResult);
}

/** The replay, or else the log that it is still to be made from. */
export async function replayOf(db: Database, id: string): Promise<Uint8Array | MatchLog | undefined> {
  const row = await db
    .selectFrom('matches')
    .select(['replay', 'log', 'journal'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (row?.replay) return fromBlob(row.replay);
  if (!row?.log) return undefined;
  return { ...(JSON.parse(row.log) as MatchLog), pages: split(fromBlob(row.journal!), Number.POSITIVE_INFINITY) };
}

/** Takes the place of the log. Without a replay, none can be made. */
export async function setReplay(db: Database, id: string, replay: Uint8Array | undefined): Promise<void> {
  await db
    .updateTable('matches')
    .set({ log: null, journal: null, replay: replay ? toBlob(replay) : null })
    .set('size', sql`coalesce(length(result), 0) + ${replay?.length ?? 0}`)
    .where('id', '=', id)
    .where('log', 'is not', null)
    .execute();
}

export async function addUpload(db: Database, id: string, replay: Uint8Array): Promise<void> {
  await db
    .insertInto('matches')
    .values({ id, ended_at: Date.now(), size: replay.length, replay: toBlob(replay) })
    .execute();
}

/** Matches that ended before then and have no replay yet, as after a crash. */
export async function unmade(db: Database, before: number): Promise<string[]> {
  const query = db.selectFrom('matches').select('id').where('log', 'is not', null).where('ended_at', '<', before);
  return (await query.limit(100).execute()).map(({ id }) => id);
}

/** Drops what is older than `before`, and then the oldest of what does not fit. */
export async function sweepMatches(db: Database, before: number, mostBytes: number): Promise<void> {
  const beyond = (bytes: number, among = sql`1 = 1`) => sql<boolean>`id in (select id from (
    select id, sum(size) over (order by ended_at desc, id) as total from matches where ${among}
  ) as newest_first where total > ${Math.floor(bytes)})`;
  await db.deleteFrom('matches').where('ended_at', '<', before).execute();
  await db
    .deleteFrom('matches')
    .where(beyond(mostBytes * SHARE.uploads, sql`result is null`))
    .execute();
  const oldReplay = beyond(mostBytes * SHARE.replays, sql`replay is not null or log is not null`);
  await db.deleteFrom('matches').where('result', 'is', null).where(oldReplay).execute();
  const bare = { log: null, journal: null, replay: null, size: sql<number>`length(result)` };
  await db.updateTable('matches').set(bare).where(oldReplay).execute();
  await db.deleteFrom('matches').where(beyond(mostBytes)).execute();
}
