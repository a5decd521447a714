// One match of a room: its table, and which member has which seat.
import type { Chance } from '../engine/chance.ts';
import type { Game, GameConfig, Seat, Side } from '../engine/game.ts';
import { configure, type Design } from '../engine/settings.ts';
import type { PlayedMatch } from '../history/match.ts';
import type { Connection } from '../protocol/frames.ts';
import {
  MAX_PLAYERS_AT_A_DEVICE,
  type MatchPlan,
  type MatchStatus,
  type Phase,
  type SeatStatus,
  type TableStatus,
} from '../protocol/status.ts';
import type { MatchLog } from '../replay/log.ts';
import { openTable } from '../table/kinds.ts';
import type { Table } from '../table/table.ts';
import type { TurnMatch } from '../table/turn-match.ts';
import { Controller } from './controller.ts';
import { seatFor } from './dealing.ts';
import { type Checkpoint, InputLog } from './input-log.ts';
import { NamedBot } from './named-bot.ts';
import { ReadyCheck } from './ready-check.ts';
import type { Member, Roster } from './roster.ts';
import { type SeatChange, SeatLog } from './seat-log.ts';
import type { RoomServices } from './services.ts';
import type { Result } from './storage.ts';

/** How long the only seat with secrets is held for the player who left it, before a latecomer may have it. */
export const SEAT_HOLD_SECONDS = 120;

/** What a match is set up from. With its journal, this is enough to play it again. */
export interface MatchSpec extends Chance {
  /** Unguessable, since it is the address of the replay too. */
  id: string;
  plan: MatchPlan;
  isWarmUp: boolean;
}

/** Its keys are a stored format. */
export interface RoomMatchRecord extends MatchSpec {
  rulesVersion: number;
  phase: Phase;
  isCounted: boolean;
  isHeld?: boolean;
  hasReplay?: boolean;
  /** The occupants' ids, by seat. */
  sitters: (number | null)[];
  seatLog?: SeatChange[];
  /** The seat of the plan's named bot, while it plays. */
  botSeat?: Seat;
}

/** What is stored of how far a match has got. */
export interface StoredProgress {
  pages: Uint8Array[];
  checkpoint: Checkpoint | undefined;
}

export class RoomMatch {
  readonly table: Table;
  readonly inputLog: InputLog;
  readonly occupants: (Member | undefined)[];
  /** Those who are waiting for a bot's seat. They get one when it would reveal no secret. */
  readonly latecomers = new Set<Member>();
  /** By player: the television that he plays on, with his phone as the controller. */
  readonly televisions = new Map<Member, Member>();
  /** By player, in real time. In a game of turns a phone follows its seat itself. */
  readonly controllers = new Map<Member, Controller>();
  readonly config: GameConfig;
  readonly namedBot: NamedBot | undefined;
  /** Its result is on the scoreboard. */
  isCounted = false;
  /** Defined while the match waits to start, or to go on after a restart. A warm-up has one throughout. */
  readyCheck: ReadyCheck | undefined;
  /** The host has paused. A match that has not begun will begin in a pause. */
  isHeld = false;
  /** False once it has gone on from a checkpoint that its journal does not lead to, as under other rules. */
  hasReplay = true;
  /** By seat: the connection of the television that last asked to follow it. */
  private readonly seatFollowers: (Connection | undefined)[] = [];
  private seatLog = new SeatLog();
  /** When someone last gave up a seat, or else when the match was set up in this process. */
  private vacatedAt: number;
  private readonly now: () => number;
  private readonly game: Game;
  private readonly sides: Side[];
  private readonly mapName: string;

  constructor(
    readonly number: number,
    readonly spec: MatchSpec,
    roomDesign: Design | undefined,
    services: RoomServices,
  ) {
    const { plan, seed, secret, isWarmUp } = spec;
    const playable = services.games.get(plan.game)!;
    const design = plan.isCustom ? roomDesign : undefined;
    const config = configure(playable.game, plan.choices, design);
    this.game = playable.game;
    this.config = config;
    this.sides = this.game.sides(config);
    this.mapName = design?.map === undefined ? plan.choices.map : design.name;
    const levels = Array(config.players).fill(plan.level);
    const { namedBots, now, onTick } = services;
    const isNamed = plan.bot !== undefined && namedBots?.names[plan.game]?.includes(plan.bot);
    this.namedBot = isNamed ? new NamedBot(plan.bot!, services.drawToken(), playable, namedBots!) : undefined;
    const think = this.namedBot?.thinking(services.think, () => this.table.match as TurnMatch) ?? services.think;
    this.table = openTable(this.namedBot?.seated ?? playable, { config, seed, secret, levels }, { now, think, onTick });
    this.inputLog = new InputLog(this.table, !isWarmUp, services.checkpointEvery);
    this.readyCheck = new ReadyCheck((member) => this.hasLoaded(member), isWarmUp ? 'warmUp' : 'loading', services.now);
    this.occupants = Array(config.players).fill(undefined);
    this.now = services.now;
    this.vacatedAt = services.now();
  }

