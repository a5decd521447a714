// Each profile's best score in each daily challenge.
import { sql } from 'kysely';
import type { DailyTable } from '../../../protocol/daily.ts';
import type { Database, Tables } from '../schema.ts';

const TOP_ROWS = 20;

/** It is kept only if it is better than the profile's last. */
export async function addDailyScore(db: Database, row: Tables['daily_scores']): Promise<void> {
  await db
    .insertInto('daily_scores')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['game', 'day', 'profile']).doUpdateSet(row).where('daily_scores.merit', '<', row.merit),
    )
    .execute();
}

/** Of equal scores, the earlier is listed first. No profile's id is given out. */
export async function dailyTable(db: Database, game: string, day: string, own = ''): Promise<DailyTable> {
  const { rows } = await sql<DailyTable['rows'][number] & { profile: string; players: number }>`select * from (
    select profile, score, coalesce(name, '') as name, coalesce(look, 0) as look, count(*) over () as players,
      rank() over (order by merit desc) as place, row_number() over (order by merit desc, at, profile) as line
    from daily_scores left join profiles on profiles.id = profile where game = ${game} and day = ${day}
  ) as ranked where line <= ${TOP_ROWS} or profile = ${own} order by line`.execute(db);
  return {
    rows: rows.map(({ place, name, look, score, profile }) => ({
      place,
      name,
      look,
      score,
      isOwn: profile === own,
    })),
    players: rows[0]?.players ?? 0,
  };
}

export const dailyScoresOf = (db: Database, profile: string): Promise<{ game: string; day: string; score: number }[]> =>
  db.selectFrom('daily_scores').select(['game', 'day', 'score']).where('profile', '=', profile).orderBy('at').execute();
