// Eight outfits. A skirt is built from the waist down, and what goes with it from the waist up.
import { mix, type Paint } from '../../../../src/kit/toon/batch.ts';
import type { Pleats, Profile } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import type { Look } from './looks.ts';
import { around, bothSides, bow, type Figure, path } from './parts.ts';

interface Outfit {
  skirt(model: Figure, look: Look): void;
  top?(model: Figure, look: Look): void;
  /** The radius of her sleeves. */
  sleeves: number;
  /** How much of a full stride stays inside it. */
  stride: number;
  hasBoots?: boolean;
}

const pale = ({ cloth }: Look): Paint => [cloth[1], mix(cloth[1], '#fff', 0.12)];

function tier(model: Figure, paint: Paint, radius: number, hem: number, height: number, pleats: Pleats, per = 3): void {
  const profile: Profile = [
    [0, hem + height * 0.35],
    [radius * 0.96, hem],
    [radius, hem + height * 0.25],
    [radius * 0.68, hem + height * 0.74],
    [0.1, hem + height],
  ];
  model.lathe(paint, [0, 0, 0], profile, { pleats, sides: pleats.count * per });
}

export const DRESSES = {
  ruffles: {
    sleeves: 0.12,
    stride: 1,
    skirt(model, look) {
      const pleats = { count: 9, hem: 0.04 };
      tier(model, look.frill, 0.64, -0.38, 0.23, pleats);
      tier(model, look.cloth, 0.61, -0.28, 0.23, pleats);
      tier(model, pale(look), 0.45, -0.1, 0.23, pleats);
      bow(model, look.frill, [0, 0.08, -0.3], 1.1, 0);
    },
  },
  jagged: {
    sleeves: 0.08,
    stride: 1,
    skirt(model, look) {
      tier(model, look.frill, 0.52, -0.42, 0.42, { count: 8, hem: 0.13 }, 2);
      tier(model, look.cloth, 0.53, -0.31, 0.42, { count: 8, hem: 0.13 }, 2);
      tier(model, pale(look), 0.41, -0.1, 0.24, { count: 8, hem: 0.08 }, 2);
    },
    top: (model, { frill }) =>
      bothSides((side) => model.noodle(frill, path(side, '0.24 0.42 0, 0.48 0.56 0'), [0.09, 0], { sides: 5 })),
  },
  tutu: {
    sleeves: 0.07,
    stride: 1.1,
    skirt(model, look) {
      model.ball(look.cloth, [0, -0.1, 0], [0.28, 0.2, 0.24]);
      tier(model, look.frill, 0.8, -0.1, 0.13, { count: 14, hem: 0.03 }, 2);
      tier(model, look.cloth, 0.7, -0.02, 0.13, { count: 14, hem: 0.03 }, 2);
      around(model, 7, () => model.star(GOLD, [0, 0.075, 0.5], 0.07, { turn: [-1.35, 0, 0], ink: 0 }));
    },
  },
  rodeo: {
    sleeves: 0.1,
    stride: 1,
    hasBoots: true,
    skirt(model, { cloth, frill }) {
      model.cylinder(cloth, [0, -0.1, 0], [0.46, 0.22, 0.38], { sides: 14 });
      around(model, 14, () =>
        model.noodle(frill, path(1, '0 -0.27 0.44, 0 -0.44 0.5'), [0.055, 0], { sides: 4, ink: 0.012 }),
      );
      model.hoop('#7a3b24', [0, 0.04, 0], 0.27, 0.055).star(GOLD, [0, 0.03, 0.32], 0.11, { ink: 0.01 });
    },
    top: (model) => model.cylinder('#e8342a', [0, 0.38, 0.15], [0.01, 0.17, 0.2], { sides: 4, scale: [1, 1, 0.6] }),
  },
  bubble: {
    sleeves: 0.16,
    stride: 0.9,
    skirt(model, { cloth, frill }) {
      model.ball(cloth, [0, -0.14, 0], [0.52, 0.3, 0.52], { gloss: 0.35, sides: 16 });
      tier(model, frill, 0.42, -0.47, 0.2, { count: 10, hem: 0.03 }, 2);
      around(model, 8, (index) =>
        model.ball(frill, [0, index % 2 ? -0.17 : -0.03, index % 2 ? 0.5 : 0.465], [0.075, 0.075, 0.035], { ink: 0 }),
      );
    },
  },
  train: {
    sleeves: 0.07,
    stride: 0.9,
    skirt(model, { cloth, frill }) {
      model.cylinder(cloth, [0, -0.12, 0], [0.33, 0.21, 0.42], { gloss: 0.3 }).hoop(frill, [0, -0.33, 0], 0.32, 0.035);
      model.group({ at: [0, 0.02, -0.13], turn: [0.5, 0, 0], scale: [1, 1, 0.5] }, () => {
        tier(model, frill, 0.62, -1.02, 0.9, { count: 7, hem: 0.06 });
        tier(model, cloth, 0.62, -0.92, 1, { count: 7, hem: 0.06 });
      });
    },
    top: (model, { cloth }) =>
      bothSides((side) =>
        model.noodle(cloth, path(side, '0.12 0.42 -0.1, 0.42 0.55 -0.14, 0.72 0.8 -0.1'), [0.08, 0.13, 0], {
          sides: 5,
        }),
      ),
  },
  gown: {
    sleeves: 0.14,
    stride: 0.5,
    skirt(model, look) {
      tier(model, look.frill, 0.74, -0.88, 0.3, { count: 12, hem: 0.03 }, 2);
      const bell: Profile = [
        [0, -0.7],
        [0.71, -0.76],
        [0.68, -0.48],
        [0.52, -0.16],
        [0.18, 0.1],
      ];
      model.lathe(look.cloth, [0, 0, 0], bell, { pleats: { count: 8, hem: 0.03 }, sides: 24 });
      around(model, 6, () => model.ball(look.frill, [0, -0.4, 0.67], 0.07, { gloss: 0.8, ink: 0.012 }));
      tier(model, pale(look), 0.56, -0.2, 0.33, { count: 6, hem: 0.07 }, 4);
    },
  },
  petals: {
    sleeves: 0.1,
    stride: 0.8,
    skirt(model, { cloth, frill }) {
      around(
        model,
        6,
        () => model.ball(frill, [0, -0.36, 0.3], [0.19, 0.36, 0.06], { turn: [-0.5, 0, 0], sides: 7 }),
        0.5,
      );
      around(model, 6, () => model.ball(cloth, [0, -0.2, 0.33], [0.22, 0.36, 0.08], { turn: [-0.65, 0, 0], sides: 8 }));
      model.hoop('#3fbf6a', [0, 0.06, 0], 0.23, 0.06);
    },
  },
} satisfies Record<string, Outfit>;

export type Dress = keyof typeof DRESSES;

export const outfitOf = ({ dress }: Look): Outfit => DRESSES[dress];