  get people(): Member[] {
    return [...new Set(this.occupants)].filter((member) => member !== undefined);
  }

  /** Someone who has a seat here is in the room, and looking at the page. */
  get isAttended(): boolean {
    return this.occupants.some((member) => member?.connection && !member.isAway);
  }

  get hasRoom(): boolean {
    return this.table.phase !== 'over' && this.occupants.includes(undefined);
  }

  get isByTurns(): boolean {
    return this.game.clock === 'turns';
  }

  /** How many players one television can show. */
  get televisionSeats(): number {
    const { game, config } = this;
    return game.clock === 'turns' || game.hasSharedCamera ? config.players : MAX_PLAYERS_AT_A_DEVICE;
  }

  /** By seat: the id of the last member who had it, and so may know its secrets. */
  private get lastOccupants(): (number | null)[] {
    return this.occupants.map((_, seat) => this.seatLog.lastIn(seat) ?? null);
  }

  /** Whether this member has a seat here, or has had one. */
  hasSeated(id: number): boolean {
    return this.seatLog.changes.some(({ member }) => member === id);
  }

  seatsOf(member: Member): Seat[] {
    return this.occupants.flatMap((occupant, seat) => (occupant === member ? [seat] : []));
  }

  /** The people on this member's side, with him. Someone who has no seat has none. */
  teamOf(member: Member): Member[] {
    const side = this.sides.find(({ seats }) => seats.some((seat) => this.occupants[seat] === member));
    return side?.seats.flatMap((seat) => this.occupants[seat] ?? []) ?? [];
  }

  /** Gives the member a bot's seat, or on a shared device all of them. The table must have room. */
  seat(member: Member, seat: Seat = seatFor(member, this.sides, this.occupants)!): void {
    const { occupants, table, spec } = this;
    occupants.fill(member, seat, spec.plan.sharesDevice ? undefined : seat + 1);
    for (const each of this.seatsOf(member)) this.seatLog.add(each, member.id, table.match.steps);
    member.lastMatch = this.number;
    if (this.namedBot?.seat !== undefined && occupants[this.namedBot.seat]) this.namedBot.leaveSeat();
    if (!spec.isWarmUp) for (const each of this.seatsOf(member)) table.reserve(each, true);
    if (member.connection && table.isFollowing(member.connection))
      table.follow(member.connection, this.seatsOf(member));
  }

  /** Call it once the people have their seats. The bot gets the last that is free. */
  seatNamedBot(): void {
    const seat = this.occupants.lastIndexOf(undefined);
    if (this.namedBot && seat >= 0) this.namedBot.seat = seat;
  }

  /** Its room has no more use for it. */
  clear(): void {
    this.table.isCleared = true;
    this.namedBot?.end();
  }

  /** The seat that he left, unless someone has taken it since. */
  formerSeatOf({ id }: Member): Seat | undefined {
    const seat = this.lastOccupants.indexOf(id);
    return seat < 0 ? undefined : seat;
  }

  /**
   * A latecomer might be a player's own private window. So while the match has secrets, he gets only the seat that he
   * left, or a seat at a table where no other seat has ever had a person. The table must have room.
   */
  lateSeatFor(member: Member): Seat | undefined {
    const { occupants, spec, inputLog, table } = this;
    const former = this.formerSeatOf(member);
    if (former !== undefined) return former;
    const known = this.lastOccupants.flatMap((id, seat) => (id === null ? [] : [seat]));
    if (spec.isWarmUp || !known.length || !(inputLog.isCatchingUp || table.match.hasSecrets()))
      // A seat that someone has left goes last, since he may come back.
      return seatFor(member, this.sides, this.lastOccupants) ?? seatFor(member, this.sides, occupants);
    const isHeldForLeaver = this.now() - this.vacatedAt < SEAT_HOLD_SECONDS * 1000;
    return known.length === 1 && !occupants[known[0]!] && !isHeldForLeaver ? known[0] : undefined;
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
    const isReading = this.spec.isWarmUp && isInPrelude;
    const controller = this.controllers.get(member);
    if (controller) controller.follow(isReading);
    else if (!this.watchesOnTelevision(member))
      this.table.follow(member.connection!, isReading ? [] : this.seatsOf(member));
    this.readyCheck?.setInPrelude(member, isInPrelude);
  }

