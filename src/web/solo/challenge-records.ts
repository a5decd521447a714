// What a finished challenge leaves in the browser's database: its stars, or the day's best score with its proof.
import * as z from 'zod';
import { meritOf, scoreFor, starsFor } from '../../engine/challenge.ts';
import type { Game, Outcome } from '../../engine/game.ts';
import { withDefaults } from '../../engine/settings.ts';
import { withDatabase } from '../../kit/database.ts';
import { type Transaction, transact } from '../../kit/transaction.ts';
import type { DailyProof } from '../../protocol/daily.ts';
import type { MatchPlan } from '../../protocol/status.ts';
import type { AnyChallenge } from '../../registry/challenges.ts';
import { addSolved } from './solved.ts';

export const DAILY_STORE = 'dailyScores';

const dailySchema = z.object({
  format: z.literal(1),
  game: z.string(),
  date: z.string(),
  /** Empty if the browser had none yet, and then it counts for the browser's own. */
  profile: z.string(),
  score: z.number(),
  merit: z.number(),
  /** Until the server has taken it. */
  proof: z.custom<DailyProof>().optional(),
});

export type DailyScore = z.output<typeof dailySchema>;

/** Each star is stored as a solved map, so that it follows a profile to other devices and is never lost in a merge. */
const starMark = (challenge: string, star: number): string => `star-${star}-${challenge}`;

export const starsAmong = (solved: readonly string[], challenge: string): number =>
  [1, 2, 3].filter((star) => solved.includes(starMark(challenge, star))).length;

/** A match counts only if one person played it, in the first seat, with none of its options changed. */
export function isPlayedAsSet(
  game: Game,
  challenge: AnyChallenge,
  plan: MatchPlan,
  isPerson: readonly boolean[],
): boolean {
  const { mode, players } = withDefaults(game, challenge);
  const { choices } = plan;
  const isSame =
    plan.isCustom && plan.level === challenge.level && choices.mode === mode && choices.players === players;
  return isSame && !Object.keys(choices.tuning).length && isPerson.lastIndexOf(true) === 0;
}

export interface Earned {
  game: string;
  profile: string;
  challenge: AnyChallenge;
  outcome: Outcome;
  proof: DailyProof | undefined;
}

export async function addEarned(
  transaction: Transaction,
  { game, profile, challenge, outcome, proof }: Earned,
): Promise<void> {
  if ('stars' in challenge) {
    for (let star = starsFor(challenge, outcome); star > 0; star--)
      await addSolved(transaction, game, starMark(challenge.id, star));
    return;
  }
  const [store, score, { date }] = [transaction.objectStore(DAILY_STORE), scoreFor(challenge, outcome), challenge];
  if (score === undefined) return;
  const [best, merit] = [dailySchema.safeParse(await store.get([game, date, profile])).data, meritOf(challenge, score)];
  if (!best || merit > best.merit)
    await store.put({ format: 1, game, date, profile, score, merit, proof } satisfies DailyScore);
}

/** There are none where storage is blocked. */
export const dailyScores = (game: string): Promise<DailyScore[]> =>
  withDatabase((database) => database.getAll(DAILY_STORE, IDBKeyRange.bound([game], [game, []]))).then(
    (stored) => stored.flatMap((each) => dailySchema.safeParse(each).data ?? []),
    () => [],
  );

export const deleteDailyScores = (isDeleted: (score: DailyScore) => boolean): Promise<void> =>
  transact([DAILY_STORE], async (transaction) => {
    for await (const cursor of transaction.objectStore(DAILY_STORE)) if (isDeleted(cursor.value)) await cursor.delete();
  });
