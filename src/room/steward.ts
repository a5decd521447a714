// Keeps each table going, counts its result once, and ends one that fails or costs too much without harm to the rest.

import { ChoiceError } from '../engine/settings.ts';
import { Allowance } from '../protocol/allowance.ts';
import type { Evening } from './evening.ts';
import { tell } from './newsletter.ts';
import type { Member } from './roster.ts';
import type { Kept, Scribe } from './scribe.ts';
import type { RoomServices } from './services.ts';
import type { Sitting } from './sitting.ts';
import { fitToGames } from './upgrade.ts';

/** What a room's matches on a design may take of the thread that other rooms share, in milliseconds. */
const CUSTOM_WORK = { perSecond: 250, burst: 3000 };

const FAULT = 'Sorry: something went wrong inside the match, and it had to end.';
const UPGRADE = "Sorry: the game's rules were upgraded during your match, so it had to end.";

export class Steward {
  private readonly evening: Evening;
  private readonly scribe: Scribe;
  private readonly services: RoomServices;
  private readonly customWork = new Allowance(CUSTOM_WORK.perSecond, CUSTOM_WORK.burst);
  /** What each member is yet to hear about a match that could not be brought back. */
  private readonly untold = new Map<number | null, string>();

  constructor(evening: Evening, scribe: Scribe, services: RoomServices) {
    this.evening = evening;
    this.scribe = scribe;
    this.services = services;
  }

  advance(): void {
    for (const sitting of this.evening.round.sittings) {
      try {
        this.tend(sitting);
      } catch (error) {
        this.abandon(sitting, error);
      }
    }
  }

  /** Without a sitting, it was the setting up of one that failed. */
  abandon(sitting: Sitting | undefined, error: unknown): void {
    if (error instanceof ChoiceError) {
      this.close(sitting, error.message);
      return;
    }
    const { plan = this.evening.plan, seed = 0, secret } = sitting?.terms ?? {};
    this.services.reportFault(error, { plan, seed, secret });
    this.close(sitting, FAULT);
  }

  /** A journal means nothing under other rules. Such a match goes on from its checkpoint, and without one is dropped. */
  restore(kept: Kept): void {
    const { evening, services } = this;
    const { record, design, journals, checkpoints } = fitToGames(kept, services.games);
    evening.programme.design = design;
    evening.restore(record, services.now());
    for (const sitting of record.sittings) {
      const drop = (text: string): void => {
        if (!sitting.isCounted) for (const id of sitting.sitters) this.untold.set(id, text);
      };
      const progress = { pages: journals.get(sitting.id) ?? [], checkpoint: checkpoints?.get(sitting.id) };
      const rulesVersion = services.games.get(sitting.plan.game)?.game.rulesVersion ?? -1;
      const startsAfresh = sitting.isWarmUp || sitting.phase === 'gathering';
      const mayUpgrade = !sitting.isCounted && (progress.checkpoint !== undefined || startsAfresh);
      try {
        if (rulesVersion === sitting.rulesVersion || (rulesVersion > sitting.rulesVersion && mayUpgrade))
          evening.round.restore(sitting, progress, evening.roster.members);
        else drop(UPGRADE);
      } catch (error) {
        services.reportFault(error, { plan: sitting.plan, seed: sitting.seed, secret: sitting.secret });
        drop(FAULT);
      }
    }
  }

  greet({ id, link }: Member): void {
    const text = this.untold.get(id);
    this.untold.delete(id);
    if (text) tell(link!, { type: 'notice', text });
  }

  private tend(sitting: Sitting): void {
    const { evening, scribe, services } = this;
    const { table, terms, gathering } = sitting;
    const isMetered = terms.plan.isCustom && services.isShared && table.phase === 'playing';
    const startedAt = isMetered ? services.now() : 0;
    const isForWatchers = table.isFollowed && sitting.sitters.every((sitter) => !sitter);
    table.keepsOthersWaiting =
      isForWatchers || evening.round.sittings.some((other) => other !== sitting && other.isAttended);
    if (sitting.seatLatecomers(evening.roster)) scribe.note();
    if (sitting.advance(evening.roster.members)) {
      evening.round.begin(sitting);
      scribe.note();
    } else if (table.match.outcome && !sitting.isCounted) {
      evening.count(sitting);
      scribe.noteResult(sitting);
    } else if (isMetered && !this.customWork.take(services.now(), services.now() - startedAt))
      this.close(sitting, 'This map or these rules ask more than the server can give, so the match had to end.');
    else if (sitting.minutes.isFull && !sitting.isCounted)
      this.close(sitting, 'This match has gone on for too long to be kept, so it had to end.');
    else if (gathering !== sitting.gathering) scribe.note();
  }

  private close(sitting: Sitting | undefined, text: string): void {
    const { roster, round } = this.evening;
    for (const member of roster.connected) {
      if (!sitting || round.shownTo(member) === sitting) tell(member.link!, { type: 'notice', text });
    }
    if (sitting) round.close(sitting);
    this.scribe.note();
  }
}
