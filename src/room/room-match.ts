// One match of a room: its table, and which member has which seat.

import type { Chance } from '../engine/chance.ts';
import type { Game, GameConfig, Seat, Side } from '../engine/game.ts';
import { configure, type Design } from '../engine/settings.ts';
import type { PlayedMatch } from '../history/match.ts';
import type { MatchStatus, Phase, Plan, SeatStatus, TableStatus } from '../protocol/status.ts';
import type { MatchLog } from '../replay/log.ts';
import { openTable } from '../table/kinds.ts';
import type { Table } from '../table/table.ts';
import { seatFor } from './dealing.ts';
import { type Checkpoint, InputLog } from './input-log.ts';
import type { Result } from './persister.ts';
import { ReadyCheck } from './ready-check.ts';
import type { Member, Roster } from './roster.ts';
import { type SeatChange, SeatLog } from './seat-log.ts';
import type { RoomServices } from './services.ts';

/** How long the only seat with secrets is held for the player who left it, before a latecomer may have it. */
export const SEAT_HOLD_SECONDS = 120;

/** With its journal, this is the whole match. */
export interface Terms extends Chance {
  /** Unguessable, since it is the address of the replay too. */
  id: string;
  plan: Plan;
  isWarmUp: boolean;
}

export interface RoomMatchRecord extends Terms {
  rulesVersion: number;
  phase: Phase;
  isCounted: boolean;
  isHeld?: boolean;
  hasReplay?: boolean;
  /** Members' ids, by seat. */
  sitters: (number | null)[];
  seatLog?: SeatChange[];
}

/** What is stored of how far a match has got. */
export interface Progress {
  pages: Uint8Array[];
  checkpoint: Checkpoint | undefined;
}

export class RoomMatch {
  readonly number: number;
  readonly terms: Terms;
  readonly table: Table;
  readonly inputLog: InputLog;
  readonly sitters: (Member | undefined)[];
  /** Those who wait for a bot's seat, until it would show them no secret. */
  readonly latecomers = new Set<Member>();
  /** Its result is on the scoreboard. */
  isCounted = false;
  /** Present until the match starts, or goes on after a restart. A warm-up has one throughout. */
  readyCheck: ReadyCheck | undefined;
  /** The host has paused. A match that has not begun will begin in a pause. */
  isHeld = false;
  /** False once it has gone on from a checkpoint that its journal does not lead to, as under other rules. */
  hasReplay = true;
  private seatLog = new SeatLog();
  /** When someone last gave up a seat, or else when the match was set up in this process. */
  private vacatedAt: number;
  private readonly now: () => number;
  private readonly game: Game;
  private readonly config: GameConfig;
  private readonly sides: Side[];
  private readonly mapName: string;

  constructor(number: number, terms: Terms, roomDesign: Design | undefined, services: RoomServices) {
    const { plan, seed, secret, isWarmUp } = terms;
    const playable = services.games.get(plan.game)!;
    const design = plan.isCustom ? roomDesign : undefined;
    const config = configure(playable.game, plan.choices, design);
    this.number = number;
    this.terms = terms;
    this.game = playable.game;
    this.config = config;
    this.sides = this.game.sides(config);
    this.mapName = design?.map === undefined ? plan.choices.map : design.name;
    const levels = Array(config.players).fill(plan.level);
    this.table = openTable(playable, { config, seed, secret, levels }, services);
    this.inputLog = new InputLog(this.table, !isWarmUp, services.checkpointEvery);
    this.readyCheck = new ReadyCheck(this.table, isWarmUp ? 'warmUp' : 'loading', services.now);
    this.sitters = Array(config.players).fill(undefined);
    this.now = services.now;
    this.vacatedAt = services.now();
  }

  get people(): Member[] {
    return [...new Set(this.sitters)].filter((member) => member !== undefined);
  }

  /** Someone who has a seat here is in the room, and looking at the page. */
  get isAttended(): boolean {
    return this.sitters.some((member) => member?.connection && !member.isAway);
  }

  get hasRoom(): boolean {
    return this.table.phase !== 'over' && this.sitters.includes(undefined);
  }

  /** By seat: the id of the last member who had it, and so may know its secrets. */
  private get lastSitters(): (number | null)[] {
    return this.sitters.map((_, seat) => this.seatLog.lastIn(seat) ?? null);
  }

  /** Whether this member has a seat here, or has had one. */
  hasSeated(id: number): boolean {
    return this.seatLog.changes.some(({ member }) => member === id);
  }

  seatsOf(member: Member): Seat[] {
    return this.sitters.flatMap((sitter, seat) => (sitter === member ? [seat] : []));
  }

