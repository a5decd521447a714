// Keeps each table going, counts its result once, and ends one that fails or costs too much without harm to the rest.

import { ChoiceError } from '../engine/settings.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import type { Party } from './party.ts';
import type { RoomPersister, StoredRoom } from './persister.ts';
import type { RoomMatch } from './room-match.ts';
import type { Member } from './roster.ts';
import type { RoomServices } from './services.ts';
import { tell } from './status-broadcaster.ts';
import { fitToGames } from './upgrade.ts';

/** What a room's matches on a design may take of the thread that other rooms share, in milliseconds. */
const CUSTOM_WORK = { perSecond: 250, burst: 3000 };

const FAULT = 'Sorry: something went wrong inside the match, and it had to end.';
const UPGRADE = "Sorry: the game's rules were upgraded during your match, so it had to end.";

export class MatchSupervisor {
  private readonly party: Party;
  private readonly persister: RoomPersister;
  private readonly services: RoomServices;
  private readonly customWork = new TokenBucket(CUSTOM_WORK.perSecond, CUSTOM_WORK.burst);
  /** What each member is yet to hear about a match that could not be brought back. */
  private readonly untold = new Map<number | null, string>();

  constructor(party: Party, persister: RoomPersister, services: RoomServices) {
    this.party = party;
    this.persister = persister;
    this.services = services;
  }

  advance(): void {
    for (const roomMatch of this.party.round.roomMatches) {
      try {
        this.tend(roomMatch);
      } catch (error) {
        this.abandon(roomMatch, error);
      }
    }
  }

  /** Without a room match, it was the setting up of one that failed. */
  abandon(roomMatch: RoomMatch | undefined, error: unknown): void {
    if (error instanceof ChoiceError) {
      this.close(roomMatch, error.message);
      return;
    }
    const { plan = this.party.plan, seed = 0, secret } = roomMatch?.terms ?? {};
    this.services.reportFault(error, { plan, seed, secret });
    this.close(roomMatch, FAULT);
  }

  /** A journal means nothing under other rules. Such a match goes on from its checkpoint, and without one is dropped. */
  restore(kept: StoredRoom): void {
    const { party, services } = this;
    const { record, design, journals, checkpoints } = fitToGames(kept, services.games);
    party.schedule.design = design;
    party.restore(record, services.now());
    for (const roomMatch of record.sittings) {
      const drop = (text: string): void => {
        if (!roomMatch.isCounted) for (const id of roomMatch.sitters) this.untold.set(id, text);
      };
      const progress = { pages: journals.get(roomMatch.id) ?? [], checkpoint: checkpoints?.get(roomMatch.id) };
      const rulesVersion = services.games.get(roomMatch.plan.game)?.game.rulesVersion ?? -1;
      const startsAfresh = roomMatch.isWarmUp || roomMatch.phase === 'gathering';
      const mayUpgrade = !roomMatch.isCounted && (progress.checkpoint !== undefined || startsAfresh);
      try {
        if (rulesVersion === roomMatch.rulesVersion || (rulesVersion > roomMatch.rulesVersion && mayUpgrade))
          party.round.restore(roomMatch, progress, party.roster.members);
        else drop(UPGRADE);
      } catch (error) {
        services.reportFault(error, { plan: roomMatch.plan, seed: roomMatch.seed, secret: roomMatch.secret });
        drop(FAULT);
      }
    }
  }

  greet({ id, connection }: Member): void {
    const text = this.untold.get(id);
    this.untold.delete(id);
    if (text) tell(connection!, { type: 'notice', text });
  }

  private tend(roomMatch: RoomMatch): void {
    const { party, persister, services } = this;
    const { table, terms, readyCheck } = roomMatch;
    const isMetered = terms.plan.isCustom && services.isShared && table.phase === 'playing';
    const startedAt = isMetered ? services.now() : 0;
    const isForWatchers = table.isFollowed && roomMatch.sitters.every((sitter) => !sitter);
    table.keepsOthersWaiting =
      isForWatchers || party.round.roomMatches.some((other) => other !== roomMatch && other.isAttended);
    if (roomMatch.seatLatecomers(party.roster)) persister.note();
    if (roomMatch.advance(party.roster.members)) {
      party.round.begin(roomMatch);
      persister.note();
    } else if (table.match.outcome && !roomMatch.isCounted) {
      party.count(roomMatch);
      persister.noteResult(roomMatch);
    } else if (isMetered && !this.customWork.take(services.now(), services.now() - startedAt))
      this.close(roomMatch, 'This map or these rules ask more than the server can give, so the match had to end.');
    else if (roomMatch.inputLog.isFull && !roomMatch.isCounted)
      this.close(roomMatch, 'This match has gone on for too long to be kept, so it had to end.');
    else if (readyCheck !== roomMatch.readyCheck) persister.note();
  }

  private close(roomMatch: RoomMatch | undefined, text: string): void {
    const { roster, round } = this.party;
    for (const member of roster.connected) {
      if (!roomMatch || round.shownTo(member) === roomMatch) tell(member.connection!, { type: 'notice', text });
    }
    if (roomMatch) round.close(roomMatch);
    this.persister.note();
  }
}
