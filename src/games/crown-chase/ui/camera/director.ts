// What a watcher follows: the crown's holder, and whoever is closest on her heels.
import { Spotlight } from '../../../../kit/spotlight.ts';
import type { Seat } from '../../../../sim/game.ts';
import { distance, type Vec3 } from '../../../../sim/vector.ts';

const HOLD_SECONDS = 2;
const CHASE_METRES = 10;

type Runner = Vec3 & { seat: Seat };

export class Pursuit {
  private readonly spotlight = new Spotlight<Seat>(HOLD_SECONDS, 1);

  /** One who is named already stays so a little further off, or she would flicker at the limit. */
  chaserOf(holder: Runner, runners: readonly Runner[], seconds: number): Seat | undefined {
    const nearness = new Map<Seat, number>();
    for (const runner of runners) {
      const metres = distance(runner, holder);
      const limit = CHASE_METRES * (runner.seat === this.spotlight.star ? 1.4 : 1);
      if (runner.seat !== holder.seat && metres < limit) nearness.set(runner.seat, -metres);
    }
    return this.spotlight.choose(nearness, seconds);
  }
}
