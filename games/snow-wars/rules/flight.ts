// The arc of a snowball. It is known in full from the throw, so a screen can draw it at any moment.
import { hypot } from '../../../src/engine/maths.ts';
import { atan2 } from '../../../src/engine/quick-angles.ts';
import { entryIntoCylinder } from '../../../src/engine/ray.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { BUILD, EYE_METRES } from './field.ts';
import type { Tuning } from './tuning.ts';

export const BALL_KINDS = ['snowball', 'super', 'shard'] as const;
export type BallKind = (typeof BALL_KINDS)[number];

/** `x`, `y` and `z` are where it was at `launchedAt`. */
export interface Flight extends Readonly<Vec3> {
  readonly kind: BallKind;
  readonly launchedAt: number;
  readonly vx: number;
  readonly vy: number;
  readonly vz: number;
}

/** Where a ball is on a tick, which may have a fraction. */
export function placeOf(flight: Flight, tick: number, tuning: Tuning): Vec3 {
  const seconds = (tick - flight.launchedAt) * TICK_SECONDS;
  return {
    x: flight.x + flight.vx * seconds,
    y: flight.y + (flight.vy - (tuning.snowballGravityMetresPerSecond2 * seconds) / 2) * seconds,
    z: flight.z + flight.vz * seconds,
  };
}

export interface Aim {
  yaw: number;
  pitch: number;
  /** The horizontal distance to where the snowball should arrive. */
  metres: number;
}

/** The lower of the two arcs from the eye of someone at `feet` to `height` above `to`, or the longest if none reaches. */
export function arcTo(feet: Vec3, to: Vec3, height: number, tuning: Tuning): Aim {
  const gravity = tuning.snowballGravityMetresPerSecond2;
  const square = tuning.snowballMetresPerSecond * tuning.snowballMetresPerSecond;
  const metres = hypot(feet.x - to.x, feet.z - to.z);
  const rise = to.y + height - feet.y - EYE_METRES;
  const spare = square * square - gravity * (gravity * metres * metres + 2 * rise * square);
  const pitch = spare < 0 ? Math.PI / 4 : atan2(square - Math.sqrt(spare), gravity * metres);
  return { yaw: atan2(to.x - feet.x, to.z - feet.z), pitch, metres };
}

export const radiusOf = (kind: BallKind, tuning: Tuning): number =>
  kind === 'super' ? tuning.superRadiusMetres : tuning.snowballRadiusMetres;

/**
 * How far through a step, from 0 to 1, a ball hits a snowman while both move, or Infinity. It is a swept test, so
 * nothing passes through at any speed.
 */
export function meeting(ballFrom: Vec3, ballTo: Vec3, radius: number, feetFrom: Vec3, feetTo: Vec3): number {
  const fromX = ballFrom.x - feetFrom.x;
  const toX = ballTo.x - feetTo.x;
  const fromZ = ballFrom.z - feetFrom.z;
  const toZ = ballTo.z - feetTo.z;
  // Most balls stay well to one side of him.
  const wide = (BUILD.radius + radius) * 1.01;
  if (Math.min(fromX, toX) > wide || Math.max(fromX, toX) < -wide) return Number.POSITIVE_INFINITY;
  if (Math.min(fromZ, toZ) > wide || Math.max(fromZ, toZ) < -wide) return Number.POSITIVE_INFINITY;
  const from = { x: fromX, y: ballFrom.y - feetFrom.y + radius, z: fromZ };
  const to = { x: toX, y: ballTo.y - feetTo.y + radius, z: toZ };
  return entryIntoCylinder(from, to, BUILD.radius + radius, BUILD.height + radius * 2);
}
