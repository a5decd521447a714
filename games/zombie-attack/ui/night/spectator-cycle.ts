// Cycles through each line's fight and then each line by day, for a spectator, who may have no input device.
import { signal } from '@preact/signals';
import type { Seat } from '../../../../src/engine/game.ts';

/** How long a fight's result is shown, and how long a line is shown by day. */
export const LINGER_SECONDS = { dawn: 4, day: 6 };

export class SpectatorCycle {
  /** Those whose latest fight has not been shown to its end. The next is first. */
  readonly unseen = signal<readonly Seat[]>([]);
  /** From the line that has waited longest since its fight was shown. */
  private waiting: Seat[] = [];
  private stillSeconds = 0;

  /** The next night may begin before every fight has been shown, so the lines that were left out go first. */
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

  /** Pauses the cycle for a while, after the spectator has chosen a line. */
  hold(): void {
    this.stillSeconds = -3 * LINGER_SECONDS.day;
  }

  /** Call it while no fight is playing. Returns whether it is time to move on. */
  isDue(seconds: number, timeOfDay: keyof typeof LINGER_SECONDS): boolean {
    this.stillSeconds += seconds;
    if (this.stillSeconds < LINGER_SECONDS[timeOfDay]) return false;
    this.stillSeconds = 0;
    return true;
  }
}
