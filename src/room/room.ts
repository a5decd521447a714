// Runs one room: admits members, handles their requests, advances the matches, stores what changes and broadcasts the
// status. It knows nothing of sockets or databases, so the server and the solo worker run the same code.

import { ChoiceError } from '../engine/choice-error.ts';
import type { Design } from '../engine/settings.ts';
import { WireError } from '../protocol/bits.ts';
import { unpackSeatFrames } from '../protocol/controller.ts';
import { designReader } from '../protocol/designs.ts';
import {
  CONTROLLER_FRAME,
  type Connection,
  DESIGN_FRAME,
  INPUTS_FRAME,
  PULSE_SECONDS,
  parseTextFrame,
  SEATS_FRAME,
  TEXT_FRAME,
  textFrame,
} from '../protocol/frames.ts';
import { type Hello, isForAnyone, type Report, type Request, requestSchema } from '../protocol/messages.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { IDLE_MILLISECONDS } from '../table/table.ts';
import { awakeClock } from './clock.ts';
import type { Page } from './input-log.ts';
import { nameFor } from './names.ts';
import { Party } from './party.ts';
import { Reactions } from './reactions.ts';
import { handleGuestRequest, handleHostRequest } from './requests.ts';
import type { RoomMatch } from './room-match.ts';
import type { Member } from './roster.ts';
import type { RoomServices } from './services.ts';
import type { Entry, Persist, Result, StoredRoom } from './storage.ts';
import { assignTelevisions } from './televisions.ts';
import { fitToGames } from './upgrade.ts';

/** For each member. These requests set up matches, or are written to storage. */
const CHANGE_RATE_LIMIT = { perSecond: 5, burst: 20 };

/** A page depends on these requests, and they change nothing that is stored. */
const UNLIMITED_REQUESTS: readonly Request['type'][] = ['follow', 'follow-seat', 'ready', 'away', 'leave'];

/** How many milliseconds of a shared thread a room's matches on a design may use. */
const DESIGN_TIME_BUDGET = { perSecond: 250, burst: 3000 };

/** Just after a change; while a countdown or a turn may be showing; and in the middle of real-time play. */
const BROADCASTS_PER_SECOND = { changed: 20, idle: 4, steady: 1 };

const FAULT = 'Sorry: something went wrong inside the match, and it had to end.';
const UPGRADE = "Sorry: the game's rules were upgraded during your match, so it had to end.";
const NOBODY_HERE = 'Nobody is in this room just now. You will be let in as soon as one of its players is back.';

/** A member's connection, as it is passed from one copy of a room to the next. */
export interface Attachment {
  connection: Connection;
  member: number;
  isAway: boolean;
}

const send = (connection: Connection, report: Report): void => connection.send(textFrame(report));

const isSteady = ({ table, readyCheck }: RoomMatch): boolean =>
  table.phase === 'playing' && !readyCheck && !table.awaited;

export class Room {
  private readonly services: RoomServices;
  private readonly party: Party;
  private readonly reactions: Reactions;
  private readonly rateLimits = new WeakMap<Member, TokenBucket>();
  private readonly designTime = new TokenBucket(DESIGN_TIME_BUDGET.perSecond, DESIGN_TIME_BUDGET.burst);
  private readonly readDesign = designReader();
  private isVetting = false;
  /** By member: why his match could not be restored. He is told when he comes back. */
  private readonly pendingNotices = new Map<number | null, string>();

  /** The room's record has changed since it was last handed to storage. */
  private isDirty = true;
  private readonly newResults: Result[] = [];
  private resultsInFlight = 0;
  private storedDesign: Design | undefined;
  /** As JSON. */
  private storedReport: string | undefined;

  private readonly sentStatus = new WeakMap<Connection, { json: string; sentAt: number; config: unknown }>();
  private broadcastAt = Number.NEGATIVE_INFINITY;
  private broadcastRate = BROADCASTS_PER_SECOND.idle;