  /** Gives the member a bot's seat, or on a shared device all of them. The table must have room. */
  seat(member: Member, seat: Seat = seatFor(member, this.sides, this.sitters)!): void {
    const { sitters, table, terms } = this;
    sitters.fill(member, seat, terms.plan.sharesDevice ? undefined : seat + 1);
    for (const each of this.seatsOf(member)) this.seatLog.add(each, member.id, table.match.steps);
    member.lastMatch = this.number;
    if (!terms.isWarmUp) for (const each of this.seatsOf(member)) table.reserve(each, true);
    if (member.connection && table.isFollowing(member.connection))
      table.follow(member.connection, this.seatsOf(member));
  }

  /** The seat that he left, unless someone has taken it since. */
  formerSeatOf({ id }: Member): Seat | undefined {
    const seat = this.lastSitters.indexOf(id);
    return seat < 0 ? undefined : seat;
  }

  /**
   * A latecomer cannot be told from a player's private window. So while the match has secrets, he gets only the seat
   * that he left, or one at a table where nobody has had any other. The table must have room.
   */
  lateSeatFor(member: Member): Seat | undefined {
    const { sitters, terms, inputLog, table } = this;
    const former = this.formerSeatOf(member);
    if (former !== undefined) return former;
    const known = this.lastSitters.flatMap((id, seat) => (id === null ? [] : [seat]));
    if (terms.isWarmUp || !known.length || !(inputLog.isCatchingUp || table.match.hasSecrets()))
      // A seat that someone has left goes last, since he may come back.
      return seatFor(member, this.sides, this.lastSitters) ?? seatFor(member, this.sides, sitters);
    const isHeldForLeaver = this.now() - this.vacatedAt < SEAT_HOLD_SECONDS * 1000;
    return known.length === 1 && !sitters[known[0]!] && !isHeldForLeaver ? known[0] : undefined;
  }

  /** Seats a latecomer, or has him wait. Returns whether he has a seat. */
  admit(member: Member): boolean {
    const seat = this.hasRoom ? this.lateSeatFor(member) : undefined;
    if (seat === undefined) this.latecomers.add(member);
    else {
      this.latecomers.delete(member);
      this.seat(member, seat);
    }
    return seat !== undefined;
  }

  /** Returns whether anyone who waited has got a seat. */
  seatLatecomers(roster: Roster): boolean {
    let isChanged = false;
    for (const member of this.latecomers) {
      if (!member.connection || !this.hasRoom || !roster.players.includes(member)) this.latecomers.delete(member);
      else if (this.admit(member)) isChanged = true;
    }
    return isChanged;
  }

  /** In a warm-up, a bot plays for someone who is still reading, so that he holds up nobody's practice. */
  follow(member: Member, isInPrelude: boolean): void {
    this.table.follow(member.connection!, this.terms.isWarmUp && isInPrelude ? [] : this.seatsOf(member));
    this.readyCheck?.setInPrelude(member, isInPrelude);
  }

  /** Returns whether a warm-up is over. `members` still belong to the room; others' seats go back to bots. */
  advance(members: readonly Member[]): boolean {
    const { table, sitters } = this;
    if (!this.inputLog.catchUp()) return false;
    for (let seat = 0; seat < sitters.length && table.phase !== 'over'; seat++) {
      if (!sitters[seat] || members.includes(sitters[seat]!)) continue;
      sitters[seat] = undefined;
      this.vacatedAt = this.now();
      table.reserve(seat, false);
    }
    const isGathered = this.readyCheck?.review(members, sitters, this.isHeld && this.terms.isWarmUp) === true;
    if (this.terms.isWarmUp ? table.phase === 'gathering' : isGathered) table[this.isHeld ? 'pause' : 'play']();
    if (!this.terms.isWarmUp && (isGathered || table.phase === 'over')) this.readyCheck = undefined;
    table.advance();
    return this.terms.isWarmUp && (isGathered || table.phase === 'over');
  }

  /** The host's pause also stops the countdown after a restart. */
  setPaused(isPaused: boolean): void {
    const { table } = this;
    this.isHeld = isPaused;
    if (table.phase === 'paused' && !this.terms.isWarmUp) this.readyCheck = undefined;
    if (table.phase === (isPaused ? 'playing' : 'paused')) table[isPaused ? 'pause' : 'play']();
  }

