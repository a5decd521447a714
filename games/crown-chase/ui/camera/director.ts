// What a spectator follows: the crown's holder, and her nearest chaser.
import type { Seat } from '../../../../src/engine/game.ts';
import { wrapAngle } from '../../../../src/engine/maths.ts';
import { distance, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { FollowTarget } from '../../../../src/kit/follow-target.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';

const HOLD_SECONDS = 2;
const CHASE_METRES = 10;
const IN_VIEW_RADIANS = 0.9;
const MAX_RADIANS_PER_SECOND = 0.9;

type Runner = Vec3 & { seat: Seat };

export class ChaserTracker {
  private readonly follower = new FollowTarget<Seat>(HOLD_SECONDS, 1);

  /** The current chaser stays chosen a little further off, or the choice would flicker at the limit. */
  chaserOf(holder: Runner, runners: readonly Runner[], seconds: number): Seat | undefined {
    const nearness = new Map<Seat, number>();
    for (const runner of runners) {
      const metres = distance(runner, holder);
      const limit = CHASE_METRES * (runner.seat === this.follower.target ? 1.4 : 1);
      if (runner.seat !== holder.seat && metres < limit) nearness.set(runner.seat, -metres);
    }
    return this.follower.choose(nearness, seconds);
  }
}

/** Radians a second to the right, to bring a chaser who is behind the camera round into the picture. */
export function turnToShow(heading: number, holder: Vec3, chaser: Vec3): number {
  const aside = wrapAngle(heading - yawTowards(holder, chaser));
  // A chaser right beside her is in the picture from any side.
  const need = ease(Math.abs(aside), IN_VIEW_RADIANS, IN_VIEW_RADIANS + 0.8) * ease(distance(holder, chaser), 2, 5);
  return Math.sign(aside) * need * MAX_RADIANS_PER_SECOND;
}