  constructor(
    services: RoomServices,
    private readonly persist: Persist,
    stored?: StoredRoom,
  ) {
    this.services = { ...services, now: awakeClock(services.now) };
    this.party = new Party(this.services);
    this.reactions = new Reactions(this.party);
    this.storedDesign = stored?.design;
    if (stored) this.restore(stored);
  }

  /** Someone who has points here went away without pressing Leave room, and so may be back. */
  get awaitsPlayers(): boolean {
    const { roster, scoreboard } = this.party;
    return roster.absentees.some(({ id, hasLeft }) => !hasLeft && scoreboard.pointsOf(id) > 0);
  }

  /** Nobody is here, and no place is held for anyone. */
  get isEmpty(): boolean {
    return this.party.roster.members.length === 0;
  }

  get hasDesign(): boolean {
    return this.party.schedule.design !== undefined;
  }

  get occupancy(): { people: number; tables: number } {
    const { roster, round } = this.party;
    const live = round.roomMatches.filter(
      ({ isCounted, people }) => !isCounted && people.some(({ connection }) => connection),
    );
    return { people: roster.connected.length, tables: live.length };
  }

  join(connection: Connection, hello: Hello): void {
    const { roster, round, schedule, scoreboard, hasResults } = this.party;
    // Otherwise anyone who typed an old code would see the evening's results, and become its host.
    if (hasResults && !roster.connected.length && roster.isStranger(hello)) {
      send(connection, { type: 'wait', text: NOBODY_HERE });
      connection.close();
      return;
    }
    let member: Member;
    try {
      member = roster.enter(hello, this.services.drawToken);
    } catch (error) {
      if (!(error instanceof ChoiceError)) throw error;
      this.disconnect(connection, error.message);
      return;
    }
    if (member.connection) this.disconnect(member.connection, 'You have opened this room somewhere else.');
    member.connection = connection;
    member.isAway = false;
    scoreboard.update(member);
    // Between matches, a television that is opened anew takes the place of one that was closed.
    if (member.isTelevision && !round.isUnderWay)
      roster.replaceTelevision((id) => !roster.connected.some((each) => each.id === id), member);
    const companions = roster.companionsOf(member, hello.heldProfiles);
    send(connection, { type: 'welcome', member: member.id, token: member.token, companions });
    if (schedule.design) send(connection, { type: 'design', design: schedule.design });
    const first = roster.members.find(({ id }) => id === member.beside);
    if (roster.players.includes(member)) round.seat(member, first && round.seatOf(first));
    const text = this.pendingNotices.get(member.id);
    if (text) send(connection, { type: 'notice', text });
    this.pendingNotices.delete(member.id);
    this.isDirty = true;
  }

  /** The connection is gone. The member keeps his place, and a bot plays for him meanwhile. */
  drop(connection: Connection): void {
    for (const { table } of this.party.round.roomMatches) table.unfollow(connection);
    const member = this.memberAt(connection);
    if (!member) return;
    this.broadcastRate = BROADCASTS_PER_SECOND.changed;
    member.connection = undefined;
    member.droppedAt = this.services.now();
  }

  receive(connection: Connection, frame: Uint8Array): void {
    const member = this.memberAt(connection);
    if (!member) return;
    const shown = this.party.round.shownTo(member);
    try {
      if (frame[0] === INPUTS_FRAME) shown?.table.receive(connection, frame);
      else if (frame[0] === CONTROLLER_FRAME) shown?.controllers.get(member)?.receiveFromPhone(frame);
      else if (frame[0] === SEATS_FRAME)
        for (const each of unpackSeatFrames(frame))
          shown?.controllerOn(member, each.seat)?.receiveFromTelevision(each.frame);
      else if (frame[0] === DESIGN_FRAME) this.receiveDesign(member, frame);
      else this.handleRequest(member, parseRequest(frame));
    } catch (error) {
      if (error instanceof WireError)
        this.disconnect(connection, `The room could not read a message. ${error.message}`);
      else if (error instanceof ChoiceError) send(connection, { type: 'notice', text: error.message });
      else this.failMatch(frame[0] === INPUTS_FRAME ? shown : undefined, error);
    }
  }

