// The wait before a match: for pages to load it, for players to get through its prelude or its warm-up, or for them
// to come back after a restart of the server.
import type { Table } from '../table/table.ts';
import type { Member } from './roster.ts';

/** From when it is called. After this it starts, with bots minding the seats of those who are not ready. */
const MAX_SECONDS = { loading: 20, prelude: 45, warmUp: 60, return: 15 };

/** Before a match that was cut short goes on. */
const COUNTDOWN_SECONDS = 3;

export type Wait = 'loading' | 'warmUp' | 'return';

export class ReadyCheck {
  /** The players who were not ready at the last review. */
  awaited: Member[] = [];
  /** Undefined while there is no limit. */
  secondsLeft: number | undefined;
  private readonly table: Table;
  private readonly now: () => number;
  private wait: Wait | 'prelude';
  private calledAt: number;
  private reviewedAt: number;
  private readonly inPrelude = new Set<Member>();
  private readonly ready = new Set<Member>();

  constructor(table: Table, wait: Wait, now: () => number) {
    this.table = table;
    this.wait = wait;
    this.now = now;
    this.calledAt = now();
    this.reviewedAt = this.calledAt;
    if (wait === 'return') this.secondsLeft = MAX_SECONDS.return;
  }

  setInPrelude(member: Member, isInPrelude: boolean): void {
    if (isInPrelude) this.inPrelude.add(member);
    else this.inPrelude.delete(member);
  }

  setReady(member: Member): void {
    this.inPrelude.delete(member);
    this.ready.add(member);
  }

  /** Whether the match should start now. While it `isHeld` it does not, and its clock stands still. */
  review(members: readonly Member[], sitters: readonly (Member | undefined)[], isHeld: boolean): boolean {
    const now = this.now();
    if (isHeld) this.calledAt += now - this.reviewedAt;
    this.reviewedAt = now;
    if (isHeld) return false;
    const hasLoaded = ({ connection }: Member): boolean =>
      connection !== undefined && this.table.isFollowing(connection);
    const seated = members.filter((member) => sitters.includes(member));
    if (this.wait === 'return') return this.reviewReturn(seated, members.some(hasLoaded), hasLoaded);
    // A table of bots waits only for someone to watch it.
    if (!seated.length && members.some(hasLoaded)) return true;
    const expected = seated.filter(({ connection, isAway }) => connection && !isAway);
    const isBusy = (member: Member): boolean =>
      this.wait === 'warmUp' ? !this.ready.has(member) : this.inPrelude.has(member);
    const isChoosing = expected.some(isBusy);
    if (isChoosing && this.wait === 'loading') this.wait = 'prelude';
    // Someone who keeps nobody waiting may take his time, and the limit starts when a friend arrives.
    const screens = members.filter(
      ({ connection, beside, isTelevision }) => connection && !isTelevision && beside === undefined,
    );
    const isLimited = !isChoosing || screens.length > 1;
    if (!isLimited) this.calledAt = this.now();
    const left = this.left();
    this.awaited = expected.filter((member) => !hasLoaded(member) || isBusy(member));
    this.secondsLeft = isLimited ? Math.max(0, Math.ceil(left)) : undefined;
    return isLimited && left < 0
      ? members.some(({ connection }) => connection)
      : expected.length > 0 && this.awaited.length === 0;
  }

  /** The limit runs from the first return, and drops to a short countdown when everyone is back. */
  private reviewReturn(seated: Member[], isAnyoneBack: boolean, isBack: (member: Member) => boolean): boolean {
    this.awaited = seated.filter((member) => !isBack(member) && !member.isAway);
    if (!isAnyoneBack) this.calledAt = this.now();
    else if (!this.awaited.length) this.calledAt -= Math.max(0, this.left() - COUNTDOWN_SECONDS) * 1000;
    this.secondsLeft = Math.max(0, Math.ceil(this.left() - 1e-6));
    return this.left() < 0;
  }

  private left(): number {
    return MAX_SECONDS[this.wait] - (this.now() - this.calledAt) / 1000;
  }
}
