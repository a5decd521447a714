// A room's door and its clock: it lets members in, checks what they ask for, and keeps the evening going. It knows
// nothing of sockets or databases, so the server and the solo worker run the same room.

import { ChoiceError, type Design } from '../engine/settings.ts';
import { Allowance } from '../protocol/allowance.ts';
import { WireError } from '../protocol/bits.ts';
import { designReader } from '../protocol/designs.ts';
import { DESIGN_FRAME, INPUTS_FRAME, type Link, parseTextFrame, TEXT_FRAME } from '../protocol/frames.ts';
import { type Hello, isForAnyone, type Request, requestSchema } from '../protocol/messages.ts';
import { RESPITE_MILLISECONDS } from '../table/table.ts';
import { awakeClock } from './clock.ts';
import { Evening } from './evening.ts';
import { nameFor } from './names.ts';
import { Newsletter, tell } from './newsletter.ts';
import { grantToGuest, grantToHost } from './requests.ts';
import type { Member } from './roster.ts';
import { type Keep, type Kept, Scribe } from './scribe.ts';
import type { RoomServices } from './services.ts';
import { Steward } from './steward.ts';

/** For each member. These requests set up matches, or are written to storage. */
const CHANGES_PER_SECOND = 5;
const CHANGES_IN_A_BURST = 20;

/** A page depends on these being granted, and they change nothing that is stored. */
const ALWAYS_GRANTED: readonly Request['type'][] = ['follow', 'ready', 'away', 'leave'];

/** A member's connection, as it goes from one copy of a room to the next. */
export interface Connection {
  link: Link;
  member: number;
  isAway: boolean;
}

export class Room {
  private readonly services: RoomServices;
  private readonly evening: Evening;
  private readonly scribe: Scribe;
  private readonly steward: Steward;
  private readonly newsletter = new Newsletter();
  private readonly allowances = new WeakMap<Member, Allowance>();
  private readonly readDesign = designReader();
  private isVetting = false;

  /** `kept` brings back a room that was stored. */
  constructor(given: RoomServices, keep: Keep, kept?: Kept) {
    const services = { ...given, now: awakeClock(given.now) };
    this.services = services;
    this.evening = new Evening(services);
    this.evening.programme.design = kept?.design;
    this.scribe = new Scribe(this.evening, keep);
    this.steward = new Steward(this.evening, this.scribe, services);
    if (kept) this.steward.restore(kept);
  }

  /** Someone who has gone has points here. */
  get isWorthKeeping(): boolean {
    const { roster, scoreboard } = this.evening;
    return roster.absentees.some(({ id }) => scoreboard.pointsOf(id) > 0);
  }

  /** Nobody is here, and no place is kept. */
  get isEmpty(): boolean {
    return this.evening.roster.members.length === 0;
  }

  get hasDesign(): boolean {
    return this.evening.programme.design !== undefined;
  }

  get census(): { people: number; tables: number } {
    const { roster, round } = this.evening;
    const live = round.sittings.filter(({ isCounted, people }) => !isCounted && people.some(({ link }) => link));
    return { people: roster.connected.length, tables: live.length };
  }

  join(link: Link, hello: Hello): void {
    const { roster, round, programme, scoreboard } = this.evening;
    let member: Member;
    try {
      member = roster.enter(hello, this.services.drawToken);
    } catch (error) {
      if (!(error instanceof ChoiceError)) throw error;
      this.dismiss(link, error.message);
      return;
    }
    if (member.link) this.dismiss(member.link, 'You have opened this room somewhere else.');
    member.link = link;
    member.isAway = false;
    scoreboard.update(member);
    const companions = roster.companionsOf(member, hello.heldProfiles);
    tell(link, { type: 'welcome', member: member.id, token: member.token, companions });
    if (programme.design) tell(link, { type: 'design', design: programme.design });
    const first = roster.members.find(({ id }) => id === member.beside);
    if (roster.players.includes(member)) round.seat(member, first && round.seatOf(first));
    this.steward.greet(member);
    this.scribe.note();
  }

  /** The connection is gone. The member keeps a place, and a bot minds any seat. */
  drop(link: Link): void {
    for (const { table } of this.evening.round.sittings) table.unfollow(link);
    const member = this.memberAt(link);
    if (!member) return;
    this.newsletter.hurry();
    member.link = undefined;
    member.droppedAt = this.services.now();
  }

