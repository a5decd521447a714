// The wait before a match: for pages to load it, and for players to get through its prelude.
import type { Table } from '../table/table.ts';
import type { Member } from './roster.ts';

/** From when it is called. After this it starts, with bots minding the seats of pages that have not loaded. */
const MOST_SECONDS = { loading: 20, prelude: 45 };

export class Gathering {
  /** The players who were not ready at the last review. */
  awaited: Member[] = [];
  /** Undefined while there is no limit. */
  secondsLeft: number | undefined;
  private readonly table: Table;
  private readonly now: () => number;
  private calledAt: number;
  private hasPrelude = false;
  private readonly inPrelude = new Set<Member>();

  constructor(table: Table, now: () => number) {
    this.table = table;
    this.now = now;
    this.calledAt = now();
  }

  setInPrelude(member: Member, isInPrelude: boolean): void {
    if (isInPrelude) this.inPrelude.add(member);
    else this.inPrelude.delete(member);
  }

  /** Whether the match should start now. */
  review(members: readonly Member[], sitters: readonly (Member | undefined)[]): boolean {
    const hasLoaded = ({ link }: Member): boolean => link !== undefined && this.table.isFollowing(link);
    const expected = members.filter((member) => member.link && !member.isAway && sitters.includes(member));
    const isChoosing = expected.some((member) => this.inPrelude.has(member));
    this.hasPrelude ||= isChoosing;
    // Someone who keeps nobody waiting may take his time, and the limit starts when a friend arrives.
    const isLimited = !isChoosing || members.filter(({ link }) => link).length > 1;
    if (!isLimited) this.calledAt = this.now();
    const left = MOST_SECONDS[this.hasPrelude ? 'prelude' : 'loading'] - (this.now() - this.calledAt) / 1000;
    this.awaited = expected.filter((member) => !hasLoaded(member) || this.inPrelude.has(member));
    this.secondsLeft = isLimited ? Math.max(0, Math.ceil(left)) : undefined;
    return isLimited && left < 0 ? members.some(hasLoaded) : expected.length > 0 && this.awaited.length === 0;
  }
}
