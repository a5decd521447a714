// Makeup wears off. When it is low, the contestant's sight shrinks and she slows.
import { hypot3, lerp } from '../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Tuning } from './tuning.ts';

export const FULL_MAKEUP = 100;

export const drained = (makeup: number, tuning: Tuning): number =>
  Math.max(0, makeup - tuning.makeupDrainPerSecond * TICK_SECONDS);

export const makeupSpeedFactor = (makeup: number, tuning: Tuning): number =>
  makeup >= tuning.lowMakeup ? 1 : lerp(tuning.bareSpeedFactor, 1, makeup / tuning.lowMakeup);

/** With enough makeup she sees the whole stage. */
export const sightMetres = (makeup: number, tuning: Tuning): number =>
  makeup >= tuning.lowMakeup
    ? Number.POSITIVE_INFINITY
    : lerp(tuning.bareSightMetres, tuning.lowSightMetres, makeup / tuning.lowMakeup);

/** Those of `things` that she can see, in a new list. */
export function inSight<Thing extends Vec3>(
  viewer: (Vec3 & { makeup: number }) | undefined,
  things: readonly Thing[],
  tuning: Tuning,
): Thing[] {
  if (!viewer || viewer.makeup >= tuning.lowMakeup) return things.slice();
  const sight = sightMetres(viewer.makeup, tuning);
  const { x, y, z } = viewer;
  const seen: Thing[] = [];
  for (let index = 0; index < things.length; index++) {
    const thing = things[index]!;
    if (hypot3(x - thing.x, y - thing.y, z - thing.z) <= sight) seen.push(thing);
  }
  return seen;
}
