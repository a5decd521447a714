// What survivors wear. Each outfit is told by its silhouette first, and by its colour second.
import type { Model } from '../../../src/kit/toon/model.ts';
import type { Profile, Triple } from '../../../src/kit/toon/shapes.ts';
import { dome } from './hair.ts';
import { type Build, type Piece, SHADED, SHIRT, TRIM } from './piece.ts';
import { cross } from './props.ts';

const GOLD = { glow: 0.6, gloss: 0.4 };
const LIT = { glow: 0.3 };

/** Hats sit well back, so that they hide no face from above. */
const hat =
  (build: (model: Model) => void, roll = 0): Build =>
  (model) =>
    model.group({ at: [0, 0.12, -0.04], turn: [-0.42, 0, roll] }, () => build(model));

const crown = (model: Model, height = 0.48): Model =>
  dome(model, SHADED, [0, 0, 0], [0.6, height, 0.56], { ...SHIRT, gloss: 0.15 });

const band = (model: Model, thickness: number): Model =>
  model.hoop('#fff', [0, 0.04, 0], 0.57, thickness, { ...TRIM, scale: [1.03, 0.96, 1], sides: 16 });

const scarf: Build = (model) =>
  model
    .hoop('#fff', [0, 0.58, 0.02], 0.24, 0.085, { ...TRIM, sides: 10 })
    .box('#fff', [0, 0.27, 0.3], [0.07, 0.42, 0.04], { ...TRIM, ink: 0 });

const COAT: Profile = [
  [0.3, -0.16],
  [0.46, -0.2],
  [0.39, 0.3],
  [0.26, 0.6],
];

const coat = (model: Model): Model => model.lathe(SHADED, [0, 0, -0.01], COAT, { ...SHIRT, scale: [1, 1, 0.86] });

const player = (build: (model: Model) => void, trim: string): Outfit => ({
  piece: { head: hat(build), chest: scarf },
  shirt: '#f52c44',
  trim,
});

export interface Outfit {
  /** Without a piece he is bareheaded, and without a shirt colour he wears his own. */
  piece?: Piece;
  shirt?: string;
  trim: string;
}

