// The day's best score goes to the server, as the inputs of its match. One that cannot be sent waits for the next visit.
import { toBase64 } from '@exodus/bytes/base64.js';
import { transact } from '../../kit/transaction.ts';
import type { DailyTable } from '../../protocol/daily.ts';
import { dateOf, isCurrent } from '../../registry/challenges.ts';
import { ApiError, request, requestJson } from '../api.ts';
import { hasServer } from '../base.ts';
import { ownProfile, requireOwnProfile } from '../profile/profiles.ts';
import { DAILY_STORE, type DailyScore, dailyScores, deleteDailyScores } from '../solo/challenge-records.ts';

const REFUSED_FOR_GOOD = [400, 403, 404, 413, 422];

/** By the player's own clock, so that a new challenge comes at his midnight. */
export function today(): string {
  const now = new Date();
  return dateOf(Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / 86_400_000));
}

/** A score that was refused is forgotten, so that a lesser one can still reach the table. */
async function send({ proof, ...sent }: DailyScore): Promise<void> {
  const { game, date, profile } = sent;
  const key = [game, date, profile];
  const body = { ...proof, pages: proof!.pages.map((page) => toBase64(page)) };
  const refusal = await request(
    'POST',
    `profiles/${profile || (await requireOwnProfile()).id}/daily/${game}/${date}`,
    body,
  ).then(
    () => undefined,
    (error: ApiError) =>
      REFUSED_FOR_GOOD.includes(error.status)
        ? error
        : Promise.reject(new Error(`${error.message} Your score is kept, to be sent later.`)),
  );
  await transact([DAILY_STORE], async (transaction) => {
    const store = transaction.objectStore(DAILY_STORE);
    if ((await store.get(key))?.merit === sent.merit) await (refusal ? store.delete(key) : store.put(sent));
  });
  if (refusal) throw new ApiError(`Your score was not taken. ${refusal.message}`, refusal.status);
}

export interface Standing {
  /** Of the browser's own profile. */
  best?: number;
  table?: DailyTable;
  /** Why the table, or the player's score in it, is missing. */
  fault?: string;
}

/** Forgets the days that are over, sends the game's scores that are waiting, and then reads the table. */
export async function standingIn(game: string, date: string): Promise<Standing> {
  const standing: Standing = {};
  const note = ({ message }: Error): undefined => {
    standing.fault ??= message;
  };
  await deleteDailyScores((score) => !isCurrent(score.date, Date.now())).catch(() => {});
  if (hasServer) {
    for (const score of await dailyScores(game)) if (score.proof) await send(score).catch(note);
    standing.table = await requestJson<DailyTable>('GET', `daily/${game}/${date}`).catch(note);
  }
  const own = (await dailyScores(game)).filter(
    (score) => score.date === date && ['', ownProfile.peek()?.id].includes(score.profile),
  );
  return { ...standing, best: own.sort((a, b) => b.merit - a.merit)[0]?.score };
}
