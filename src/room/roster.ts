// Who belongs to a room, who is connected just now, and who is host.
import type { Link } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import { type MemberStatus, MOST_PLAYERS_AT_A_DEVICE } from '../protocol/status.ts';
import { ChoiceError } from '../sim/settings.ts';
import { nameFor } from './names.ts';

export const MOST_MEMBERS = 64;

/** Long enough for the host to reload the page and still be host. */
const HOST_GRACE_SECONDS = 8;

/** How long a place is kept for someone who dropped. */
export const ABSENCE_SECONDS = 600;

/** Beyond this, those who lost their places longest ago are forgotten. */
const MOST_ABSENTEES = 128;

/** What is stored of a member. */
export interface MemberRecord {
  readonly id: number;
  name: string;
  readonly token: string;
  readonly isTelevision: boolean;
  /** The id of the member whose screen this one shares. */
  readonly beside?: number;
  isResting: boolean;
  team?: number;
  vote?: string;
  /** The games that this member has played here. */
  knows: string[];
  /** The number of the last match that this member had a seat in. */
  lastMatch: number;
}

export interface Member extends MemberRecord {
  link: Link | undefined;
  droppedAt: number;
  /** Connected, but the page is hidden. */
  isAway: boolean;
}

export interface RosterRecord {
  members: MemberRecord[];
  absentees?: MemberRecord[];
  host?: number;
  arrivals: number;
  isLocked: boolean;
}

export class Roster {
  /** In order of arrival, with any televisions. */
  members: Member[] = [];
  host: Member | undefined;
  isLocked = false;
  /** Those who were gone too long to keep a place. They come back as themselves, with their points. */
  absentees: MemberRecord[] = [];
  private arrivals = 0;
  /** When there was last nobody here who could be host. */
  private unattendedAt = Number.NEGATIVE_INFINITY;

  get connected(): Member[] {
    return this.members.filter(({ link }) => link);
  }

  get people(): Member[] {
    return this.members.filter(({ isTelevision }) => !isTelevision);
  }

  /** Those who want a seat. */
  get players(): Member[] {
    return this.people.filter(({ isResting }) => !isResting);
  }

  /** The member that a greeting's token belongs to, if it may be used. */
  recognise({ token, isTokenShared }: Hello): Member | undefined {
    return this.members.find((member) => member.token === token && !(isTokenShared && member.link));
  }

  /** Throws a ChoiceError that says why not. Someone who dropped gives up a place before a newcomer is turned away. */
  admit(hello: Hello, token: string): Member {
    const first = this.people.find(({ token, beside }) => token === hello.beside && beside === undefined);
    const absentee = this.absentees.find(({ token }) => token === hello.token);
    if (this.isLocked && !absentee && !(first && first === this.host))
      throw new ChoiceError('The host has locked this room.');
    if (hello.beside !== undefined && !first) throw new ChoiceError('The first player at this screen has left.');
    if (first && this.atScreenOf(first).length >= MOST_PLAYERS_AT_A_DEVICE)
      throw new ChoiceError(`At most ${MOST_PLAYERS_AT_A_DEVICE} people can share one screen.`);
    if (this.members.length >= MOST_MEMBERS) {
      const [longestGone] = this.members.filter(({ link }) => !link).sort((a, b) => a.droppedAt - b.droppedAt);
      if (!longestGone) throw new ChoiceError(`This room is full: it takes ${MOST_MEMBERS} people.`);
      this.markAbsent(longestGone);
    }
    const member: Member = {
      id: absentee?.id ?? ++this.arrivals,
      name: hello.isTelevision ? '' : (absentee?.name ?? this.nameFor(hello.name)),
      token: absentee?.token ?? token,
      isTelevision: hello.isTelevision === true,
      beside: first?.id,
      isResting: false,
      knows: absentee?.knows ?? [],
      lastMatch: absentee?.lastMatch ?? 0,
      link: undefined,
      droppedAt: 0,
      isAway: false,
    };
    this.absentees = this.absentees.filter((each) => each !== absentee);
    this.members.push(member);
    if (canHost(member)) this.host ??= member;
    return member;
  }

  /** `bearer` is the one who is being renamed. */
  nameFor(typed: string, bearer?: MemberRecord): string {
    return nameFor(
      typed,
      [...this.people, ...this.absentees].filter((member) => member !== bearer).map(({ name }) => name),
    );
  }

  /** The member, and those who share his screen. */
  atScreenOf(member: Member): Member[] {
    return this.members.filter((each) => each === member || each.beside === member.id);
  }

  remove(member: Member): void {
    this.members = this.members.filter((each) => each !== member);
    if (this.host === member) this.host = this.connected.find(canHost);
  }

  /** Passes the host's role on, and frees the places of those who are long gone. Returns whether it changed anything. */
  review(now: number): boolean {
    const { host, members } = this;
    if (!host?.link) {
      const heir = this.connected.find(canHost);
      if (!heir) this.unattendedAt = now;
      // After an outage, the first one back must not find the host's time already up.
      else if (!host || now - Math.max(host.droppedAt, this.unattendedAt) > HOST_GRACE_SECONDS * 1000) this.host = heir;
    }
    for (const member of members)
      if (!member.link && now - member.droppedAt > ABSENCE_SECONDS * 1000) this.markAbsent(member);
    // With nobody left to unlock it, a room would stay shut for good.
    if (!this.host) this.isLocked = false;
    return host !== this.host || members !== this.members;
  }

  status(): MemberStatus[] {
    return this.people.map(({ id, name, link, isResting, beside, team, vote }) => {
      return { id, name, isConnected: link !== undefined, isResting, beside, team, vote };
    });
  }

  save(): RosterRecord {
    const { absentees, arrivals, isLocked } = this;
    return { members: this.members.map(recordOf), absentees, host: this.host?.id, arrivals, isLocked };
  }

  /** Everyone starts as if he had just dropped. */
  restore({ members, absentees = [], host, arrivals, isLocked }: RosterRecord, now: number): void {
    this.members = members.map((record) => ({ ...record, link: undefined, droppedAt: now, isAway: false }));
    this.host = this.members.find(({ id }) => id === host);
    this.arrivals = arrivals;
    this.absentees = absentees;
    this.isLocked = isLocked;
  }

  /** Only someone who has had a seat has anything to come back to. */
  private markAbsent(member: Member): void {
    this.remove(member);
    if (member.lastMatch) this.absentees = [...this.absentees, recordOf(member)].slice(-MOST_ABSENTEES);
  }
}

const recordOf = ({ link: _link, droppedAt: _droppedAt, isAway: _isAway, ...record }: Member): MemberRecord => record;

export const canHost = ({ isTelevision, beside }: Member): boolean => !isTelevision && beside === undefined;
