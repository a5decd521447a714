// Solo matches in the history. They are stored in the browser first, and sent to the server where there is one, so that
// they follow a profile to other devices and outlast the browser's storage.
import type { PlayedMatch } from '../../history/match.ts';
import { withDatabase } from '../../kit/database.ts';
import { ApiError, request } from '../api.ts';
import { hasServer } from '../base.ts';
import { ownProfile, profiles, requireOwnProfile } from '../profile/profiles.ts';
import { deleteDailyScores } from '../solo/challenge-records.ts';
import { deleteSoloResults, listSoloResults, type SoloResult, soloReplay, soloResult } from '../solo/results.ts';

type SentStore = 'sentResults' | 'sentReplays';

/** Stands for the browser's own profile before there is one. */
export const NO_PROFILE = 'own';

/** Stands for a profile whose history was deleted, in a match that others at the screen still have. */
const DELETED = 'deleted';

/** Someone who had no profile when he played, or has lost it since, is taken for the browser's owner. */
function withProfiles(result: SoloResult): PlayedMatch {
  const own = ownProfile.peek()?.id ?? NO_PROFILE;
  const held = result.players.map(({ profile }) => profiles.peek().find(({ id }) => id === profile)?.id);
  const unknown = result.players.findIndex(({ isBot, profile }, seat) => !isBot && !held[seat] && profile !== DELETED);
  if (unknown >= 0 && !held.includes(own)) held[unknown] = own;
  return { ...result, players: result.players.map((player, seat) => ({ ...player, profile: held[seat] })) };
}

const playersOf = ({ players }: PlayedMatch): Set<string> => new Set(players.flatMap(({ profile }) => profile ?? []));

/** The latest comes first. */
export const localMatchesOf = async (profile: string): Promise<PlayedMatch[]> =>
  (await listSoloResults()).map(withProfiles).filter((match) => playersOf(match).has(profile));

export const localReplayIds = async (): Promise<Set<unknown>> =>
  new Set(await withDatabase((database) => database.getAllKeys('soloReplays')).catch(() => []));

/** A match that others at this screen played in stays for them. */
export async function deleteLocalHistory(profile: string): Promise<void> {
  // Storage that is blocked holds nothing to delete.
  await deleteDailyScores((score) => (score.profile || (ownProfile.peek()?.id ?? NO_PROFILE)) === profile).catch(
    () => {},
  );
  const matches = await localMatchesOf(profile).catch(() => []);
  const alone = matches.filter((match) => playersOf(match).size === 1).map(({ id }) => id);
  if (alone.length) await deleteSoloResults(alone);
  for (const match of matches.filter((each) => playersOf(each).size > 1)) {
    const players = match.players.map((player) =>
      player.isBot || (player.profile && player.profile !== profile) ? player : { ...player, profile: DELETED },
    );
    await withDatabase((database) => database.put('soloResults', { ...match, players }));
  }
}

/** Oldest first, since each rating follows from the last. It stops at a fault that may pass, to go on next time. */
async function sendAll(store: SentStore, send: (match: PlayedMatch) => Promise<unknown>): Promise<void> {
  const [all, sent] = await withDatabase((database) =>
    Promise.all(['soloResults', store].map((name) => database.getAllKeys(name))),
  );
  const known = new Set(sent);
  const unsent = await Promise.all(all!.filter((id) => !known.has(id)).map((id) => soloResult(id as string)));
  if (unsent.length) await requireOwnProfile();
  for (const result of unsent.filter((each) => each !== undefined).sort((a, b) => a.endedAt - b.endedAt)) {
    await send(withProfiles(result)).catch((error: unknown) => {
      if (!(error instanceof ApiError && [400, 404, 413].includes(error.status))) throw error;
    });
    await withDatabase((database) => database.put(store, { format: 1, id: result.id }));
  }
}

async function sendResult(match: PlayedMatch): Promise<void> {
  for (const profile of playersOf(match)) await request('POST', `profiles/${profile}/solo`, match);
}

async function sendReplay(match: PlayedMatch): Promise<void> {
  const bytes = await soloReplay(match.id);
  if (bytes)
    for (const profile of playersOf(match)) await request('POST', `profiles/${profile}/solo/${match.id}`, bytes);
}

let results: Promise<boolean> = Promise.resolve(true);
let replays: Promise<unknown> = results;

/** Resolves to whether the server has every result. Their replays follow in the background. */
export function sendSoloResults(): Promise<boolean> {
  if (!hasServer) return Promise.resolve(false);
  results = results.then(() =>
    sendAll('sentResults', sendResult).then(
      () => true,
      (error: unknown) => !(error instanceof ApiError),
    ),
  );
  replays = Promise.all([results, replays])
    .then(([isSent]) => (isSent ? sendAll('sentReplays', sendReplay) : undefined))
    .catch(() => {});
  return results;
}