  unfollow(member: Member): void {
    if (member.connection) this.table.unfollow(member.connection);
    this.controllers.get(member)?.unfollow();
  }

  /** Moves a seated player to a television, or back to his own screen. His page then follows the match anew. */
  setTelevision(member: Member, television: Member | undefined): void {
    if (this.televisions.get(member) === television) return;
    this.controllers.get(member)?.close();
    this.controllers.delete(member);
    this.televisions.delete(member);
    if (!television) return;
    this.televisions.set(member, television);
    if (this.isByTurns) return;
    this.unfollow(member);
    this.controllers.set(member, new Controller(member, television, this.seatsOf(member)[0]!, this.table, this.now));
  }

  /** Only the television that the seat's player has chosen may. */
  followSeat(television: Member, seat: Seat): void {
    const controller = this.controllerOn(television, seat);
    if (!controller) return;
    this.seatFollowers[seat] = television.connection;
    controller.close();
  }

  /** The controller of a seat, if its player plays on this television. */
  controllerOn(television: Member, seat: Seat): Controller | undefined {
    const occupant = this.occupants[seat];
    const controller = occupant && this.controllers.get(occupant);
    return controller?.television === television ? controller : undefined;
  }

  /** His page has the match open, and so has his television if he plays on one. */
  hasLoaded(member: Member): boolean {
    const { connection } = member;
    return this.controllers.get(member)?.isLoaded ?? (connection !== undefined && this.table.isFollowing(connection));
  }

  /** Returns whether a warm-up has just ended. The seat of anyone who is not among `members` goes back to a bot. */
  advance(members: readonly Member[]): boolean {
    const { table, occupants } = this;
    if (!this.inputLog.catchUp()) return false;
    for (let seat = 0; seat < occupants.length && table.phase !== 'over'; seat++) {
      if (!occupants[seat] || members.includes(occupants[seat]!)) continue;
      this.setTelevision(occupants[seat]!, undefined);
      occupants[seat] = undefined;
      this.vacatedAt = this.now();
      table.reserve(seat, false);
    }
    for (const controller of this.controllers.values()) controller.update(this.seatFollowers[controller.seat]);
    const isReady = this.readyCheck?.update(members, occupants, this.isHeld && this.spec.isWarmUp) === true;
    if (this.spec.isWarmUp ? table.phase === 'gathering' : isReady) table[this.isHeld ? 'pause' : 'play']();
    if (!this.spec.isWarmUp && (isReady || table.phase === 'over')) this.readyCheck = undefined;
    table.advance();
    if (table.match.outcome) this.namedBot?.end({ outcome: table.match.outcome });
    return this.spec.isWarmUp && (isReady || table.phase === 'over');
  }

  /** The host's pause also stops the countdown after a restart. */
  setPaused(isPaused: boolean): void {
    const { table } = this;
    this.isHeld = isPaused;
    if (table.phase === 'paused' && !this.spec.isWarmUp) this.readyCheck = undefined;
    if (table.phase === (isPaused ? 'playing' : 'paused')) table[isPaused ? 'pause' : 'play']();
  }

  status(): MatchStatus {
    const { table, readyCheck, number } = this;
    const { plan, isWarmUp, id } = this.spec;
    const seats = this.occupants.map((member, seat): SeatStatus => {
      if (!member) return { name: this.nameOf(seat), kind: 'bot' };
      const { connection, id } = member;
      const isHere =
        connection && (readyCheck || (this.controllers.get(member)?.isDriving ?? table.isDriving(connection)));
      const television = this.televisions.get(member)?.id;
      return { name: this.nameOf(seat), kind: isHere ? 'person' : 'away', member: id, television };
    });
    const { outcome } = table.match;
    const awaited = readyCheck ? readyCheck.awaited.map((member) => this.occupants.indexOf(member)) : table.awaited;
    const secondsToStart = readyCheck?.secondsLeft;
    return {
      number,
      plan,
      phase: table.phase,
      isWarmUp,
      seats,
      hasTeams: this.sides.some((side) => side.seats.length > 1),
      awaited,
      latecomers: this.latecomers.size ? [...this.latecomers].map((member) => member.id) : undefined,
      secondsToStart,
      outcome,
      replay: outcome && this.hasReplay ? id : undefined,
    };
  }

