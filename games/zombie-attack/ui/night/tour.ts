// For someone with no seat, who may have no way to press anything: each line's fight in turn, then each line by day.
import { signal } from '@preact/signals';
import type { Seat } from '../../../../src/engine/game.ts';

/** How long the result of a fight stays, and a line by day. */
export const LINGER_SECONDS = { dawn: 4, day: 6 };

export class Tour {
  /** Those whose latest fight has not been shown to its end. The next is first. */
  readonly unseen = signal<readonly Seat[]>([]);
  /** From the line that has waited longest since its fight was shown. */
  private waiting: Seat[] = [];
  private stillSeconds = 0;

  /** A night may be overtaken by the next before all of it is shown, so those who were left out go first. */
  begin(fighters: readonly Seat[]): void {
    const fresh = fighters.filter((seat) => !this.waiting.includes(seat));
    this.waiting = [...fresh, ...this.waiting];
    this.unseen.value = this.waiting.filter((seat) => fighters.includes(seat));
    this.stillSeconds = 0;
  }

  saw(seat: Seat): void {
    this.waiting = [...this.waiting.filter((each) => each !== seat), seat];
    this.unseen.value = this.unseen.peek().filter((each) => each !== seat);
    this.stillSeconds = 0;
  }

  /** The watcher has chosen for himself, and is left in peace for a while. */
  hold(): void {
    this.stillSeconds = -3 * LINGER_SECONDS.day;
  }

  /** Call it while nothing is being fought. It says when it is time to move on. */
  isDue(seconds: number, hour: keyof typeof LINGER_SECONDS): boolean {
    this.stillSeconds += seconds;
    if (this.stillSeconds < LINGER_SECONDS[hour]) return false;
    this.stillSeconds = 0;
    return true;
  }
}
