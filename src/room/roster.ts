// Who belongs to a room, who is connected just now, and who is host. One person is one member, however he comes back.
import { ChoiceError } from '../engine/choice-error.ts';
import type { Connection } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import { LOOKS, type Profile } from '../protocol/profiles.ts';
import { MAX_PLAYERS_AT_A_DEVICE, type MemberStatus, OPENER_ID } from '../protocol/status.ts';
import { nameFor } from './names.ts';

const MAX_MEMBERS = 64;

/** Long enough for the host to reload the page and still be host. */
const HOST_GRACE_SECONDS = 8;

/** How long someone who is disconnected stays a member. */
const ABSENCE_SECONDS = 600;

/** Beyond this, the earliest are forgotten, starting with those who have never had a seat. */
const MAX_ABSENTEES = 128;
const MAX_REMOVED = 128;

export const REMOVED = 'The host has removed you from the room.';

/** What is stored of a member. */
export interface MemberRecord {
  readonly id: number;
  name: string;
  /** The host gave the name, so the member's own no longer replaces it. */
  isRenamed?: boolean;
  look?: number;
  readonly token: string;
  /** The ids of his profiles: none in a browser that keeps none, and several once the host has merged rows. The one in use is first. */
  profiles?: string[];
  readonly isTelevision: boolean;
  /** The id of the member whose screen this one shares. */
  beside?: number;
  /** The id of the television that he has chosen to play on, with his phone as the controller. */
  television?: number;
  /** He has chosen Just watch. */
  isResting: boolean;
  team?: number;
  vote?: string;
  /** The games that this member has played here. */
  knows: string[];
  /** The number of the last match that this member had a seat in, or 0. */
  lastMatch: number;
  /** An absentee who pressed Leave room, so the room need not wait for him. */
  hasLeft?: boolean;
}

export interface Member extends MemberRecord {
  connection: Connection | undefined;
  droppedAt: number;
  /** Connected, but the page is hidden. */
  isAway: boolean;
}

export interface RosterRecord {
  members: MemberRecord[];
  absentees?: MemberRecord[];
  removed?: MemberRecord[];
  host?: number;
  arrivals: number;
  isLocked: boolean;
}

export class Roster {
  /** In order of arrival, with any televisions. */
  members: Member[] = [];
  host: Member | undefined;
  isLocked = false;
  /** Those who left, or were disconnected for too long. If they come back, they get their ids and points again. */
  absentees: MemberRecord[] = [];
  /** Those whom the host has removed. */
  removed: MemberRecord[] = [];
  private arrivals = 0;
  /** When there was last nobody here who could be host. */
  private unattendedAt = Number.NEGATIVE_INFINITY;

  get connected(): Member[] {
    return this.members.filter(({ connection }) => connection);
  }

  get people(): Member[] {
    return this.members.filter(({ isTelevision }) => !isTelevision);
  }

  get televisions(): Member[] {
    return this.members.filter(({ isTelevision }) => isTelevision);
  }

  /** Those who want a seat. */
  get players(): Member[] {
    return this.people.filter(({ isResting }) => !isResting);
  }

  /** Finds the member that this is, or adds a new one. Throws a ChoiceError that says why he cannot come in. */
  enter(hello: Hello, drawToken: () => string): Member {
    const known = recognise([...this.members, ...this.absentees, ...this.removed], hello);
    const first = this.members.find(({ token, beside }) => token === hello.beside && beside === undefined);
    if (known && this.removed.includes(known)) throw new ChoiceError(REMOVED);
    if (!known) this.checkNewcomer(hello, first);
    const present = this.members.find((member) => member === known);
    if (hello.beside !== undefined) this.checkScreen(first, present);
    const member = present ?? this.admit(known ?? this.newRecord(hello, drawToken()));
    if (first || hello.beside === undefined) member.beside = first?.id;
    // Those who share a screen need its picture, so it cannot be a controller.
    if (first) for (const each of [first, member]) each.television = undefined;
    if (known && !present && !member.isTelevision) member.name = this.nameFor(member.name, member);
    if (!member.isTelevision) this.applyProfile(member, hello);
    if (first && this.host === member) this.host = canHost(first) ? first : undefined;
    if (canHost(member)) this.host ??= member;
    return member;
  }

  /** Those whose television has gone play on this one, or with none on their own phones. */
  replaceTelevision(isGone: (id: number) => boolean, television?: Member): void {
    for (const person of [...this.people, ...this.absentees])
      if (person.television !== undefined && isGone(person.television)) person.television = television?.id;
  }

