// An animated figure that follows an agent in the view, and derives its speed and direction from its movement.
import type { Spot, Vec3 } from '../../../../src/engine/vector.ts';
import { damp, dampAngle } from '../../../../src/kit/toon/motion.ts';
import { Actor, type Look } from '../../../undead/figures/figures.ts';
import { TICK_SECONDS } from '../../rules/clock.ts';
import type { Mind } from '../../rules/state.ts';
import type { ActionId } from '../../rules/words.ts';

/** Feet stand on the paving, and a little over the grass. */
const SOLES = 0.06;
const FASTEST = 8;

export const secondsSince = (stamp: number, tick: number): number => (tick - stamp) * TICK_SECONDS;

/** Falls from 1 at the tick `stamp` to 0 after `seconds`. */
export function fading(stamp: number, tick: number, seconds: number): number {
  const age = secondsSince(stamp, tick + 1);
  return age < 0 || stamp <= 0 ? 0 : Math.max(0, 1 - age / seconds);
}

export const actionOf = ({ plan, step }: Mind): ActionId | undefined => plan?.steps[step]?.action;

/** He has reached the target of his current step, and is performing it. */
export const isAtWork = ({ workingSince }: Mind): boolean => workingSince >= 0;

export class Walker extends Actor {
  readonly at: Vec3;
  yaw: number;
  speed = 0;
  course = 0;
  /** On the clock of the effects. */
  seenAt = 0;

  constructor(look: Look, { x, z, facing }: Spot & { facing: number }) {
    super(look);
    this.at = { x, y: SOLES, z };
    this.yaw = facing;
  }

  move({ x, z }: Spot, facing: number, turnRate: number, seconds: number): void {
    const { at } = this;
    const [east, south] = [x - at.x, z - at.z];
    at.x = x;
    at.z = z;
    if (!seconds) return;
    const speed = Math.min(Math.sqrt(east * east + south * south) / seconds, FASTEST);
    this.speed = damp(this.speed, speed, 14, seconds);
    if (speed > 0.3) this.course = dampAngle(this.course, Math.atan2(east, south), 16, seconds);
    this.yaw = dampAngle(this.yaw, facing, turnRate, seconds);
  }
}
