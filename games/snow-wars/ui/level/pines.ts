// Pines: the ones that stand on the field, the great decorated one, and the forest all round.

import { type Matrix4, Vector3 } from 'three';
import { lerp, TAU } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { World } from '../../../../src/engine/world.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { quality } from '../../../../src/kit/toon/quality.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { BARK, FESTIVE, GOLD, SNOW } from '../palette.ts';
import { heightAt, metresOffField } from './terrain.ts';
import type { Pair } from './themes.ts';

/** The radius and height of each hem, and the height of the tier. They straddle a pine's two solids. */
const TIERS: readonly Triple[] = [
  [1.42, 0.45, 1.7],
  [1.32, 1.25, 1.65],
  [1.16, 2.05, 1.55],
  [0.9, 2.9, 1.35],
  [0.66, 3.7, 1.3],
];
const FAR_TIERS: readonly Triple[] = [
  [1.45, 0.5, 2.3],
  [1.2, 1.8, 2.1],
  [0.82, 3.1, 1.9],
];

export function addPine(model: Model, needles: Pair, isFar = false): void {
  const pleats = { count: isFar ? 5 : 7, hem: 0.11 };
  model.lathe(
    BARK,
    [0, 0, 0],
    [
      [0.36, -1.1],
      [0.26, 0.7],
    ],
    { sides: isFar ? 4 : 7 },
  );
  for (const [index, [radius, y, height]] of (isFar ? FAR_TIERS : TIERS).entries()) {
    const part = { pleats, turn: [0, index * 0.45, 0] as Triple };
    const underside = isFar && index ? [] : [[0, 0.15] as const];
    model.lathe(needles, [0, y, 0], [...underside, [radius, 0], [radius * 0.6, height * 0.42]], part);
    const snowy = { ...part, glow: 0.2 };
    const lip = isFar ? [] : [[radius * 0.6, height * 0.27] as const];
    model.lathe(
      SNOW,
      [0, y, 0],
      [...lip, [radius * 0.8, height * 0.29], [radius * 0.56, height * 0.52], [0, height]],
      snowy,
    );
  }
}

export function addGreatTree(model: Model, needles: Pair): void {
  model.group({ scale: [2, 1.72, 2] }, () => {
    addPine(model, needles);
    for (const [tier, [radius, y]] of TIERS.entries()) {
      times(7, (index, share) => {
        const angle = share * TAU + tier * 0.45;
        const at: Triple = [Math.sin(angle) * radius * 1.04, y - 0.14, Math.cos(angle) * radius * 1.04];
        model.ball(FESTIVE[(index + tier * 2) % FESTIVE.length]!, at, [0.12, 0.14, 0.12], {
          glow: 0.55,
          gloss: 1,
          sides: 8,
        });
      });
    }
  });
  for (const turn of [0, TAU / 4]) {
    model.group({ turn: [0, turn, 0] }, () => model.star(GOLD, [0, 9, -0.11], 0.9, { glow: 0.85 }));
  }
}

const FOREST_METRES = 44;
const SPACING_METRES = 5.2;
/** Beyond this a tree is drawn plainly. */
const DETAIL_METRES = 30;
const SORTING_METRES = 2;

export class Forest {
  readonly root = new FixedGroup();
  private readonly trees: { matrix: Matrix4; middle: Vector3; isSpare: boolean }[] = [];
  /** On low quality some of the trees behind the first are left out. */
  private isThin = false;
  private readonly near: InstancedModel;
  private readonly far: InstancedModel;
  private readonly sortedFrom = new Vector3(0, Number.POSITIVE_INFINITY, 0);

  constructor(world: World, needles: Pair) {
    const [across, down] = [world.width, world.depth].map((extent) =>
      Math.ceil((extent / 2 + FOREST_METRES) / SPACING_METRES),
    );
    let key = 0;
    for (let row = -down!; row <= down!; row++) {
      for (let column = -across!; column <= across!; column++) {
        key += 5;
        const x = (column + scatter(key) * 0.7) * SPACING_METRES;
        const z = (row + scatter(key + 1) * 0.7) * SPACING_METRES;
        const beyond = metresOffField(world, x, z);
        if (beyond < 3 || beyond > FOREST_METRES || scatter(key + 2) > (beyond < 12 ? 0.85 : 0.34)) continue;
        const scale = lerp(1, 1.9, scatter(key + 3));
        const y = heightAt(world, x, z) - 0.2;
        const matrix = matrixOf({ at: [x, y, z], turn: [0, key, scatter(key + 4) * 0.08 - 0.04], scale });
        this.trees.push({
          matrix,
          middle: new Vector3(x, y + scale * 2.4, z),
          isSpare: beyond > 8 && scatter(key + 5.5) < 0.35,
        });
      }
    }
    const crowd = (isFar: boolean): InstancedModel => {
      const model = new Model({ ink: isFar ? 0 : 0.012, rim: 0.05, castsShadow: false, hasSteadyInk: true });
      addPine(model, needles, isFar);
      return model.buildCopies(this.trees.length);
    };
    this.near = crowd(false);
    this.far = crowd(true);
    this.root.add(this.near, this.far);
  }

  draw(eye: Vec3): void {
    if (this.sortedFrom.distanceTo(eye) < SORTING_METRES && this.isThin === quality.isLow) return;
    this.isThin = quality.isLow;
    this.sortedFrom.copy(eye);
    this.near.dismiss();
    this.far.dismiss();
    for (const { matrix, middle, isSpare } of this.trees) {
      if (!(isSpare && this.isThin)) (middle.distanceTo(eye) < DETAIL_METRES ? this.near : this.far).put(matrix);
    }
  }
}
