// One evening: its members, what the host has chosen, and the match in play. It knows nothing of sockets, so the
// server and the solo worker run the same room.
import type { Playable } from '../catalog/catalog.ts';
import { Allowance } from '../protocol/allowance.ts';
import { WireError } from '../protocol/bits.ts';
import { INPUTS_FRAME, type Link, parseTextFrame, TEXT_FRAME } from '../protocol/frames.ts';
import { type Hello, type Plan, type Request, type RoomStatus, requestSchema } from '../protocol/messages.ts';
import { ChoiceError, canShareDevice, playersIn, settle } from '../sim/settings.ts';
import { settingsIn } from '../sim/tuning.ts';
import type { Think } from '../table/turn-table.ts';
import { Newsletter, tell } from './newsletter.ts';
import { type Member, MOST_MEMBERS, Roster } from './roster.ts';
import { Sitting } from './sitting.ts';

/** Setting up a match is the dearest thing that a member can ask for. */
const HOST_REQUESTS_PER_SECOND = 5;
const HOST_REQUESTS_IN_A_BURST = 20;

export interface RoomServices {
  /** By id. The first is what a new room plans to play. */
  games: ReadonlyMap<string, Playable>;
  /** In milliseconds. */
  now(): number;
  /** Must be unguessable. */
  drawToken(): string;
  drawSeed(): number;
  think: Think;
  /** A match was ended by an error in its rules or its bots. */
  reportFault(error: unknown, match: { plan: Plan; seed: number }): void;
}

export class Room {
  private readonly services: RoomServices;
  private readonly roster = new Roster();
  private readonly newsletter = new Newsletter();
  private readonly hostRequests = new Allowance(HOST_REQUESTS_PER_SECOND, HOST_REQUESTS_IN_A_BURST);
  private plan: Plan;
  private sitting: Sitting | undefined;
  private matches = 0;
  private seed = 0;

  constructor(services: RoomServices) {
    const [first] = services.games.values();
    this.services = services;
    this.plan = { game: first!.game.id, level: 'normal', sharesDevice: false, choices: settle(first!.game, {}) };
  }

  /** Nobody is here, and nobody is expected back. */
  get isEmpty(): boolean {
    return this.roster.members.length === 0;
  }

  join(link: Link, hello: Hello): void {
    const known = this.roster.recognise(hello);
    const member = known ?? this.roster.admit(hello.name, this.services.drawToken());
    if (!member) {
      this.dismiss(link, `This room is full: it takes ${MOST_MEMBERS} people.`);
      return;
    }
    if (member.link) this.dismiss(member.link, 'You have opened this room somewhere else.');
    member.link = link;
    member.isAway = false;
    tell(link, { type: 'welcome', member: member.id, token: member.token });
    this.sitting?.seat(member);
    if (!known) this.makeSpace();
  }

  /** The connection is gone. The member keeps a place, and a bot minds any seat. */
  drop(link: Link): void {
    this.sitting?.table.unfollow(link);
    const member = this.memberAt(link);
    if (!member) return;
    member.link = undefined;
    member.droppedAt = this.services.now();
  }

  receive(link: Link, frame: Uint8Array): void {
    const member = this.memberAt(link);
    if (!member) return;
    try {
      if (frame[0] === INPUTS_FRAME) this.sitting?.table.receive(link, frame);
      else this.grant(member, link, parseRequest(frame));
    } catch (error) {
      if (error instanceof WireError) this.dismiss(link, `The room could not read a message. ${error.message}`);
      else if (error instanceof ChoiceError) tell(link, { type: 'notice', text: error.message });
      else this.abandonMatch(error);
    }
  }

  /** Call this often: at least once a tick while a match is on. */
  advance(): void {
    const now = this.services.now();
    this.roster.review(now);
    try {
      this.sitting?.advance(this.roster.members);
    } catch (error) {
      this.abandonMatch(error);
    }
    this.newsletter.publish(now, this.links(), () => this.status());
  }

  /** Tells everyone why the room is closing. */
  close(reason: string): void {
    for (const link of this.links()) this.dismiss(link, reason);
  }

