// A rate limit that lets a short burst through. It is handed the time, so it also runs in a browser and on a stepped clock.

export class TokenBucket {
  private tokens: number;
  private refilledAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
  }

  /** Whether `amount` more may happen at `now`, in milliseconds. */
  take(now: number, amount = 1): boolean {
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.refilledAt) / 1000) * this.perSecond);
    this.refilledAt = now;
    if (this.tokens < amount) return false;
    this.tokens -= amount;
    return true;
  }

  /** Takes tokens for what has already happened, which may leave a debt. Until it is repaid, even `take(now, 0)` fails. */
  charge(amount: number): void {
    this.tokens -= amount;
  }
}