  /** Whether neither this person nor anyone else in his browser has been in the room. */
  isStranger(hello: Hello): boolean {
    const everyone = [...this.members, ...this.absentees, ...this.removed];
    return !recognise(everyone, hello) && !everyone.some((each) => isHeldBy(hello, each));
  }

  /** A name that nobody but `renamed` has. */
  nameFor(typed: string, renamed?: MemberRecord): string {
    return nameFor(
      typed,
      [...this.people, ...this.absentees.filter(hasStake)]
        .filter((member) => member !== renamed)
        .map(({ name }) => name),
    );
  }

  /** The member, and those who share his screen. */
  atScreenOf(member: Member): Member[] {
    return this.members.filter((each) => each === member || each.beside === member.id);
  }

  /** Those at the member's screen whose profiles this browser holds. */
  companionsOf(member: Member, heldProfiles: readonly string[] = []): Profile[] {
    return this.members.flatMap((each) => {
      const id = each.beside === member.id && each.profiles?.find((profile) => heldProfiles.includes(profile));
      return id ? [{ id, name: each.name, look: lookOf(each) }] : [];
    });
  }

  /** A person who is in the room or has been. */
  find(id: number): MemberRecord | undefined {
    return [...this.members, ...this.absentees].find((each) => each.id === id && !each.isTelevision);
  }

  /** Frees his place, but remembers him, so that he can come back even if the room is locked. */
  markAbsent(member: Member, hasLeft = false): void {
    this.forget(member);
    if (member.isTelevision) this.replaceTelevision((id) => id === member.id);
    const all = [...this.absentees, { ...recordOf(member), hasLeft }];
    const forgotten = all.length > MAX_ABSENTEES && (all.find((each) => !hasStake(each)) ?? all[0]);
    this.absentees = all.filter((each) => each !== forgotten);
  }

  /** He stays out until `readmit`. */
  remove(person: MemberRecord): void {
    this.forget(person);
    this.removed = [...this.removed, recordOf(person)].slice(-MAX_REMOVED);
  }

  readmit(id: number): void {
    const person = this.removed.find((each) => each.id === id);
    if (!person) return;
    this.removed = this.removed.filter((each) => each !== person);
    this.absentees = [...this.absentees, Object.assign(person, { hasLeft: true })];
    person.name = this.nameFor(person.name, person);
  }

  /** From now on either one's profiles lead to `kept`. */
  merge(kept: MemberRecord, dropped: MemberRecord): void {
    this.forget(dropped);
    kept.profiles = [...(kept.profiles ?? []), ...(dropped.profiles ?? [])];
    kept.knows = [...new Set([...kept.knows, ...dropped.knows])];
    kept.lastMatch = Math.max(kept.lastMatch, dropped.lastMatch);
  }

  /** Passes the host's role on, and frees the places of those who are long gone. Returns whether it changed anything. */
  update(now: number): boolean {
    const { host, members } = this;
    if (!host?.connection) {
      const successor = this.connected.find(canHost);
      if (!successor) this.unattendedAt = now;
      // After an outage, the host's grace period starts when the first guest is back.
      else if (!host || now - Math.max(host.droppedAt, this.unattendedAt) > HOST_GRACE_SECONDS * 1000)
        this.host = successor;
    }
    for (const member of members)
      if (!member.connection && now - member.droppedAt > ABSENCE_SECONDS * 1000) this.markAbsent(member);
    // With nobody left to unlock it, a room would stay shut for good.
    if (!this.host) this.isLocked = false;
    return host !== this.host || members !== this.members;
  }

  status(): MemberStatus[] {
    return this.people.map((member) => {
      const { id, name, connection, isResting, beside, television, team, vote } = member;
      const isConnected = connection !== undefined;
      return { id, name, look: lookOf(member), isConnected, isResting, beside, television, team, vote };
    });
  }

  save(): RosterRecord {
    const { absentees, removed, arrivals, isLocked } = this;
    return { members: this.members.map(recordOf), absentees, removed, host: this.host?.id, arrivals, isLocked };
  }

  /** Every member starts as just disconnected. */
  restore({ members, absentees = [], removed = [], host, arrivals, isLocked }: RosterRecord, now: number): void {
    this.members = members.map((record) => ({ ...record, connection: undefined, droppedAt: now, isAway: false }));
    this.host = this.members.find(({ id }) => id === host);
    this.arrivals = arrivals;
    this.absentees = absentees;
    this.removed = removed;
    this.isLocked = isLocked;
  }

