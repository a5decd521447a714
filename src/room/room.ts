// A room's door and its clock: it lets members in, checks what they ask for, and keeps the party going. It knows
// nothing of sockets or databases, so the server and the solo worker run the same room.

import { ChoiceError, type Design } from '../engine/settings.ts';
import { WireError } from '../protocol/bits.ts';
import { designReader } from '../protocol/designs.ts';
import { type Connection, DESIGN_FRAME, INPUTS_FRAME, parseTextFrame, TEXT_FRAME } from '../protocol/frames.ts';
import { type Hello, isForAnyone, type Request, requestSchema } from '../protocol/messages.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { RESPITE_MILLISECONDS } from '../table/table.ts';
import { awakeClock } from './clock.ts';
import { MatchSupervisor } from './match-supervisor.ts';
import { nameFor } from './names.ts';
import { Party } from './party.ts';
import { type Keep, RoomPersister, type StoredRoom } from './persister.ts';
import { grantToGuest, grantToHost } from './requests.ts';
import type { Member } from './roster.ts';
import type { RoomServices } from './services.ts';
import { StatusBroadcaster, tell } from './status-broadcaster.ts';

/** For each member. These requests set up matches, or are written to storage. */
const CHANGES_PER_SECOND = 5;
const CHANGES_IN_A_BURST = 20;

/** A page depends on these being granted, and they change nothing that is stored. */
const ALWAYS_GRANTED: readonly Request['type'][] = ['follow', 'ready', 'away', 'leave'];

/** A member's connection, as it goes from one copy of a room to the next. */
export interface Attachment {
  connection: Connection;
  member: number;
  isAway: boolean;
}

export class Room {
  private readonly services: RoomServices;
  private readonly party: Party;
  private readonly persister: RoomPersister;
  private readonly supervisor: MatchSupervisor;
  private readonly broadcaster = new StatusBroadcaster();
  private readonly tokenBuckets = new WeakMap<Member, TokenBucket>();
  private readonly readDesign = designReader();
  private isVetting = false;

  /** `kept` brings back a room that was stored. */
  constructor(given: RoomServices, keep: Keep, kept?: StoredRoom) {
    const services = { ...given, now: awakeClock(given.now) };
    this.services = services;
    this.party = new Party(services);
    this.party.schedule.design = kept?.design;
    this.persister = new RoomPersister(this.party, keep);
    this.supervisor = new MatchSupervisor(this.party, this.persister, services);
    if (kept) this.supervisor.restore(kept);
  }

  /** Someone who has gone has points here. */
  get isWorthKeeping(): boolean {
    const { roster, scoreboard } = this.party;
    return roster.absentees.some(({ id }) => scoreboard.pointsOf(id) > 0);
  }

  /** Nobody is here, and no place is kept. */
  get isEmpty(): boolean {
    return this.party.roster.members.length === 0;
  }

  get hasDesign(): boolean {
    return this.party.schedule.design !== undefined;
  }

  get census(): { people: number; tables: number } {
    const { roster, round } = this.party;
    const live = round.roomMatches.filter(
      ({ isCounted, people }) => !isCounted && people.some(({ connection }) => connection),
    );
    return { people: roster.connected.length, tables: live.length };
  }

  join(connection: Connection, hello: Hello): void {
    const { roster, round, schedule, scoreboard } = this.party;
    let member: Member;
    try {
      member = roster.enter(hello, this.services.drawToken);
    } catch (error) {
      if (!(error instanceof ChoiceError)) throw error;
      this.dismiss(connection, error.message);
      return;
    }
    if (member.connection) this.dismiss(member.connection, 'You have opened this room somewhere else.');
    member.connection = connection;
    member.isAway = false;
    scoreboard.update(member);
    const companions = roster.companionsOf(member, hello.heldProfiles);
    tell(connection, { type: 'welcome', member: member.id, token: member.token, companions });
    if (schedule.design) tell(connection, { type: 'design', design: schedule.design });
    const first = roster.members.find(({ id }) => id === member.beside);
    if (roster.players.includes(member)) round.seat(member, first && round.seatOf(first));
    this.supervisor.greet(member);
    this.persister.note();
  }

  /** The connection is gone. The member keeps a place, and a bot minds any seat. */
  drop(connection: Connection): void {
    for (const { table } of this.party.round.roomMatches) table.unfollow(connection);
    const member = this.memberAt(connection);
    if (!member) return;
    this.broadcaster.hurry();
    member.connection = undefined;
    member.droppedAt = this.services.now();
  }