export const OUTFITS = {
  player1: player((model) => {
    crown(model).ball('#fff', [0, 0.03, 0.58], [0.42, 0.06, 0.34], { ...SHIRT, turn: [-0.12, 0, 0], sides: 12 });
    model
      .ball('#fff', [0, 0.49, 0], 0.07, TRIM)
      .star('#fff', [0, 0.25, 0.48], 0.14, { ...TRIM, turn: [-0.5, 0, 0], ink: 0 });
  }, '#fff3e0'),
  player2: player((model) => {
    crown(model, 0.54).cylinder('#fff', [0, 0, 0.04], [0.72, 0.66, 0.07], { ...SHIRT, sides: 16 });
    model.ring('#fff', [0, 0, 0], 0.52, 0.09, { ...TRIM, arc: Math.PI, turn: [0, Math.PI / 2, 0] });
    model.cylinder('#fffbd0', [0, 0.26, 0.56], [0.13, 0.16, 0.16], { glow: 1, turn: [1.4, 0, 0], sides: 9 });
  }, '#ffc93c'),
  player3: player((model) => {
    band(crown(model), 0.07);
    for (const side of [-1, 1]) {
      model.cylinder('#fff', [side * 0.38, 0.52, 0], [0.22, 0.02, 0.42], {
        ...SHIRT,
        turn: [0, 0, -side * 0.5],
        sides: 7,
      });
      model.ball('#fff', [side * 0.37, 0.5, 0.1], [0.08, 0.12, 0.06], { ...TRIM, turn: [0, 0, -side * 0.5], ink: 0 });
    }
  }, '#5ff0c0'),
  player4: player((model) => {
    crown(model);
    for (const side of [-1, 1]) {
      model.ball('#fff', [side * 0.6, -0.2, -0.08], [0.13, 0.3, 0.22], { ...TRIM, turn: [0.4, 0, side * 0.2] });
      model.group({ at: [side * 0.2, 0.24, 0.48], turn: [-0.45, side * 0.3, 0] }, () =>
        model.ring('#fff', [0, 0, 0], 0.15, 0.055, TRIM).ball('#9fe8ff', [0, 0, 0], [0.14, 0.14, 0.05], { glow: 0.8 }),
      );
    }
  }, '#ff9fe0'),
  scavenger: {
    shirt: '#9a68f5',
    trim: '#dcc4ff',
    piece: {
      head: hat((model) => band(crown(model, 0.62), 0.1).ball('#ffd83c', [0, 0.72, 0], 0.17, { glow: 0.4 })),
      chest(model) {
        model.box(['#a8642c', '#e8a04c'], [0, 0.3, -0.46], [0.68, 0.7, 0.44], { ...LIT, bevel: 0.12 });
        model.box('#8a4a28', [0, 0.2, -0.7], [0.4, 0.28, 0.12], { ...LIT, bevel: 0.04 });
        model.cylinder('#58c0a0', [0, -0.08, -0.5], [0.14, 0.14, 0.9], { ...LIT, turn: [0, 0, Math.PI / 2] });
        for (const x of [-0.17, 0.17]) model.box('#e8a04c', [x, 0.34, 0.27], [0.08, 0.4, 0.05], { ...LIT, ink: 0 });
      },
    },
  },
  defender: {
    shirt: '#2f7df5',
    trim: '#8fc8ff',
    piece: {
      head: hat((model) => {
        dome(model, '#8890b8', [0, 0.02, 0], [0.58, 0.36, 0.54], SHIRT);
        model.ball(SHADED, [0.1, 0.3, 0], [0.74, 0.22, 0.64], { ...SHIRT, sides: 16 });
        model.cylinder('#fff', [0.1, 0.56, 0], [0.05, 0.03, 0.16], SHIRT);
        model.star('#ffd83c', [-0.2, 0.22, 0.57], 0.14, { ...GOLD, turn: [0, -0.3, 0], ink: 0.015 });
      }, -0.2),
      chest(model) {
        model.hoop('#5a3a40', [0, 0.3, 0], 0.36, 0.055, { turn: [Math.PI / 2, 0, 0], scale: [1, 0.88, 1.6] });
        for (const x of [-0.16, 0, 0.16])
          model.box('#ffd83c', [x, 0.3, 0.35], [0.08, 0.2, 0.07], { ...GOLD, ink: 0.015 });
      },
    },
  },
  leader: {
    shirt: '#f59a1e',
    trim: '#ffd83c',
    piece: {
      head: hat((model) => {
        model.ball(['#6b3c30', '#b87444'], [0, 0.1, 0], [0.92, 0.08, 0.8], { ...LIT, sides: 18 });
        model.cylinder(['#8a5238', '#d08c50'], [0, 0.38, 0], [0.5, 0.36, 0.56], { ...LIT, sides: 12 });
        model.cylinder('#4a2848', [0, 0.22, 0], [0.51, 0.48, 0.14], { sides: 12, ink: 0 });
        model.star('#ffd83c', [0, 0.42, 0.43], 0.18, { ...GOLD, turn: [-0.25, 0, 0], ink: 0.015 });
      }),
      chest(model) {
        coat(model).star('#fff6c0', [0.16, 0.34, 0.3], 0.11, { ...GOLD, ink: 0.015 });
        for (const x of [-0.33, 0.33]) model.ball('#fff', [x, 0.56, 0], [0.17, 0.07, 0.14], TRIM);
      },
    },
  },
  doctor: {
    shirt: '#f4f8ff',
    trim: '#18c8a0',
    piece: {
      head: hat((model) => {
        model.cylinder(SHADED, [0, 0.28, 0], [0.54, 0.6, 0.48], { ...SHIRT, sides: 16 });
        cross(model, { at: [0, 0.3, 0.58], scale: 0.32 });
        cross(model, { at: [0, 0.53, 0], turn: [Math.PI / 2, 0, 0], scale: 0.6 });
      }),
      chest(model) {
        const tube: Triple[] = [
          [-0.18, 0.56, 0.2],
          [0, 0.28, 0.35],
          [0.18, 0.56, 0.2],
        ];
        coat(model)
          .noodle('#fff', tube, [0.035, 0.035], { ...TRIM, ink: 0 })
          .ball('#c8d0f0', [0, 0.2, 0.35], 0.07, GOLD);
      },
    },
  },
  townsfolk: { trim: '#ffd8a8' },
} satisfies Record<string, Outfit>;

export type OutfitName = keyof typeof OUTFITS;

/** By seat. */
export const PLAYER_OUTFITS = ['player1', 'player2', 'player3', 'player4'] as const;