  /** A screen that the host shares may add players, and a browser that has a member here may add a television. */
  private checkNewcomer(hello: Hello, first: Member | undefined): void {
    const isHeld = (record: MemberRecord): boolean => isHeldBy(hello, record);
    if ((first && first === this.host) || (hello.isTelevision && this.people.some(isHeld))) return;
    if (this.removed.some(isHeld)) throw new ChoiceError(REMOVED);
    if (this.isLocked && !(hello.isTelevision && this.absentees.some(isHeld)))
      throw new ChoiceError('The host has locked this room.');
  }

  private checkScreen(first: Member | undefined, present: Member | undefined): void {
    if (!first && !present) throw new ChoiceError('The first player at this screen has left.');
    if (first && first === present) throw new ChoiceError('That player is at this screen already.');
    const others = first ? this.atScreenOf(first).filter((each) => each !== present && !each.isTelevision) : [];
    if (others.length >= MAX_PLAYERS_AT_A_DEVICE)
      throw new ChoiceError(`At most ${MAX_PLAYERS_AT_A_DEVICE} people can share one screen.`);
  }

  private newRecord({ name, isTelevision = false, isHandheld }: Hello, token: string): MemberRecord {
    const id = ++this.arrivals;
    const opener = this.televisions.find((each) => each.id === OPENER_ID && each.connection);
    return {
      id,
      name: isTelevision ? '' : this.nameFor(name),
      token,
      isTelevision,
      television: isHandheld && !isTelevision ? opener?.id : undefined,
      isResting: false,
      knows: [],
      lastMatch: 0,
    };
  }

  /** In a full room, the member who has been disconnected longest makes way. */
  private admit(record: MemberRecord): Member {
    if (this.members.length >= MAX_MEMBERS) {
      const [longestGone] = this.members
        .filter(({ connection }) => !connection)
        .sort((a, b) => a.droppedAt - b.droppedAt);
      if (!longestGone) throw new ChoiceError(`This room is full: it takes ${MAX_MEMBERS} people.`);
      this.markAbsent(longestGone);
    }
    const member: Member = {
      ...record,
      isResting: false,
      hasLeft: undefined,
      vote: undefined,
      connection: undefined,
      droppedAt: 0,
      isAway: false,
    };
    this.absentees = this.absentees.filter((each) => each !== record);
    this.members.push(member);
    return member;
  }

  /** Copies the profile's name and look. A member who has no profile yet gets this one, if no other member has it. */
  private applyProfile(member: Member, { profile, name, look }: Hello): void {
    const holder = recognise([...this.members, ...this.absentees, ...this.removed], { profile });
    member.look = look ?? member.look;
    if (holder === member && !member.isRenamed) member.name = this.nameFor(name, member);
    if (profile && (holder ? holder === member : !member.profiles?.length))
      member.profiles = [...new Set([profile, ...(member.profiles ?? [])])];
  }

  private forget(person: MemberRecord): void {
    this.members = this.members.filter((each) => each !== person);
    this.absentees = this.absentees.filter((each) => each !== person);
    if (this.host === person) this.host = this.connected.find(canHost);
  }
}

/** A television is known by its token alone, so it never takes the place of the person whose browser it is in. */
function recognise(records: readonly MemberRecord[], hello: Partial<Hello>): MemberRecord | undefined {
  const { token, profile, isTelevision = false } = hello;
  const alike = records.filter((each) => each.isTelevision === isTelevision);
  return (
    alike.find((each) => each.token === token) ?? alike.find((each) => profile && each.profiles?.includes(profile))
  );
}

const isHeldBy = ({ heldProfiles = [] }: Hello, { profiles = [] }: MemberRecord): boolean =>
  profiles.some((id) => heldProfiles.includes(id));

/** Someone who has played, or whom the host has named, keeps his name while he is absent. */
const hasStake = ({ lastMatch, isRenamed }: MemberRecord): boolean => lastMatch > 0 || isRenamed === true;

const recordOf = ({
  connection: _connection,
  droppedAt: _droppedAt,
  isAway: _isAway,
  ...record
}: MemberRecord & Partial<Member>): MemberRecord => record;

/** Someone who has chosen none gets a colour by his place in the order of arrival. */
export const lookOf = ({ id, look }: Pick<MemberRecord, 'id' | 'look'>): number => look ?? id % LOOKS.colours;

export const canHost = ({ isTelevision, beside }: Member): boolean => !isTelevision && beside === undefined;