  receive(link: Link, frame: Uint8Array): void {
    const member = this.memberAt(link);
    if (!member) return;
    const shown = this.evening.round.shownTo(member);
    try {
      if (frame[0] === INPUTS_FRAME) shown?.table.receive(link, frame);
      else if (frame[0] === DESIGN_FRAME) this.takeDesign(member, frame);
      else this.grant(member, parseRequest(frame));
    } catch (error) {
      if (error instanceof WireError) this.dismiss(link, `The room could not read a message. ${error.message}`);
      else if (error instanceof ChoiceError) tell(link, { type: 'notice', text: error.message });
      else this.steward.abandon(frame[0] === INPUTS_FRAME ? shown : undefined, error);
    }
  }

  /** Returns how soon it must be called again, in milliseconds. */
  advance(): number {
    const now = this.services.now();
    if (this.evening.roster.review(now)) this.scribe.note();
    this.steward.advance();
    if (this.scribe.write()) this.newsletter.hurry();
    if (!this.scribe.hasUnkeptResult) this.newsletter.publish(now, this.evening, this.services.storageWarning?.());
    const { sittings } = this.evening.round;
    let respite = sittings.length ? Number.POSITIVE_INFINITY : RESPITE_MILLISECONDS;
    for (const sitting of sittings)
      respite = Math.min(respite, sitting.minutes.isCatchingUp ? 0 : sitting.table.respite);
    return respite;
  }

  /** Stores the room as it is at this very tick, for another process to take over. Do not use it afterwards. */
  handOver(): void {
    this.scribe.write(true);
  }

  /** Between matches, gives what a copy on another thread needs to go on unnoticed. Do not use it afterwards. */
  detach(): { kept: Kept; connections: Connection[] } {
    const { evening } = this;
    this.handOver();
    return {
      kept: { record: evening.save(), design: evening.programme.design, journals: new Map() },
      connections: evening.roster.connected.map(({ link, id, isAway }) => ({ link: link!, member: id, isAway })),
    };
  }

  attach({ link, member, isAway }: Connection): void {
    Object.assign(this.evening.roster.members.find(({ id }) => id === member)!, { link, isAway });
  }

  /** Tells everyone why the room is closing. */
  close(reason: string): void {
    for (const { link } of this.evening.roster.connected) this.dismiss(link!, reason);
  }

  private grant(member: Member, request: Request): void {
    const disconnect = ({ link }: Member, reason: string): void => {
      if (link) this.dismiss(link, reason);
      this.scribe.note();
    };
    this.newsletter.hurry();
    if (!isForAnyone(request)) this.requireHost(member);
    if (!ALWAYS_GRANTED.includes(request.type)) this.allowChange(member);
    if (request.type === 'start' && this.services.isBusy?.() && !this.evening.round.isUnderWay)
      throw new ChoiceError('The server is too busy to start a match just now. Try again in a moment.');
    if (isForAnyone(request)) grantToGuest(this.evening, member, request, disconnect);
    else grantToHost(this.evening, request, disconnect);
  }

  private takeDesign(member: Member, frame: Uint8Array): void {
    this.requireHost(member);
    const design = this.readDesign(frame);
    if (!design) return;
    this.allowChange(member);
    this.evening.programme.gameOf(design.game);
    if (this.isVetting) throw new ChoiceError('One moment: the last file is still being checked.');
    this.isVetting = true;
    void this.services.vet(design).then((fault) => {
      this.isVetting = false;
      const refusal = this.evening.round.sittings.length ? 'Load a map or rules between matches.' : fault;
      if (!refusal) this.adopt({ ...design, name: nameFor(design.name, []) });
      else if (member.link) tell(member.link, { type: 'notice', text: refusal });
    });
  }

  /** It must have been vetted. */
  adopt(design: Design): void {
    const { programme, roster } = this.evening;
    programme.adopt(design, roster.players);
    for (const { link } of roster.connected) tell(link!, { type: 'design', design });
    this.scribe.note();
  }

  private requireHost(member: Member): void {
    if (member !== this.evening.roster.host) throw new ChoiceError('Only the host can do that.');
  }

  private allowChange(member: Member): void {
    if (!this.allowances.has(member))
      this.allowances.set(member, new Allowance(CHANGES_PER_SECOND, CHANGES_IN_A_BURST));
    if (!this.allowances.get(member)!.take(this.services.now()))
      throw new ChoiceError('One moment: that was too quick.');
    this.scribe.note();
  }

  private dismiss(link: Link, text: string): void {
    tell(link, { type: 'goodbye', text });
    this.drop(link);
    link.close();
  }

  private memberAt(link: Link): Member | undefined {
    return this.evening.roster.members.find((member) => member.link === link);
  }
}

function parseRequest(frame: Uint8Array): Request {
  const request = frame[0] === TEXT_FRAME ? requestSchema.safeParse(parseTextFrame(frame)).data : undefined;
  if (!request) throw new WireError('It is not a request that a room knows.');
  return request;
}
