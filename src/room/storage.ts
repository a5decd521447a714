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
  /** How long it was played for. */
  seconds: number;
  /** False if its rules changed on the way, so that its journal no longer leads to its end. */
  hasReplay: boolean;
  /** The id of the evening that it belongs to. */
  evening: string;
  /** What history needs besides. */
  details: Pick<PlayedMatch, 'isCustom' | 'sharesDevice' | 'players'>;
}

/** One write. It is stored in one transaction, so a result is never stored without its points on the scoreboard. */
export interface Entry {
  /** A RoomRecord as JSON, with the ids of its matches. The journals of any others are no longer needed. */
  record?: { json: string; matches: string[] };
  design?: Design;
  /** The evenings whose standings or attendees have changed. */
  evenings?: EveningReport[];
  pages: { match: string; index: number; bytes: Uint8Array }[];
  /** Only where the room's services ask for them. */
  checkpoints?: { match: string; checkpoint: Checkpoint }[];
  results: Result[];
  /** Matches that were ended early. They have a replay, but no result. */
  unfinished?: Pick<Result, 'id' | 'log'>[];
  /** Nobody is waiting for it, so storage may delay it to batch it with others. */
  isRoutine?: boolean;
}

/** Stores entries in order. Calls `onStored` when this one is stored, or when storage is known to be down. */
export type Persist = (entry: Entry, onStored: () => void) => void;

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
