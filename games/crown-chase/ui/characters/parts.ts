// The joints of a contestant, and the small helpers that her hair, hats, dresses and monster side are built with.
import { TAU } from '../../../../src/engine/maths.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';

export type Side = 'left' | 'right';

/** `sprouts` and `back` are her monster side's: the first comes as her face cracks, and the second at the end. */
export type Joint =
  | `${Side}${'Arm' | 'Leg' | 'Shin' | 'Lock' | 'Claw' | 'Glove' | 'Back'}`
  | 'hips'
  | 'skirt'
  | 'chest'
  | 'neck'
  | 'head'
  | 'hat'
  | 'sprouts'
  | 'back'
  | 'puff';

export type Figure = Model<Joint>;

/** She faces +z, so her left is +x. */
export const SIDES = [
  ['left', 1],
  ['right', -1],
] as const;

export const HEAD: Triple = [0.56, 0.5, 0.5];
export const SKIN = { glow: 0.25 };

/** Points from a list such as `0 0 0, 0.1 -0.4 0`, mirrored for her right side. */
export const path = (side: number, points: string): Triple[] =>
  points.split(',').map((point) => {
    const [x, y, z] = point.trim().split(' ').map(Number);
    return [x! * side, y!, z!];
  });

export function bothSides(build: (side: number) => void): void {
  for (const [, side] of SIDES) build(side);
}

/** Builds parts at even turns about the upright, each with +z pointing outwards. */
export function around(model: Figure, count: number, build: (index: number) => void, offset = 0): void {
  times(count, (index) => model.group({ turn: [0, ((index + offset) / count) * TAU, 0] }, () => build(index)));
}

export function bow(model: Figure, colour: string, at: Triple, size: number, tilt: number): void {
  model.group({ at, turn: [0, 0, tilt], scale: size }, () => {
    bothSides((side) => model.ball(colour, [side * 0.15, 0, 0], [0.15, 0.11, 0.07], { sides: 8 }));
    model.ball(colour, [0, 0, 0.04], 0.06);
  });
}