  summary(): TableStatus {
    const { number, spec, table } = this;
    return { number, game: spec.plan.game, phase: table.phase, members: this.people.map(({ id }) => id) };
  }

  /**
   * Who the result is recorded for, by seat: whoever had the seat for longest, even if he has left. A latecomer who
   * took over from a bot that had it for longer is named, but not rated.
   */
  private players(roster: Roster): PlayedMatch['players'] {
    const { level, sharesDevice } = this.spec.plan;
    return this.occupants.map((occupant, seat) => {
      const id = this.seatLog.longestIn(seat, this.table.match.steps);
      const holder = id === undefined ? undefined : roster.find(id);
      const person = holder ?? occupant;
      const name = person && !sharesDevice ? person.name : this.nameOf(seat);
      const late = person && !holder && { isLate: true };
      return {
        name,
        isBot: !person,
        ...(seat === this.namedBot?.seat ? { isNamedBot: true } : { level }),
        member: person?.id,
        profile: person?.profiles?.[0],
        look: person?.look,
        ...late,
      };
    });
  }

  /** The match must be over. Its log shares the journal's pages, so it also gets the last page, which is taken later. */
  result(evening: string, roster: Roster): Result {
    const { spec, table, hasReplay } = this;
    const details = {
      isCustom: spec.plan.isCustom,
      sharesDevice: spec.plan.sharesDevice,
      players: this.players(roster),
    };
    const { outcome } = table.match;
    return {
      id: spec.id,
      outcome: outcome!,
      log: this.log(roster),
      seconds: table.duration,
      hasReplay,
      evening,
      details,
    };
  }

  log(roster: Roster): MatchLog {
    const { plan, seed, secret } = this.spec;
    const { mapName, config } = this;
    const players = this.players(roster).map(({ name, isBot, level }) => ({ name, isBot, level }));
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
    const { spec, table, isCounted, isHeld, hasReplay, seatLog } = this;
    const phase = table.phase === 'paused' && this.readyCheck ? 'playing' : table.phase;
    const sitters = this.occupants.map((member) => member?.id ?? null);
    return {
      ...spec,
      rulesVersion: this.game.rulesVersion,
      phase,
      isCounted,
      isHeld,
      hasReplay,
      sitters,
      seatLog: seatLog.changes,
      botSeat: this.namedBot?.seat,
    };
  }

  /**
   * A match that had begun goes on from its checkpoint and its journal, and waits in a pause for its people. It goes
   * on from the checkpoint alone under other rules, or if storage has lost pages from before the checkpoint.
   */
  restore(
    record: RoomMatchRecord,
    { pages, checkpoint }: StoredProgress,
    members: readonly Member[],
    now: () => number,
  ): void {
    for (const [seat, occupant] of record.sitters.entries()) {
      const member = members.find(({ id }) => id === occupant);
      if (member) this.seat(member, seat);
    }
    const fromTheStart = record.sitters.flatMap((member, seat) => (member === null ? [] : [{ seat, member, step: 0 }]));
    this.seatLog = new SeatLog(record.seatLog ?? fromTheStart);
    if (this.namedBot) this.namedBot.seat = record.botSeat;
    this.isCounted = record.isCounted;
    this.isHeld = record.isHeld === true;
    if (record.isWarmUp || record.phase === 'gathering') return;
    this.table.pause();
    const isDetached =
      checkpoint !== undefined &&
      (checkpoint.rulesVersion !== this.game.rulesVersion || checkpoint.pages > pages.length);
    this.hasReplay = record.hasReplay !== false && !isDetached;
    this.inputLog.restore(pages, isDetached ? { ...checkpoint, pages: pages.length } : checkpoint);
    this.readyCheck =
      record.phase === 'playing' ? new ReadyCheck((member) => this.hasLoaded(member), 'return', now) : undefined;
  }

  /** His phone shows no picture, so it needs no snapshots. */
  private watchesOnTelevision(member: Member): boolean {
    return !this.isByTurns && member.television !== undefined && !this.occupants.includes(member);
  }

  private nameOf(seat: Seat): string {
    if (this.spec.plan.sharesDevice) return this.sides.find(({ seats }) => seats.includes(seat))!.name;
    if (seat === this.namedBot?.seat) return this.namedBot.name;
    return this.occupants[seat]?.name ?? this.game.botName(seat);
  }
}
