// A number crosses the wire as a whole count of its shape's steps.
import { clamp } from '../engine/maths.ts';
import type { NumberNode } from '../engine/shape.ts';

/** How many steps make up a number. NaN counts as 0. */
export const stepsIn = (value: number, { min, max, step }: NumberNode): number =>
  Math.floor(clamp(value, min, max) / step + 0.5) | 0;

/** Divides where it can, so that 3 steps of 0.1 are 0.3 and not 0.30000000000000004. */
export const numberOf = (steps: number, { step }: NumberNode): number => (step < 1 ? steps / (1 / step) : steps * step);
