// What the server's background threads do besides thinking for bots. None of it is in a hurry.
import { setPriority } from 'node:os';
import { listingOf } from '../registry/catalog.ts';
import type { MatchLog } from '../replay/log.ts';
import { makeReplay } from '../replay/make.ts';
import { openReplay } from '../replay/playback.ts';

// Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') setPriority(10);

export const make = async (log: MatchLog): Promise<Uint8Array> =>
  makeReplay(await listingOf(log.game).loadRules(), log);

/** Rejects if the bytes are not the replay of a game that is known here. */
export async function check(bytes: Uint8Array): Promise<void> {
  await openReplay(bytes, 'The file');
}
