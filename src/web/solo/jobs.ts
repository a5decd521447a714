// What a solo worker can be started for.

import type { MatchLog } from '../../replay/log.ts';
import { manifestOf } from '../registry.ts';
import { type FromRoom, openSoloRoom, type SoloCall, type ToRoom } from './solo-room.ts';

export type Job = { room: SoloCall } | { replay: MatchLog };
export type FromJob = FromRoom | { type: 'replay'; bytes: Uint8Array | undefined };

async function replayFrom(log: MatchLog): Promise<Uint8Array | undefined> {
  const [game, { makeReplay }] = await Promise.all([manifestOf(log.game).loadRules(), import('../../replay/make.ts')]);
  try {
    return makeReplay(game, log);
  } catch {
    // The rules have changed since, or the match is too long for the format.
    return undefined;
  }
}

/** Gives the function that takes the page's messages. */
export async function startJob(job: Job, post: (message: FromJob) => void): Promise<(message: ToRoom) => void> {
  if ('room' in job) return openSoloRoom(job.room, post);
  post({ type: 'replay', bytes: await replayFrom(job.replay) });
  return () => {};
}