  status(): MatchStatus {
    const { table, readyCheck, number } = this;
    const { plan, isWarmUp, id } = this.terms;
    const seats = this.sitters.map((member, seat): SeatStatus => {
      if (!member) return { name: this.nameOf(seat), kind: 'bot' };
      const isHere = member.connection && (readyCheck || table.isDriving(member.connection));
      return { name: this.nameOf(seat), kind: isHere ? 'person' : 'away', member: member.id };
    });
    const { outcome } = table.match;
    const awaited = readyCheck ? readyCheck.awaited.map((member) => this.sitters.indexOf(member)) : table.awaited;
    const secondsToStart = readyCheck?.secondsLeft;
    return {
      number,
      plan,
      phase: table.phase,
      isWarmUp,
      seats,
      awaited,
      latecomers: this.latecomers.size ? [...this.latecomers].map((member) => member.id) : undefined,
      secondsToStart,
      outcome,
      replay: outcome && this.hasReplay ? id : undefined,
    };
  }

  summary(): TableStatus {
    const { number, terms, table } = this;
    return { number, game: terms.plan.game, phase: table.phase, members: this.people.map(({ id }) => id) };
  }

  /**
   * Who the result is recorded for, by seat: whoever had the seat for longest, even if he has left. A latecomer who
   * took over from a bot that had it for longer is named, but not rated.
   */
  private players(roster: Roster): PlayedMatch['players'] {
    const { level, sharesDevice } = this.terms.plan;
    return this.sitters.map((sitter, seat) => {
      const id = this.seatLog.longestIn(seat, this.table.match.steps);
      const holder = id === undefined ? undefined : roster.find(id);
      const person = holder ?? sitter;
      const name = person && !sharesDevice ? person.name : this.nameOf(seat);
      const late = person && !holder && { isLate: true };
      return {
        name,
        isBot: !person,
        level,
        member: person?.id,
        profile: person?.profiles?.[0],
        look: person?.look,
        ...late,
      };
    });
  }

  /** The match must be over. Its log shares the journal's pages, so it gets the last one when that is cut. */
  result(evening: string, roster: Roster): Result {
    const { terms, table, hasReplay } = this;
    const details = {
      isCustom: terms.plan.isCustom,
      sharesDevice: terms.plan.sharesDevice,
      players: this.players(roster),
    };
    const { outcome } = table.match;
    return {
      id: terms.id,
      outcome: outcome!,
      log: this.log(roster),
      seconds: table.duration,
      hasReplay,
      evening,
      details,
    };
  }

  log(roster: Roster): MatchLog {
    const { plan, seed, secret } = this.terms;
    const { mapName, config } = this;
    const players = this.players(roster).map(({ name, isBot }) => ({ name, isBot, level: plan.level }));
    return {
      game: plan.game,
      mapName,
      config,
      seed,
      secret,
      players,
      pages: this.inputLog.pages,
      hash: this.table.match.hash(),
    };
  }

  save(): RoomMatchRecord {
    const { terms, table, isCounted, isHeld, hasReplay, seatLog } = this;
    const phase = table.phase === 'paused' && this.readyCheck ? 'playing' : table.phase;
    const sitters = this.sitters.map((member) => member?.id ?? null);
    return {
      ...terms,
      rulesVersion: this.game.rulesVersion,
      phase,
      isCounted,
      isHeld,
      hasReplay,
      sitters,
      seatLog: seatLog.changes,
    };
  }

  /**
   * A match that had begun goes on from its checkpoint and its journal, and waits in a pause for its people. It goes
   * on from the checkpoint alone under other rules, or if storage has lost pages from before the checkpoint.
   */
  restore(
    record: RoomMatchRecord,
    { pages, checkpoint }: Progress,
    members: readonly Member[],
    now: () => number,
  ): void {
    for (const [seat, sitter] of record.sitters.entries()) {
      const member = members.find(({ id }) => id === sitter);
      if (member) this.seat(member, seat);
    }
    const fromTheStart = record.sitters.flatMap((member, seat) => (member === null ? [] : [{ seat, member, step: 0 }]));
    this.seatLog = new SeatLog(record.seatLog ?? fromTheStart);
    this.isCounted = record.isCounted;
    this.isHeld = record.isHeld === true;
    if (record.isWarmUp || record.phase === 'gathering') return;
    this.table.pause();
    const isDetached =
      checkpoint !== undefined &&
      (checkpoint.rulesVersion !== this.game.rulesVersion || checkpoint.pages > pages.length);
    this.hasReplay = record.hasReplay !== false && !isDetached;
    this.inputLog.recall(pages, isDetached ? { ...checkpoint, pages: pages.length } : checkpoint);
    this.readyCheck = record.phase === 'playing' ? new ReadyCheck(this.table, 'return', now) : undefined;
  }

  private nameOf(seat: Seat): string {
    if (this.terms.plan.sharesDevice) return this.sides.find(({ seats }) => seats.includes(seat))!.name;
    return this.sitters[seat]?.name ?? this.game.botName(seat);
  }
}