  /** Returns how soon it must be called again, in milliseconds. */
  advance(): number {
    const { roster, round } = this.party;
    const now = this.services.now();
    if (roster.update(now)) this.isDirty = true;
    for (const roomMatch of round.roomMatches) {
      try {
        this.advanceMatch(roomMatch);
      } catch (error) {
        this.failMatch(roomMatch, error);
      }
    }
    if (this.isDirty) assignTelevisions(round, roster);
    this.store();
    if (!this.resultsInFlight) this.broadcastStatus(now);
    let idleMilliseconds = round.roomMatches.length ? Number.POSITIVE_INFINITY : IDLE_MILLISECONDS;
    for (const { inputLog, table } of round.roomMatches)
      idleMilliseconds = Math.min(idleMilliseconds, inputLog.isCatchingUp ? 0 : table.idleMilliseconds);
    return idleMilliseconds;
  }

  /** Stores the room as it is at this tick, for another process to take over. Do not use it afterwards. */
  handOver(): void {
    this.store(true);
  }

  /** Between matches, returns what a copy on another thread needs to take over. Do not use it afterwards. */
  detach(): { stored: StoredRoom; attachments: Attachment[] } {
    const { party } = this;
    this.handOver();
    return {
      stored: { record: party.save(), design: party.schedule.design, journals: new Map() },
      attachments: party.roster.connected.map(({ connection, id, isAway }) => ({
        connection: connection!,
        member: id,
        isAway,
      })),
    };
  }

  attach({ connection, member, isAway }: Attachment): void {
    Object.assign(this.party.roster.members.find(({ id }) => id === member)!, { connection, isAway });
  }

  /** Tells everyone why the room is closing. */
  close(reason: string): void {
    for (const { connection } of this.party.roster.connected) this.disconnect(connection!, reason);
  }

  /** The design must have been checked. */
  adopt(design: Design): void {
    const { schedule, roster } = this.party;
    schedule.adopt(design, roster.players);
    for (const { connection } of roster.connected) send(connection!, { type: 'design', design });
    this.isDirty = true;
  }

  private handleRequest(member: Member, request: Request): void {
    const disconnect = ({ connection }: Member, reason: string): void => {
      if (connection) this.disconnect(connection, reason);
      this.isDirty = true;
    };
    if (request.type === 'react') {
      this.reactions.send(member, request.reaction, this.services.now());
      return;
    }
    this.broadcastRate = BROADCASTS_PER_SECOND.changed;
    if (!isForAnyone(request)) this.requireHost(member);
    if (!UNLIMITED_REQUESTS.includes(request.type)) this.allowChange(member);
    if (request.type === 'start' && this.services.isBusy?.() && !this.party.round.isUnderWay)
      throw new ChoiceError('The server is too busy to start a match just now. Try again in a moment.');
    if (isForAnyone(request)) handleGuestRequest(this.party, member, request, disconnect);
    else handleHostRequest(this.party, request, disconnect);
  }

  private receiveDesign(member: Member, frame: Uint8Array): void {
    this.requireHost(member);
    const design = this.readDesign(frame);
    if (!design) return;
    this.allowChange(member);
    this.party.schedule.gameOf(design.game);
    if (this.isVetting) throw new ChoiceError('One moment: the last file is still being checked.');
    this.isVetting = true;
    void this.services.checkDesign(design).then((fault) => {
      this.isVetting = false;
      const refusal = this.party.round.roomMatches.length ? 'Load a map or rules between matches.' : fault;
      if (!refusal) this.adopt({ ...design, name: nameFor(design.name, []) });
      else if (member.connection) send(member.connection, { type: 'notice', text: refusal });
    });
  }

  private requireHost(member: Member): void {
    if (member !== this.party.roster.host) throw new ChoiceError('Only the host can do that.');
  }

  private allowChange(member: Member): void {
    const { perSecond, burst } = CHANGE_RATE_LIMIT;
    if (!this.rateLimits.has(member)) this.rateLimits.set(member, new TokenBucket(perSecond, burst));
    if (!this.rateLimits.get(member)!.take(this.services.now()))
      throw new ChoiceError('One moment: that was too quick.');
    this.isDirty = true;
  }

