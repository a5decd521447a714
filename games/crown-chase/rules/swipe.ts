// A swipe is a short lunge. If it misses she stumbles, and must wait before the next.
import { radians, wrapAngle } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance, raised, type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { BUILD, stageOf } from './stage.ts';
import type { Config, Contestant } from './state.ts';
import type { Tuning } from './tuning.ts';

type Swiper = Pick<Contestant, 'swipedAt' | 'didSwipeHit'>;

/** A swipe passes over furniture lower than this. */
const ARM_HEIGHT_METRES = BUILD.height * 0.7;

const swipeEndsAt = ({ swipedAt }: Swiper, tuning: Tuning): number => swipedAt + ticksIn(tuning.swipeSeconds);

export const isSwiping = (swiper: Swiper, tick: number, tuning: Tuning): boolean =>
  !swiper.didSwipeHit && tick < swipeEndsAt(swiper, tuning);

/** The first tick on which she may swipe again. */
export const swipeReadyAt = (swiper: Swiper, tuning: Tuning): number =>
  swiper.didSwipeHit ? swiper.swipedAt : swipeEndsAt(swiper, tuning) + ticksIn(tuning.missCooldownSeconds);

export function startSwipe(swiper: Swiper, tick: number, tuning: Tuning): void {
  if (tick < swipeReadyAt(swiper, tuning)) return;
  swiper.swipedAt = tick;
  swiper.didSwipeHit = false;
}

export function swipeSpeedFactor(swiper: Swiper, tick: number, tuning: Tuning): number {
  if (swiper.didSwipeHit) return 1;
  const since = tick - swipeEndsAt(swiper, tuning);
  return since < 0 ? tuning.lungeSpeedFactor : since < ticksIn(tuning.stumbleSeconds) ? tuning.stumbleSpeedFactor : 1;
}

/** Whether someone at `target` is near enough, in front, and not behind anything tall. */
export function isInReach(from: Vec3 & { facing: number }, target: Vec3, { map, tuning }: Config): boolean {
  if (distance(from, target) > tuning.swipeReachMetres) return false;
  if (Math.abs(wrapAngle(yawTowards(from, target) - from.facing)) > radians(tuning.swipeArcDegrees) / 2) return false;
  return firstHit(stageOf(map).world, raised(from, ARM_HEIGHT_METRES), raised(target, ARM_HEIGHT_METRES)) === undefined;
}