  receive(connection: Connection, frame: Uint8Array): void {
    const member = this.memberAt(connection);
    if (!member) return;
    const shown = this.party.round.shownTo(member);
    try {
      if (frame[0] === INPUTS_FRAME) shown?.table.receive(connection, frame);
      else if (frame[0] === DESIGN_FRAME) this.takeDesign(member, frame);
      else this.grant(member, parseRequest(frame));
    } catch (error) {
      if (error instanceof WireError) this.dismiss(connection, `The room could not read a message. ${error.message}`);
      else if (error instanceof ChoiceError) tell(connection, { type: 'notice', text: error.message });
      else this.supervisor.abandon(frame[0] === INPUTS_FRAME ? shown : undefined, error);
    }
  }

  /** Returns how soon it must be called again, in milliseconds. */
  advance(): number {
    const now = this.services.now();
    if (this.party.roster.review(now)) this.persister.note();
    this.supervisor.advance();
    if (this.persister.write()) this.broadcaster.hurry();
    if (!this.persister.hasUnstoredResult) this.broadcaster.publish(now, this.party, this.services.storageWarning?.());
    const { roomMatches } = this.party.round;
    let respite = roomMatches.length ? Number.POSITIVE_INFINITY : RESPITE_MILLISECONDS;
    for (const roomMatch of roomMatches)
      respite = Math.min(respite, roomMatch.inputLog.isCatchingUp ? 0 : roomMatch.table.respite);
    return respite;
  }

  /** Stores the room as it is at this very tick, for another process to take over. Do not use it afterwards. */
  handOver(): void {
    this.persister.write(true);
  }

  /** Between matches, gives what a copy on another thread needs to go on unnoticed. Do not use it afterwards. */
  detach(): { kept: StoredRoom; attachments: Attachment[] } {
    const { party } = this;
    this.handOver();
    return {
      kept: { record: party.save(), design: party.schedule.design, journals: new Map() },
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
    for (const { connection } of this.party.roster.connected) this.dismiss(connection!, reason);
  }

  private grant(member: Member, request: Request): void {
    const disconnect = ({ connection }: Member, reason: string): void => {
      if (connection) this.dismiss(connection, reason);
      this.persister.note();
    };
    this.broadcaster.hurry();
    if (!isForAnyone(request)) this.requireHost(member);
    if (!ALWAYS_GRANTED.includes(request.type)) this.allowChange(member);
    if (request.type === 'start' && this.services.isBusy?.() && !this.party.round.isUnderWay)
      throw new ChoiceError('The server is too busy to start a match just now. Try again in a moment.');
    if (isForAnyone(request)) grantToGuest(this.party, member, request, disconnect);
    else grantToHost(this.party, request, disconnect);
  }

  private takeDesign(member: Member, frame: Uint8Array): void {
    this.requireHost(member);
    const design = this.readDesign(frame);
    if (!design) return;
    this.allowChange(member);
    this.party.schedule.gameOf(design.game);
    if (this.isVetting) throw new ChoiceError('One moment: the last file is still being checked.');
    this.isVetting = true;
    void this.services.vet(design).then((fault) => {
      this.isVetting = false;
      const refusal = this.party.round.roomMatches.length ? 'Load a map or rules between matches.' : fault;
      if (!refusal) this.adopt({ ...design, name: nameFor(design.name, []) });
      else if (member.connection) tell(member.connection, { type: 'notice', text: refusal });
    });
  }

  /** It must have been vetted. */
  adopt(design: Design): void {
    const { schedule, roster } = this.party;
    schedule.adopt(design, roster.players);
    for (const { connection } of roster.connected) tell(connection!, { type: 'design', design });
    this.persister.note();
  }

  private requireHost(member: Member): void {
    if (member !== this.party.roster.host) throw new ChoiceError('Only the host can do that.');
  }

  private allowChange(member: Member): void {
    if (!this.tokenBuckets.has(member))
      this.tokenBuckets.set(member, new TokenBucket(CHANGES_PER_SECOND, CHANGES_IN_A_BURST));
    if (!this.tokenBuckets.get(member)!.take(this.services.now()))
      throw new ChoiceError('One moment: that was too quick.');
    this.persister.note();
  }

  private dismiss(connection: Connection, text: string): void {
    tell(connection, { type: 'goodbye', text });
    this.drop(connection);
    connection.close();
  }

  private memberAt(connection: Connection): Member | undefined {
    return this.party.roster.members.find((member) => member.connection === connection);
  }
}

function parseRequest(frame: Uint8Array): Request {
  const request = frame[0] === TEXT_FRAME ? requestSchema.safeParse(parseTextFrame(frame)).data : undefined;
  if (!request) throw new WireError('It is not a request that a room knows.');
  return request;
}
