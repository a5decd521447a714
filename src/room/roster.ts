// Who belongs to a room, who is connected just now, and who is host.
import type { Link } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import { nameFor } from './names.ts';

export const MOST_MEMBERS = 64;

/** Long enough for the host to reload the page and still be host. */
const HOST_GRACE_SECONDS = 8;

/** How long a place is kept for someone who dropped. */
export const ABSENCE_SECONDS = 600;

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly token: string;
  link: Link | undefined;
  droppedAt: number;
  /** Connected, but the page is hidden. */
  isAway: boolean;
  /** The number of the last match that this member had a seat in. */
  lastMatch: number;
}

export class Roster {
  /** In order of arrival. */
  members: Member[] = [];
  host: Member | undefined;
  private arrivals = 0;

  get connected(): Member[] {
    return this.members.filter(({ link }) => link);
  }

  /** The member that a greeting's token belongs to, if it may be used. */
  recognise({ token, isTokenShared }: Hello): Member | undefined {
    return this.members.find((member) => member.token === token && !(isTokenShared && member.link));
  }

  /** Undefined if the room is full. Someone who dropped gives up a place before a newcomer is turned away. */
  admit(typedName: string, token: string): Member | undefined {
    if (this.members.length >= MOST_MEMBERS) {
      const [longestGone] = this.members.filter(({ link }) => !link).sort((a, b) => a.droppedAt - b.droppedAt);
      if (!longestGone) return undefined;
      this.remove(longestGone);
    }
    const taken = this.members.map(({ name }) => name);
    const member: Member = {
      id: ++this.arrivals,
      name: nameFor(typedName, taken),
      token,
      link: undefined,
      droppedAt: 0,
      isAway: false,
      lastMatch: 0,
    };
    this.members.push(member);
    this.host ??= member;
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((each) => each !== member);
    if (this.host === member) this.host = this.connected[0];
  }

  /** Passes the host's role on, and forgets those who have been gone too long. */
  review(now: number): void {
    const isGone = (member: Member, seconds: number): boolean =>
      !member.link && now - member.droppedAt > seconds * 1000;
    if (!this.host || isGone(this.host, HOST_GRACE_SECONDS)) this.host = this.connected[0] ?? this.host;
    for (const member of this.members) if (isGone(member, ABSENCE_SECONDS)) this.remove(member);
  }
}
