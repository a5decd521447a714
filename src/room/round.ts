// The matches that a room plays at once, and who is looking at which.

import { ChoiceError, type Design } from '../engine/settings.ts';
import { Allowance } from '../protocol/allowance.ts';
import type { Plan, UnfinishedMatch } from '../protocol/status.ts';
import { deal } from './dealing.ts';
import type { Member } from './roster.ts';
import type { RoomServices } from './services.ts';
import { type Progress, Sitting, type SittingRecord, type Terms } from './sitting.ts';

/** What setting up matches on a design may take of the thread that other rooms share, in milliseconds. */
const CUSTOM_SET_UPS = { perSecond: 100, burst: 2000 };

export class Round {
  /** Empty in the lobby. */
  sittings: Sitting[] = [];
  /** Counts the room's matches. */
  matches = 0;
  /** The last round's matches that were ended early, and those of them whose journals are yet to be stored. */
  unfinished: UnfinishedMatch[] = [];
  readonly unstored: Sitting[] = [];
  private readonly services: RoomServices;
  private readonly design: () => Design | undefined;
  /** Those who have chosen a table to watch. */
  private readonly watching = new Map<Member, Sitting>();
  private readonly setUps = new Allowance(CUSTOM_SET_UPS.perSecond, CUSTOM_SET_UPS.burst);

  constructor(services: RoomServices, design: () => Design | undefined) {
    this.services = services;
    this.design = design;
  }

  /** Someone is still at a match that is not over, and is not paused. */
  get isUnderWay(): boolean {
    return this.sittings.some(
      ({ table, people }) => table.phase !== 'over' && table.phase !== 'paused' && people.some(({ link }) => link),
    );
  }

  clear(): void {
    for (const sitting of this.sittings) this.close(sitting);
    this.unfinished = [];
  }

  /** Clears it, but keeps a replay of each match that was under way. */
  end(): void {
    const begun = this.sittings.filter(
      ({ table, terms, minutes, hasReplay }) =>
        table.phase !== 'over' && table.match.steps > 0 && !terms.isWarmUp && hasReplay && !minutes.isCatchingUp,
    );
    this.clear();
    this.unstored.push(...begun);
    this.unfinished = begun.map((sitting) => ({ ...sitting.summary(), replay: sitting.terms.id }));
  }

  /** Opens as many tables as these players need, or one of bots for none. Neighbours in the list sit together. */
  open(plan: Plan, players: readonly Member[], warmsUp: boolean): void {
    const seats = plan.choices.players;
    // With more people than seats, those who have waited longest play.
    const seated = plan.isOneTable ? players.toSorted((a, b) => a.lastMatch - b.lastMatch).slice(0, seats) : players;
    for (const people of seated.length ? deal(seated, seats) : [[]]) {
      const sitting = this.call(plan, warmsUp && people.some(({ knows }) => !knows.includes(plan.game)));
      // Those with a team choose first, so that it has room for them.
      const turnOf = ({ team }: Member): number => Number(team === undefined);
      for (const member of people.sort((a, b) => turnOf(a) - turnOf(b) || a.id - b.id)) sitting.seat(member);
      this.sittings.push(sitting);
    }
  }

  /** Replaces a warm-up with the real match, for the same people in the same seats. */
  begin(warmUp: Sitting): void {
    const sitting = this.call(warmUp.terms.plan, false);
    for (const member of warmUp.people) sitting.seat(member, warmUp.seatsOf(member)[0]);
    this.sittings[this.sittings.indexOf(warmUp)] = sitting;
    sitting.isHeld = warmUp.isHeld;
    warmUp.table.isCleared = true;
    for (const [member, watched] of this.watching) if (watched === warmUp) this.watching.set(member, sitting);
  }

  close(sitting: Sitting): void {
    sitting.table.isCleared = true;
    this.sittings = this.sittings.filter((each) => each !== sitting);
    for (const [member, watched] of this.watching) if (watched === sitting) this.watching.delete(member);
  }

  seatOf(member: Member): Sitting | undefined {
    return this.sittings.find(({ sitters }) => sitters.includes(member));
  }

  /** The table that a member plays at or watches. */
  shownTo(member: Member): Sitting | undefined {
    return this.watching.get(member) ?? this.seatOf(member) ?? this.sittings[0];
  }

  /** A bot minds the seat of a player who looks at another table. */
  watch(member: Member, sitting: Sitting): void {
    const shown = this.shownTo(member);
    if (shown !== sitting && member.link) shown?.table.unfollow(member.link);
    this.watching.set(member, sitting);
  }

  /** Gives a latecomer the seat that he left, or a bot's: at the `wanted` table, or else where there are fewest people. */
  seat(member: Member, wanted?: Sitting): void {
    if (this.seatOf(member)) return;
    const open = this.sittings.filter(({ hasRoom }) => hasRoom).sort((a, b) => a.people.length - b.people.length);
    const choices = [...open.filter((each) => each === wanted), ...open];
    const sitting =
      open.find((each) => each.formerSeatOf(member) !== undefined) ??
      choices.find((each) => each.lateSeatFor(member) !== undefined) ??
      choices[0];
    if (!sitting) return;
    for (const { latecomers } of this.sittings) latecomers.delete(member);
    this.watch(member, sitting);
    sitting.admit(member);
  }

  /** The match gets a new number, so that pages start its picture afresh. */
  restore(record: SittingRecord, progress: Progress, members: readonly Member[]): void {
    const { id, plan, seed, secret, isWarmUp } = record;
    const sitting = this.sittingOn({ id, plan, seed, secret, isWarmUp });
    sitting.restore(record, progress, members, this.services.now);
    this.sittings.push(sitting);
  }

  private call(plan: Plan, isWarmUp: boolean): Sitting {
    const { drawToken, drawSeed, drawSecret } = this.services;
    return this.sittingOn({ id: drawToken(), plan, seed: drawSeed(), secret: drawSecret?.(), isWarmUp });
  }

  private sittingOn(terms: Terms): Sitting {
    const { now, isShared } = this.services;
    const startedAt = now();
    const isMetered = isShared && terms.plan.isCustom;
    if (isMetered && !this.setUps.take(startedAt, 0))
      throw new ChoiceError('This map is slow to set up. Wait a moment, or play it at fewer tables.');
    const sitting = new Sitting(++this.matches, terms, this.design(), this.services);
    if (isMetered) this.setUps.charge(now() - startedAt);
    return sitting;
  }
}
