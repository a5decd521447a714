// The part of an input that says where to run, and the part of a view that lets a client predict the running.
import { hypot } from './maths.ts';
import { accelerate, type Body } from './mover.ts';
import { flag, smooth, stepped } from './shape.ts';

export interface Stick {
  /** With `moveZ`, the way to run, along the level's axes. Anything longer than 1 counts as 1. */
  moveX: number;
  moveZ: number;
}

const axis = stepped(1 / 32, [-1, 1]);
export const STICK_FIELDS = { moveX: axis, moveZ: axis };

const fine = smooth(0.001);
export const BODY_FIELDS = { x: fine, y: fine, z: fine, vx: fine, vy: fine, vz: fine, isGrounded: flag };

export const isPushed = ({ moveX, moveZ }: Stick): boolean => moveX !== 0 || moveZ !== 0;

/** Changes a body's velocity towards what the stick asks for, by at most `grip` metres a second. */
export function steer(body: Body, { moveX, moveZ }: Stick, topSpeed: number, grip: number): void {
  const push = Math.max(1, hypot(moveX, moveZ));
  accelerate(body, (moveX * topSpeed) / push, (moveZ * topSpeed) / push, grip);
}
