// What zombies have on their heads: whatever they walked into, and whatever has grown there since.
import { type Triple, times } from '../../../src/kit/toon/shapes.ts';
import type { Build, Piece } from './piece.ts';

const LIT = { glow: 0.3 };

const brain: Build = (model): void => {
  const pink = ['#e05890', '#ffa0c8'] as const;
  for (const x of [-0.15, 0.15]) {
    model.ball(pink, [x, 0.42, 0], [0.21, 0.2, 0.32], { ...LIT, sides: 8 });
    model.ball(pink, [x * 1.9, 0.38, 0.06], 0.15, { ...LIT, sides: 6 });
  }
};

const tufts: Build = (model) =>
  times(4, (tuft) =>
    model.cylinder('#40305c', [tuft * 0.18 - 0.27, 0.57 - Math.abs(tuft - 1.5) * 0.04, 0], [0.14, 0, 0.4], {
      turn: [0, 0, 0.6 - tuft * 0.4],
      sides: 4,
    }),
  );

const saucepan: Build = (model) =>
  model.group({ at: [0.05, 0.44, -0.05], turn: [-0.25, 0, -0.25] }, () => {
    model.cylinder(['#8a4838', '#e08c58'], [0, 0, 0], [0.47, 0.41, 0.34], {
      ...LIT,
      gloss: 0.4,
      sides: 11,
    });
    model.box('#40305c', [0.7, -0.06, 0], [0.56, 0.08, 0.13]);
  });

const toadstools: Build = (model) =>
  times(2, (small) =>
    model.group(
      { at: [small ? -0.3 : 0.14, 0.44 - small * 0.06, 0], turn: [0, 0, small - 0.3], scale: 1 - small * 0.4 },
      () => {
        model.cylinder('#fff0d8', [0, 0.1, 0], [0.1, 0.08, 0.3], { ...LIT, sides: 5 });
        model.ball('#b060d8', [0, 0.28, 0], [0.31, 0.16, 0.31], { glow: 0.5, sides: 8 });
        const spots: Triple[] = small
          ? []
          : [
              [0.12, 0.39, 0.12],
              [-0.14, 0.37, 0.14],
              [0, 0.41, -0.1],
            ];
        for (const at of spots) model.ball('#fff', at, [0.07, 0.035, 0.07], { glow: 0.8, ink: 0, sides: 4 });
      },
    ),
  );

const topHat: Build = (model) =>
  model.group({ at: [-0.1, 0.44, -0.04], turn: [-0.2, 0, 0.3] }, () => {
    const sides = 9;
    model.cylinder('#40305c', [0, 0, 0], [0.46, 0.46, 0.05], { sides });
    model.cylinder(['#40305c', '#6a5490'], [0, 0.25, 0], [0.26, 0.32, 0.48], { ...LIT, sides });
    model.cylinder('#e05890', [0, 0.1, 0], [0.285, 0.295, 0.12], { ...LIT, sides, ink: 0 });
  });

const daisy: Build = (model) =>
  model.group({ at: [0.1, 0.46, 0], turn: [0, 0, -0.3] }, () => {
    model.cylinder('#2f7a50', [0, 0.16, 0], [0.04, 0.03, 0.36], { sides: 3 });
    model.star('#fff', [0, 0.44, 0], 0.24, { glow: 0.6, turn: [-0.3, 0, 0], ink: 0.02 });
    model.ball('#ffc93c', [0, 0.46, 0.06], 0.09, { glow: 0.6, ink: 0, sides: 4 });
  });

/** Some are bald. */
export const ZOMBIE_HEADGEAR: readonly (Piece | undefined)[] = [
  ...[brain, tufts, saucepan, toadstools, topHat, daisy].map((head) => ({ head })),
  undefined,
  undefined,
];
