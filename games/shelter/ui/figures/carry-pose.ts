// How a person holds a load. Walking away from the camera he would hide it, so he turns and holds it to one side.
import { clamp, radians, wrapAngle } from '../../../../src/engine/maths.ts';
import { ahead, type Vec3 } from '../../../../src/engine/vector.ts';
import { damp } from '../../../../src/kit/toon/motion.ts';
import type { Walker } from './walker.ts';

/** These three are angles away from the camera. Beyond the last he keeps the load on the same side. */
const FURTHEST_LOAD = radians(85);
const FURTHEST_BODY = radians(115);
const UNDECIDED = radians(155);

export class CarryPose {
  private turn: number;

  constructor({ yaw }: Walker) {
    this.turn = wrapAngle(yaw);
  }

  /** The way that his body faces, and the middle of the load. */
  follow({ at, yaw, stance }: Walker, seconds: number): { yaw: number; at: Vec3 } {
    const facing = wrapAngle(yaw);
    const wanted = Math.abs(facing) > UNDECIDED ? (this.turn < 0 ? -Math.PI : Math.PI) : facing;
    this.turn = damp(this.turn, clamp(wanted, -FURTHEST_BODY, FURTHEST_BODY), 16, seconds);
    const way = clamp(this.turn, -FURTHEST_LOAD, FURTHEST_LOAD);
    return { yaw: this.turn, at: ahead({ ...at, y: 0.85 + stance.lift }, way, 0.8 + Math.abs(Math.sin(way)) * 0.15) };
  }
}