  private grant(member: Member, link: Link, request: Request): void {
    const { sitting } = this;
    if (request.type === 'follow') {
      member.isAway = false;
      if (sitting?.number !== request.match) return;
      sitting.table.follow(link, sitting.seatsOf(member));
      sitting.gathering.setInPrelude(member, request.isInPrelude === true);
    } else if (request.type === 'ready') {
      if (sitting?.number === request.match) sitting.gathering.setInPrelude(member, false);
    } else if (request.type === 'away') {
      member.isAway = true;
      sitting?.table.unfollow(link);
    } else if (request.type === 'sit') sitting?.seat(member);
    else if (request.type === 'leave') {
      this.dismiss(link, 'You have left the room.');
      this.roster.remove(member);
    } else if (member !== this.roster.host) throw new ChoiceError('Only the host can do that.');
    else if (request.type === 'end') this.sitting = undefined;
    else if (request.type === 'pause' && sitting?.table.phase === 'playing') sitting.table.pause();
    else if (request.type === 'resume' && sitting?.table.phase === 'paused') sitting.table.play();
    else if (!this.hostRequests.take(this.services.now())) throw new ChoiceError('One moment: that was too quick.');
    else if (request.type === 'plan') this.choose(request.plan);
    else if (request.type === 'start') this.start();
  }

  private choose({ game: id, level, sharesDevice = false, choices }: Extract<Request, { type: 'plan' }>['plan']): void {
    const game = this.services.games.get(id)?.game;
    if (!game) throw new ChoiceError(`There is no game "${id}" here.`);
    // Other values could make a match cost more than the server has, and stall every room.
    const settings = new Map(settingsIn(game.tuning));
    for (const [key, value] of Object.entries(choices.tuning ?? {})) {
      const isOffered = settings.get(key)?.offers?.some(([offer]) => offer === value);
      if (!isOffered) throw new ChoiceError(`A room does not offer ${value} for ${key}.`);
    }
    const settled = settle(game, choices);
    this.plan = { game: id, level, sharesDevice: sharesDevice && canShareDevice(game, settled), choices: settled };
    if (choices.players === undefined) this.makeSpace();
  }

  /** Adds seats to the plan until everyone has one, as far as the game allows. */
  private makeSpace(): void {
    const { choices, game } = this.plan;
    const wanted = Math.min(
      this.roster.members.length,
      playersIn(this.services.games.get(game)!.game, choices.mode).max,
    );
    this.plan = { ...this.plan, choices: { ...choices, players: Math.max(choices.players, wanted) } };
  }

  private start(): void {
    // A second click on Start must not throw away the match that the first one began.
    if (this.sitting && this.sitting.table.phase !== 'over' && this.sitting.table.phase !== 'paused') return;
    const { games, drawSeed } = this.services;
    this.seed = drawSeed();
    this.sitting = new Sitting(++this.matches, this.plan, games.get(this.plan.game)!, this.seed, this.services);
    // With more people than seats, those who have waited longest play. They sit in order of arrival.
    const { connected } = this.roster;
    // A page that is still hidden says so again.
    for (const member of connected) member.isAway = false;
    const waiting = connected.toSorted((a, b) => a.lastMatch - b.lastMatch);
    const players = this.plan.sharesDevice ? [this.roster.host] : waiting.slice(0, this.plan.choices.players);
    for (const member of connected) if (players.includes(member)) this.sitting.seat(member);
  }

  private abandonMatch(error: unknown): void {
    this.services.reportFault(error, { plan: this.sitting?.plan ?? this.plan, seed: this.seed });
    this.sitting = undefined;
    for (const link of this.links()) {
      tell(link, { type: 'notice', text: 'Sorry: something went wrong inside the match, and it had to end.' });
    }
  }

  private dismiss(link: Link, text: string): void {
    tell(link, { type: 'goodbye', text });
    this.drop(link);
    link.close();
  }

  private links(): Link[] {
    return this.roster.connected.map(({ link }) => link!);
  }

  private memberAt(link: Link): Member | undefined {
    return this.roster.members.find((member) => member.link === link);
  }

  private status(): RoomStatus {
    return {
      host: this.roster.host?.id,
      members: this.roster.members.map(({ id, name, link }) => ({ id, name, isConnected: link !== undefined })),
      plan: this.plan,
      match: this.sitting?.status(),
    };
  }
}

function parseRequest(frame: Uint8Array): Request {
  const request = frame[0] === TEXT_FRAME ? requestSchema.safeParse(parseTextFrame(frame)).data : undefined;
  if (!request) throw new WireError('It is not a request that a room knows.');
  return request;
}