  private disconnect(connection: Connection, text: string): void {
    send(connection, { type: 'goodbye', text });
    this.drop(connection);
    connection.close();
  }

  private memberAt(connection: Connection): Member | undefined {
    return this.party.roster.members.find((member) => member.connection === connection);
  }

  /** Counts a match's result once, and ends a match that costs too much. */
  private advanceMatch(roomMatch: RoomMatch): void {
    const { party, services } = this;
    const { table, spec, readyCheck } = roomMatch;
    const isMetered = spec.plan.isCustom && services.isShared && table.phase === 'playing';
    const startedAt = isMetered ? services.now() : 0;
    const isForWatchers = table.isFollowed && roomMatch.occupants.every((occupant) => !occupant);
    table.keepsOthersWaiting =
      isForWatchers || party.round.roomMatches.some((other) => other !== roomMatch && other.isAttended);
    if (roomMatch.seatLatecomers(party.roster)) this.isDirty = true;
    if (roomMatch.namedBot?.takeNews())
      this.notify(roomMatch, `The bot ${roomMatch.namedBot.name} has failed, so one of the game’s own plays its seat.`);
    if (roomMatch.advance(party.roster.members)) {
      party.round.begin(roomMatch);
      this.isDirty = true;
    } else if (table.match.outcome && !roomMatch.isCounted) {
      this.newResults.push(party.count(roomMatch));
      this.isDirty = true;
    } else if (isMetered && !this.designTime.take(services.now(), services.now() - startedAt))
      this.abortMatch(roomMatch, 'This map or these rules ask more than the server can give, so the match had to end.');
    else if (roomMatch.inputLog.isFull && !roomMatch.isCounted)
      this.abortMatch(roomMatch, 'This match has gone on for too long to be kept, so it had to end.');
    else if (readyCheck !== roomMatch.readyCheck) this.isDirty = true;
  }

  /** An error ends only the match that threw it. `roomMatch` is undefined if one could not be set up. */
  private failMatch(roomMatch: RoomMatch | undefined, error: unknown): void {
    const { plan = this.party.plan, seed = 0, secret } = roomMatch?.spec ?? {};
    if (!(error instanceof ChoiceError)) this.services.reportFault(error, { plan, seed, secret });
    this.abortMatch(roomMatch, error instanceof ChoiceError ? error.message : FAULT);
  }

  /** Tells those who are at a table, or everyone. */
  private notify(roomMatch: RoomMatch | undefined, text: string): void {
    const { roster, round } = this.party;
    for (const member of roster.connected) {
      if (!roomMatch || round.shownTo(member) === roomMatch) send(member.connection!, { type: 'notice', text });
    }
  }

  private abortMatch(roomMatch: RoomMatch | undefined, text: string): void {
    this.notify(roomMatch, text);
    if (roomMatch) this.party.round.close(roomMatch);
    this.isDirty = true;
  }

  /** A journal cannot be played under other rules. Such a match goes on from its checkpoint, or without one is dropped. */
  private restore(stored: StoredRoom): void {
    const { party, services } = this;
    const { record, design, journals, checkpoints } = fitToGames(stored, services.games);
    party.schedule.design = design;
    party.restore(record, services.now());
    for (const match of record.sittings) {
      const drop = (text: string): void => {
        if (!match.isCounted) for (const id of match.sitters) this.pendingNotices.set(id, text);
      };
      const progress = { pages: journals.get(match.id) ?? [], checkpoint: checkpoints?.get(match.id) };
      const rulesVersion = services.games.get(match.plan.game)?.game.rulesVersion ?? -1;
      const startsAfresh = match.isWarmUp || match.phase === 'gathering';
      const mayUpgrade = !match.isCounted && (progress.checkpoint !== undefined || startsAfresh);
      try {
        if (rulesVersion === match.rulesVersion || (rulesVersion > match.rulesVersion && mayUpgrade))
          party.round.restore(match, progress, party.roster.members);
        else drop(UPGRADE);
      } catch (error) {
        services.reportFault(error, { plan: match.plan, seed: match.seed, secret: match.secret });
        drop(FAULT);
      }
    }
  }

