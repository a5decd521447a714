// Hands what happens in a room to whatever stores it. A move or a result is told to nobody until it is stored.

import type { Outcome } from '../engine/game.ts';
import type { Design } from '../engine/settings.ts';
import type { EveningReport } from '../history/evening.ts';
import type { PlayedMatch } from '../history/match.ts';
import type { MatchLog } from '../replay/log.ts';
import type { Checkpoint, Page } from './input-log.ts';
import type { Party, RoomRecord } from './party.ts';
import type { RoomMatch } from './room-match.ts';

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

function resultOf(roomMatch: RoomMatch, evening: string): Result {
  const { terms, table, hasReplay } = roomMatch;
  const { id, plan } = terms;
  const log = roomMatch.log();
  const players = log.players.map((player, seat) => {
    const member = roomMatch.sitters[seat];
    return { ...player, member: member?.id, profile: member?.profiles?.[0], look: member?.look };
  });
  const details = { isCustom: plan.isCustom, sharesDevice: plan.sharesDevice, players };
  return { id, outcome: table.match.outcome!, log, seconds: table.duration, hasReplay, evening, details };
}

export function playedMatchOf({ id, outcome, log, details }: Result): PlayedMatch {
  const { game, config, mapName, endedAt = Date.now() } = log;
  return { id, endedAt, game, mode: config.mode, mapName, outcome, ...details };
}

export class RoomPersister {
  private readonly party: Party;
  private readonly keep: Keep;
  private isChanged = true;
  private results: RoomMatch[] = [];
  private resultsInFlight = 0;
  private design: Design | undefined;
  /** The party's last report, as JSON. */
  private reported: string | undefined;

  constructor(party: Party, keep: Keep) {
    this.party = party;
    this.keep = keep;
    this.design = party.schedule.design;
  }

  get hasUnstoredResult(): boolean {
    return this.resultsInFlight > 0;
  }

  /** The room's record is out of date. */
  note(): void {
    this.isChanged = true;
  }

  noteResult(roomMatch: RoomMatch): void {
    this.results.push(roomMatch);
    this.note();
  }

  /** Sends whatever is due, and returns whether any of it was news. `isLast` cuts the journals at this very tick. */
  write(isLast = false): boolean {
    const { party } = this;
    const { roomMatches } = party.round;
    const pages: (Page & { match: string })[] = [];
    const checkpoints: Entry['checkpoints'] = [];
    for (const { inputLog, terms } of roomMatches) {
      const page = inputLog.cut(isLast);
      if (page) pages.push({ match: terms.id, ...page });
      const checkpoint = inputLog.checkpoint(isLast);
      if (checkpoint) checkpoints.push({ match: terms.id, checkpoint });
    }
    if (!pages.length && !checkpoints.length && !this.isChanged) return false;
    const isRoutine = !this.isChanged && pages.every((page) => page.isRoutine);
    const entry: Entry = {
      isRoutine,
      pages: pages.map(({ match, index, bytes }) => ({ match, index, bytes })),
      results: this.results.splice(0).map((each) => resultOf(each, party.played!.id)),
    };
    if (checkpoints.length) entry.checkpoints = checkpoints;
    if (this.isChanged)
      entry.record = { json: JSON.stringify(party.save()), matches: roomMatches.map(({ terms }) => terms.id) };
    const report = this.isChanged ? party.report() : undefined;
    if (report && JSON.stringify(report) !== this.reported) {
      entry.evenings = [report];
      this.reported = JSON.stringify(report);
    }
    if (this.design !== party.schedule.design) entry.design = party.schedule.design;
    this.design = party.schedule.design;
    this.isChanged = false;
    const unfinished = party.round.unstored.splice(0).map((roomMatch) => {
      roomMatch.inputLog.cut(true);
      return { id: roomMatch.terms.id, log: roomMatch.log() };
    });
    if (unfinished.length) entry.unfinished = unfinished;
    const length = entry.results.length + unfinished.length;
    this.resultsInFlight += length;
    this.keep(entry, () => {
      this.resultsInFlight -= length;
      for (const { onStored } of pages) onStored();
    });
    return !isRoutine;
  }
}
