// What a room hands to storage, and what it gets back. A move or a result is sent to nobody until it is stored.

import type { Outcome } from '../engine/game.ts';
import type { Design } from '../engine/settings.ts';
import type { EveningReport } from '../history/evening.ts';
import type { PlayedMatch } from '../history/match.ts';
import type { MatchLog } from '../replay/log.ts';
import type { Checkpoint } from './input-log.ts';
import type { RoomRecord } from './party.ts';

export interface Result {
  id: string;
  outcome: Outcome;
  log: MatchLog;
  /** For how long it was played. */
  seconds: number;
  /** False if its rules changed on the way, so that its journal no longer leads to its end. */
  hasReplay: boolean;
  /** The id of the party that counted it. */
  evening: string;
  /** What history needs besides. */
  details: Pick<PlayedMatch, 'isCustom' | 'sharesDevice' | 'players'>;
}

/** To be stored whole or not at all, so that a result and its points on the scoreboard never part. */
export interface Entry {
  /** A RoomRecord as JSON, with the ids of its matches. The journals of any others are no longer needed. */
  record?: { json: string; matches: string[] };
  design?: Design;
  /** Those whose standings or people have changed. */
  evenings?: EveningReport[];
  pages: { match: string; index: number; bytes: Uint8Array }[];
  /** Only where the room's services ask for them. */
  checkpoints?: { match: string; checkpoint: Checkpoint }[];
  results: Result[];
  /** Matches that were ended early. They have a replay, but no result. */
  unfinished?: Pick<Result, 'id' | 'log'>[];
  /** Nobody waits for it, so it may wait a moment for others to be stored with. */
  isRoutine?: boolean;
}

/** Calls `onKept` when the entry is stored, or when storage is known to be out of order. Entries land in order. */
export type Keep = (entry: Entry, onStored: () => void) => void;

/** A room as storage gives it back. */
export interface StoredRoom {
  record: RoomRecord;
  design: Design | undefined;
  /** By match id. */
  journals: ReadonlyMap<string, Uint8Array[]>;
  /** By match id: the newest. */
  checkpoints?: ReadonlyMap<string, Checkpoint>;
}

export function playedMatchOf({ id, outcome, log, details }: Result): PlayedMatch {
  const { game, config, mapName, endedAt = Date.now() } = log;
  return { id, endedAt, game, mode: config.mode, mapName, outcome, ...details };
}
