// The wait before a match: for pages to load it, for players to get through its prelude or its warm-up, or for them
// to come back after a restart of the server.
import type { Member } from './roster.ts';

/** After this long the match starts anyway, and bots play for those who are not ready. */
const MAX_SECONDS = { loading: 20, prelude: 45, warmUp: 60, return: 15 };

/** The countdown before a match goes on after a restart. */
const COUNTDOWN_SECONDS = 3;

export type Wait = 'loading' | 'warmUp' | 'return';

export class ReadyCheck {
  /** The players who were not ready at the last update. */
  awaited: Member[] = [];
  /** Undefined while there is no limit. */
  secondsLeft: number | undefined;
  private wait: Wait | 'prelude';
  private startedAt: number;
  private updatedAt: number;
  private readonly inPrelude = new Set<Member>();
  private readonly ready = new Set<Member>();

  constructor(
    private readonly hasLoaded: (member: Member) => boolean,
    wait: Wait,
    private readonly now: () => number,
  ) {
    this.wait = wait;
    this.startedAt = now();
    this.updatedAt = this.startedAt;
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

  /** Whether the match should start now. While the host has paused it (`isHeld`), the countdown stops. */
  update(members: readonly Member[], occupants: readonly (Member | undefined)[], isHeld: boolean): boolean {
    const now = this.now();
    if (isHeld) this.startedAt += now - this.updatedAt;
    this.updatedAt = now;
    if (isHeld) return false;
    const { hasLoaded } = this;
    const seated = members.filter((member) => occupants.includes(member));
    if (this.wait === 'return') return this.updateAfterRestart(seated, members.some(hasLoaded));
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
    if (!isLimited) this.startedAt = this.now();
    const left = this.left();
    this.awaited = expected.filter((member) => !hasLoaded(member) || isBusy(member));
    this.secondsLeft = isLimited ? Math.max(0, Math.ceil(left)) : undefined;
    return isLimited && left < 0
      ? members.some(({ connection }) => connection)
      : expected.length > 0 && this.awaited.length === 0;
  }

  /** The limit runs from the first return, and drops to a short countdown when everyone is back. */
  private updateAfterRestart(seated: Member[], isAnyoneBack: boolean): boolean {
    this.awaited = seated.filter((member) => !this.hasLoaded(member) && !member.isAway);
    if (!isAnyoneBack) this.startedAt = this.now();
    else if (!this.awaited.length) this.startedAt -= Math.max(0, this.left() - COUNTDOWN_SECONDS) * 1000;
    this.secondsLeft = Math.max(0, Math.ceil(this.left() - 1e-6));
    return this.left() < 0;
  }

  private left(): number {
    return MAX_SECONDS[this.wait] - (this.now() - this.startedAt) / 1000;
  }
}
