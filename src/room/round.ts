// The matches that a room plays at once, and who is looking at which.

import { ChoiceError } from '../engine/choice-error.ts';
import type { Design } from '../engine/settings.ts';
import type { MatchPlan, UnfinishedMatch } from '../protocol/status.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { deal } from './dealing.ts';
import { type MatchSpec, RoomMatch, type RoomMatchRecord, type StoredProgress } from './room-match.ts';
import type { Member } from './roster.ts';
import type { RoomServices } from './services.ts';

/** How many milliseconds of a shared thread may go on setting up matches on a design. */
const CUSTOM_SET_UPS = { perSecond: 100, burst: 2000 };

export class Round {
  /** Empty in the lobby. */
  roomMatches: RoomMatch[] = [];
  /** Counts the room's matches. */
  matches = 0;
  /** The last round's matches that were ended early, and those of them whose journals are yet to be stored. */
  unfinished: UnfinishedMatch[] = [];
  readonly unstored: RoomMatch[] = [];
  /** Those who have chosen a table to watch. */
  private readonly watching = new Map<Member, RoomMatch>();
  private readonly setUps = new TokenBucket(CUSTOM_SET_UPS.perSecond, CUSTOM_SET_UPS.burst);

  constructor(
    private readonly services: RoomServices,
    private readonly design: () => Design | undefined,
  ) {}

  /** Someone is still at a match that is not over, and is not paused. */
  get isUnderWay(): boolean {
    return this.roomMatches.some(
      ({ table, people }) =>
        table.phase !== 'over' && table.phase !== 'paused' && people.some(({ connection }) => connection),
    );
  }

  clear(): void {
    for (const roomMatch of this.roomMatches) this.close(roomMatch);
    this.unfinished = [];
  }

  /** Clears the round, but saves a replay of each match that was under way. */
  end(): void {
    const begun = this.roomMatches.filter(
      ({ table, spec, inputLog, hasReplay }) =>
        table.phase !== 'over' && table.match.steps > 0 && !spec.isWarmUp && hasReplay && !inputLog.isCatchingUp,
    );
    this.clear();
    this.unstored.push(...begun);
    this.unfinished = begun.map((roomMatch) => ({ ...roomMatch.summary(), replay: roomMatch.spec.id }));
  }

  /** Opens as many tables as these players need, or one of bots for none. Neighbours in the list sit together. */
  open(plan: MatchPlan, players: readonly Member[], warmsUp: boolean): void {
    const seats = plan.choices.players;
    // With more people than seats, those who have waited longest play.
    const seated = plan.isOneTable ? players.toSorted((a, b) => a.lastMatch - b.lastMatch).slice(0, seats) : players;
    for (const people of seated.length ? deal(seated, seats) : [[]]) {
      const roomMatch = this.createMatch(plan, warmsUp && people.some(({ knows }) => !knows.includes(plan.game)));
      // Those with a team choose first, so that it has room for them.
      const turnOf = ({ team }: Member): number => Number(team === undefined);
      for (const member of people.sort((a, b) => turnOf(a) - turnOf(b) || a.id - b.id)) roomMatch.seat(member);
      roomMatch.seatNamedBot();
      this.roomMatches.push(roomMatch);
    }
  }

  /** Replaces a warm-up with the real match, for the same people in the same seats. */
  begin(warmUp: RoomMatch): void {
    const roomMatch = this.createMatch(warmUp.spec.plan, false);
    for (const member of warmUp.people) roomMatch.seat(member, warmUp.seatsOf(member)[0]);
    roomMatch.seatNamedBot();
    this.roomMatches[this.roomMatches.indexOf(warmUp)] = roomMatch;
    roomMatch.isHeld = warmUp.isHeld;
    warmUp.clear();
    for (const [member, watched] of this.watching) if (watched === warmUp) this.watching.set(member, roomMatch);
  }

  close(roomMatch: RoomMatch): void {
    roomMatch.clear();
    this.roomMatches = this.roomMatches.filter((each) => each !== roomMatch);
    for (const [member, watched] of this.watching) if (watched === roomMatch) this.watching.delete(member);
  }

  seatOf(member: Member): RoomMatch | undefined {
    return this.roomMatches.find(({ occupants }) => occupants.includes(member));
  }

  /** The table that a member plays at or watches. */
  shownTo(member: Member): RoomMatch | undefined {
    return this.watching.get(member) ?? this.seatOf(member) ?? this.roomMatches[0];
  }

  /** While a player watches another table, a bot plays for him. */
  watch(member: Member, roomMatch: RoomMatch): void {
    const shown = this.shownTo(member);
    if (shown !== roomMatch) shown?.unfollow(member);
    this.watching.set(member, roomMatch);
  }

  /** Gives a latecomer the seat that he left, or a bot's: at the `wanted` table, or else where there are fewest people. */
  seat(member: Member, wanted?: RoomMatch): void {
    if (this.seatOf(member)) return;
    const open = this.roomMatches.filter(({ hasRoom }) => hasRoom).sort((a, b) => a.people.length - b.people.length);
    const choices = [...open.filter((each) => each === wanted), ...open];
    const roomMatch =
      open.find((each) => each.formerSeatOf(member) !== undefined) ??
      choices.find((each) => each.lateSeatFor(member) !== undefined) ??
      choices[0];
    if (!roomMatch) return;
    for (const { latecomers } of this.roomMatches) latecomers.delete(member);
    this.watch(member, roomMatch);
    roomMatch.admit(member);
  }

  /** The match gets a new number, so that pages reload it. */
  restore(record: RoomMatchRecord, progress: StoredProgress, members: readonly Member[]): void {
    const { id, plan, seed, secret, isWarmUp } = record;
    const roomMatch = this.setUpMatch({ id, plan, seed, secret, isWarmUp });
    roomMatch.restore(record, progress, members, this.services.now);
    this.roomMatches.push(roomMatch);
  }

  private createMatch(plan: MatchPlan, isWarmUp: boolean): RoomMatch {
    const { drawToken, drawSeed, drawSecret } = this.services;
    return this.setUpMatch({ id: drawToken(), plan, seed: drawSeed(), secret: drawSecret?.(), isWarmUp });
  }

  private setUpMatch(spec: MatchSpec): RoomMatch {
    const { now, isShared } = this.services;
    const startedAt = now();
    const isMetered = isShared && spec.plan.isCustom;
    if (isMetered && !this.setUps.take(startedAt, 0))
      throw new ChoiceError('This map is slow to set up. Wait a moment, or play it at fewer tables.');
    const roomMatch = new RoomMatch(++this.matches, spec, this.design(), this.services);
    if (isMetered) this.setUps.charge(now() - startedAt);
    return roomMatch;
  }
}
