// Finished matches and their replays.
import { sql } from 'kysely';
import type { Outcome } from '../../../engine/game.ts';
import { join, split } from '../../../replay/container.ts';
import type { MatchLog } from '../../../replay/log.ts';
import type { Result } from '../../../room/storage.ts';
import { fromBlob, toBlob } from '../open.ts';
import type { Database } from '../schema.ts';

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

/** A result that is already there stays, unless the room's owner has a different one, which is what its scoreboard counted. */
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

/** Stores a match that has no result. Retention treats it as an upload. */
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
export async function results(db: Database, max: number): Promise<StoredResult[]> {
  const query = db.selectFrom('matches').select('result').where('result', 'is not', null);
  const rows = await query.orderBy('ended_at', 'desc').limit(max).execute();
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

/** Replaces a match's log with its replay. Undefined means that no replay can be made from it. */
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

/** Matches that have no replay yet, as after a crash or while space was short. */
export async function withoutReplay(db: Database): Promise<string[]> {
  const query = db.selectFrom('matches').select('id').where('log', 'is not', null);
  return (await query.limit(100).execute()).map(({ id }) => id);
}
