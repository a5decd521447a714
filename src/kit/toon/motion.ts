// Easing, springs and shake that look the same at any frame rate.
import { clamp, lerp, wrapAngle } from '../../engine/maths.ts';

export { prefersCalm } from '../comfort.ts';

/** Closes on a target. After 1 / `rate` seconds, about a third of the gap is left. */
export const damp = (from: number, to: number, rate: number, seconds: number): number =>
  lerp(to, from, Math.exp(-rate * seconds));

export const dampAngle = (from: number, to: number, rate: number, seconds: number): number =>
  wrapAngle(damp(from, from + wrapAngle(to - from), rate, seconds));

/** From 0 to 1, gently at both ends, as `value` goes from `start` to `end`. */
export function ease(value: number, start: number, end: number): number {
  const share = clamp((value - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The same number from 0 to 1 for the same key, to dress a scene alike on every screen. */
export const scatter = (key: number): number => Math.abs(Math.sin(key * 127.1 + 11.7) * 43758.5453) % 1;

const SPRING_STEP_SECONDS = 1 / 120;

/** Follows a target, and overshoots it: hair, skirts, squash. */
export class Spring {
  value = 0;
  velocity = 0;

  constructor(
    private readonly stiffness: number,
    private readonly friction: number,
  ) {}

  follow(target: number, seconds: number): number {
    for (let left = seconds; left > 0; left -= SPRING_STEP_SECONDS) {
      const step = Math.min(left, SPRING_STEP_SECONDS);
      this.velocity += ((target - this.value) * this.stiffness - this.velocity * this.friction) * step;
      this.value += this.velocity * step;
    }
    return this.value;
  }
}
