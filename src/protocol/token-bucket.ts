// A limit on how often something may happen, which lets a short burst through.

export class TokenBucket {
  private readonly perSecond: number;
  private readonly burst: number;
  private left: number;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.left = burst;
  }

  /** Whether `amount` more may happen at `now`, in milliseconds. */
  take(now: number, amount = 1): boolean {
    this.left = Math.min(this.burst, this.left + ((now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }

  /** Counts what has already happened. Until that is paid off, not even a `take` of nothing succeeds. */
  charge(amount: number): void {
    this.left -= amount;
  }

  /** Undoes a `take` of one. */
  giveBack(): void {
    this.left++;
  }
}
