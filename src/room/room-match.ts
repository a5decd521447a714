// One match of a room: its table, and which member has which seat.

import type { Chance } from '../engine/chance.ts';
import type { Game, GameConfig, Seat, Side } from '../engine/game.ts';
import { configure, type Design } from '../engine/settings.ts';
import type { MatchStatus, Phase, Plan, SeatStatus, TableStatus } from '../protocol/status.ts';
import type { MatchLog } from '../replay/log.ts';
import { openTable } from '../table/kinds.ts';
import type { Table } from '../table/table.ts';
import { seatFor } from './dealing.ts';
import { type Checkpoint, InputLog } from './input-log.ts';
import { ReadyCheck } from './ready-check.ts';
import type { Member, Roster } from './roster.ts';
import type { RoomServices } from './services.ts';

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
  lastSitters?: (number | null)[];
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
  /** By seat: the id of the last member who had it, and so may know its secrets. */
  private lastSitters: (number | null)[];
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
    this.lastSitters = Array(config.players).fill(null);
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

  seatsOf(member: Member): Seat[] {
    return this.sitters.flatMap((sitter, seat) => (sitter === member ? [seat] : []));
  }

  /** Gives the member a bot's seat, or on a shared device all of them. The table must have room. */
  seat(member: Member, seat: Seat = seatFor(member, this.sides, this.sitters)!): void {
    const { sitters, table, terms } = this;
    sitters.fill(member, seat, terms.plan.sharesDevice ? undefined : seat + 1);
    for (const each of this.seatsOf(member)) this.lastSitters[each] = member.id;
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
      return seatFor(member, this.sides, sitters);
    return known.length === 1 && !sitters[known[0]!] ? known[0] : undefined;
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

  log(): MatchLog {
    const { plan, seed, secret } = this.terms;
    const { mapName, config } = this;
    const players = this.sitters.map((member, seat) => ({
      name: this.nameOf(seat),
      isBot: !member,
      level: plan.level,
    }));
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
    const { terms, table, isCounted, isHeld, hasReplay, lastSitters } = this;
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
      lastSitters,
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
    this.lastSitters = [...(record.lastSitters ?? record.sitters)];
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
