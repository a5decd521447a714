// The one body mesh, in versions for the living, for zombies and for shadows.
import type { Model, Part } from '../../../src/kit/toon/model.ts';
import { lathe, type Profile } from '../../../src/kit/toon/shapes.ts';
import { type Build, FACE, HEAD, type Piece, SHADED, SHIRT, SKIN, TROUSERS } from './piece.ts';

/** An open tube, whose ends are hidden in the trunk and in a hand or a shoe. */
const limb =
  (root: number, tip: number, finish: Part): Build =>
  (model): void => {
    const profile: Profile = [
      [root, 0],
      [tip, 1],
    ];
    model.add(lathe(profile, 7), '#fff', { ...finish, rim: 0, turn: [Math.PI / 2, 0, 0] });
  };

const hand: Build = (model) => model.ball('#fff', [0, 0, 0], 0.14, { ...SKIN, sides: 8 });

const shoe: Build = (model) =>
  model.ball(['#3a2440', '#7a4a44'], [0, 0, 0.06], [0.15, 0.13, 0.22], { sides: 7, glow: 0.15 });

const trunk = (model: Model, part: Part): Model =>
  model.ball(SHADED, [0, 0.29, 0], [0.37, 0.41, 0.31], { ...SHIRT, ...part });

const [arm, leg] = [limb(0.125, 0.1, SHIRT), limb(0.15, 0.115, TROUSERS)];
const LIMBS: Piece = { leftArm: arm, rightArm: arm, leftLeg: leg, rightLeg: leg };
const ENDS: Piece = { left: hand, right: hand, leftFoot: shoe, rightFoot: shoe };

export const SURVIVOR: Piece = {
  ...LIMBS,
  ...ENDS,
  chest(model) {
    trunk(model, { sides: 12 }).ball('#fff', [0, 0.04, 0], [0.33, 0.19, 0.27], { ...TROUSERS, sides: 10 });
    for (const side of [-1, 1]) model.ball('#fff', [side * 0.28, 0.46, 0], 0.14, { ...SHIRT, sides: 7 });
  },
  head(model) {
    model.ball(['#f0d8e0', '#fff'], [0, 0, 0], HEAD, { ...FACE, sides: 22 });
    for (const side of [-1, 1])
      model.ball('#ffe0d8', [side * 0.55, -0.07, 0], [0.08, 0.11, 0.08], { ...SKIN, sides: 7 });
  },
};

export const ZOMBIE: Piece = {
  ...LIMBS,
  ...ENDS,
  chest(model) {
    const rags: Profile = [
      [0.2, 0.08],
      [0.38, 0.04],
      [0.36, 0.36],
      [0.27, 0.58],
      [0, 0.68],
    ];
    model.lathe(SHADED, [0, 0, 0], rags, { ...SHIRT, pleats: { count: 5, hem: 0.07 }, scale: [1, 1, 0.84] });
  },
  head(model) {
    model.ball(['#b0c8c8', '#fff'], [0, 0, 0], HEAD, { ...FACE, sides: 15 });
  },
};

/** A low-detail stand-in for any figure, in the shadow map and behind walls. */
export const STAND_IN: Piece = {
  ...LIMBS,
  chest: (model) => trunk(model, { sides: 5 }),
  head: (model) => model.ball('#fff', [0, 0, 0], HEAD, { sides: 9 }),
};
