// 3, 2, 1, GO!
import { TICKS_PER_SECOND } from '../../engine/ticks.ts';
import { Announcer } from './announcer.ts';

export class Countdown extends Announcer {
  private counted = Number.POSITIVE_INFINITY;

  constructor() {
    super('hud-count');
  }

  /** Each number is said once, even if the clock is set back a little. */
  follow(ticksToStart: number): void {
    const count = Math.ceil(ticksToStart / TICKS_PER_SECOND);
    if (count < 0 || count >= this.counted) return;
    this.counted = count;
    if (count > 0) this.say([String(count)], 1);
    else this.say(['GO!'], 0.7, 'var(--gold)');
  }
}
