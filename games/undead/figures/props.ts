// Things to hold. Each is built round its grip, pointing along +z, and can be built into scenery too.
import type { Model, Placing } from '../../../src/kit/toon/model.ts';
import { INK } from '../../../src/kit/toon/painting.ts';
import { times } from '../../../src/kit/toon/shapes.ts';

export type Prop = (model: Model) => void;

/** What is in each hand, or in both together. A game may use props of its own, as long as it makes each only once. */
export interface Holding {
  left?: Prop;
  right?: Prop;
  both?: Prop;
}

const WOOD = ['#8a5240', '#d8965c'] as const;
const FLAT = { ink: 0, glow: 0.5 };

/** How far the end of the barrel is ahead of a figure who aims, and how high. */
export const MUZZLE = { ahead: 1.5, height: 1 };

/** The sign of medicine, a metre across. */
export const cross = (model: Model, placing: Placing, colour = '#10c098'): Model =>
  model.group(placing, () =>
    model.box(colour, [0, 0, 0], [1, 0.34, 0.1], FLAT).box(colour, [0, 0, 0], [0.34, 1, 0.1], FLAT),
  );

export const PROPS = {
  gun(model) {
    model.box(['#3e3868', '#9490c0'], [0, 0.08, 0.36], [0.17, 0.19, 1], { bevel: 0.04, glow: 0.25, gloss: 0.4 });
    model.box(WOOD, [0, 0, -0.08], [0.19, 0.24, 0.62], { bevel: 0.05, glow: 0.25 });
    model.box('#ffc93c', [0, 0.19, 0.76], [0.05, 0.08, 0.08], FLAT);
  },
  fuel(model) {
    model.box(['#ff9d14', '#ffd83c'], [0, 0, 0], [0.66, 0.76, 0.32], { bevel: 0.08, glow: 0.55 });
    for (const tilt of [-0.7, 0.7]) model.box('#c96a10', [0, 0, 0], [0.07, 0.6, 0.35], { ...FLAT, turn: [0, 0, tilt] });
    model.ring('#ffd83c', [0.08, 0.38, 0], 0.16, 0.045, { arc: Math.PI, glow: 0.5, sides: 5 });
    model.cylinder('#f52c44', [-0.25, 0.45, 0], [0.08, 0.07, 0.2], { turn: [0, 0, 0.5], glow: 0.4, sides: 5 });
  },
  ammunition(model) {
    model.box(['#b01c3c', '#f5424f'], [0, -0.08, 0], [0.76, 0.44, 0.44], { bevel: 0.05, glow: 0.45 });
    model.box(INK, [0, -0.08, 0], [0.5, 0.14, 0.47], FLAT);
    times(4, (round) =>
      model.cylinder(['#f0a020', '#fff0a0'], [round * 0.17 - 0.255, 0.27, 0], [0.08, 0.04, 0.3], {
        glow: 0.6,
        sides: 5,
      }),
    );
  },
  food(model) {
    model.box(WOOD, [0, -0.1, 0], [0.8, 0.4, 0.52], { bevel: 0.04, glow: 0.35 });
    model.box('#6b3c30', [0, -0.1, 0], [0.82, 0.05, 0.54], FLAT);
    model.ball('#ff4a4a', [-0.24, 0.17, 0.1], 0.15, { glow: 0.5, sides: 6 });
    model.ball('#8fe04a', [0.2, 0.2, 0.05], 0.2, { glow: 0.5, sides: 6 });
    model.ball('#ffd08a', [-0.08, 0.3, -0.1], [0.11, 0.34, 0.11], { glow: 0.5, turn: [0, 0, 0.4], sides: 6 });
  },
  medicine(model) {
    model.box(['#d0dcf0', '#fff'], [0, 0, 0], [0.72, 0.54, 0.3], { bevel: 0.08, glow: 0.55 });
    cross(model, { scale: [0.38, 0.38, 3.3] });
    model.ring('#10c098', [0, 0.27, 0], 0.15, 0.045, { arc: Math.PI, glow: 0.5, sides: 5 });
  },
  snack: (model) => model.ball('#ff4a4a', [0, 0.1, 0.08], 0.15, { glow: 0.5, gloss: 0.4 }),
} satisfies Record<string, Prop>;