  /** Hands storage whatever is due, as one entry. `isLast` includes the journals up to this tick. */
  private store(isLast = false): void {
    const { party, isDirty } = this;
    const { roomMatches } = party.round;
    const pages: (Page & { match: string })[] = [];
    const checkpoints: Entry['checkpoints'] = [];
    for (const { inputLog, spec } of roomMatches) {
      const page = inputLog.takePage(isLast);
      if (page) pages.push({ match: spec.id, ...page });
      const checkpoint = inputLog.checkpoint(isLast);
      if (checkpoint) checkpoints.push({ match: spec.id, checkpoint });
    }
    if (!pages.length && !checkpoints.length && !isDirty) return;
    const entry: Entry = {
      isRoutine: !isDirty && pages.every((page) => page.isRoutine),
      pages: pages.map(({ match, index, bytes }) => ({ match, index, bytes })),
      results: this.newResults.splice(0),
    };
    if (!entry.isRoutine) this.broadcastRate = BROADCASTS_PER_SECOND.changed;
    if (checkpoints.length) entry.checkpoints = checkpoints;
    if (isDirty) {
      entry.record = { json: JSON.stringify(party.save()), matches: roomMatches.map(({ spec }) => spec.id) };
      const [reports, report] = [party.finalReports.splice(0), party.report()];
      const json = JSON.stringify(report);
      if (report && (reports.length || json !== this.storedReport)) reports.push(report);
      if (reports.length) entry.evenings = reports;
      this.storedReport = json;
    }
    if (this.storedDesign !== party.schedule.design) entry.design = party.schedule.design;
    this.storedDesign = party.schedule.design;
    this.isDirty = false;
    const unfinished = party.round.unstored.splice(0).map((roomMatch) => {
      roomMatch.inputLog.takePage(true);
      return { id: roomMatch.spec.id, log: roomMatch.log(party.roster) };
    });
    if (unfinished.length) entry.unfinished = unfinished;
    const count = entry.results.length + unfinished.length;
    this.resultsInFlight += count;
    this.persist(entry, () => {
      this.resultsInFlight -= count;
      for (const { onStored } of pages) onStored();
    });
  }

  /** Sends each member the status with his own table's match, unless he has it. A slow client skips to the newest. */
  private broadcastStatus(now: number): void {
    if (now - this.broadcastAt < 1000 / this.broadcastRate) return;
    const { roster, round } = this.party;
    const { steady, idle } = BROADCASTS_PER_SECOND;
    this.broadcastRate = round.roomMatches.length && round.roomMatches.every(isSteady) ? steady : idle;
    this.broadcastAt = now;
    const status = { ...this.party.status(), storage: this.services.storageWarning?.() };
    const common = JSON.stringify(status);
    const jsonByMatch = new Map<RoomMatch | undefined, string>();
    for (const member of roster.connected) {
      const connection = member.connection!;
      const roomMatch = round.shownTo(member);
      if (!jsonByMatch.has(roomMatch)) jsonByMatch.set(roomMatch, common + JSON.stringify(roomMatch?.status()));
      const json = jsonByMatch.get(roomMatch)!;
      const sent = this.sentStatus.get(connection);
      const isCurrent = sent?.json === json;
      if (connection.isBackedUp() || (isCurrent && now - sent.sentAt < PULSE_SECONDS * 1000)) continue;
      const config = member.television !== undefined && roomMatch?.isByTurns ? roomMatch.config : undefined;
      if (config && config !== sent?.config) send(connection, { type: 'config', config });
      if (isCurrent) send(connection, { type: 'pulse' });
      else send(connection, { type: 'status', status: { ...status, match: roomMatch?.status() } });
      this.sentStatus.set(connection, { json, sentAt: now, config });
    }
  }
}

function parseRequest(frame: Uint8Array): Request {
  const request = frame[0] === TEXT_FRAME ? requestSchema.safeParse(parseTextFrame(frame)).data : undefined;
  if (!request) throw new WireError('It is not a request that a room knows.');
  return request;
}
