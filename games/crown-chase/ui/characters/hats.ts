// Each contestant's own headwear. It is built round the spot where the crown sits, and is hidden while she wears it.
import { times } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import type { Look } from './looks.ts';
import { around, bothSides, bow, type Figure, path } from './parts.ts';

export const HATS = {
  bow: (model, { colour }) => bow(model, colour, [0, 0.17, 0.05], 1.9, -0.15),
  topper(model, { colour }) {
    model.group({ at: [-0.16, 0.03, 0.1], turn: [0.1, 0, 0.4] }, () => {
      model.cylinder('#2c2444', [0, 0, 0], [0.33, 0.33, 0.04]).cylinder('#3b3060', [0, 0.21, 0], [0.17, 0.23, 0.4]);
      model.hoop(colour, [0, 0.08, 0], 0.18, 0.045, { ink: 0 });
    });
  },
  starband(model) {
    model.noodle(GOLD, path(1, '-0.04 0 0.1, -0.04 0.3 0.12'), [0.02, 0.02], { ink: 0.01 });
    model.star(GOLD, [-0.04, 0.38, 0.1], 0.17, { ink: 0.012, glow: 0.5 });
  },
  stetson(model, { colour }) {
    const felt = ['#f0dcc0', '#fffaf0'] as const;
    model.group({ at: [-0.04, 0.03, 0], turn: [-0.3, 0, 0.1] }, () => {
      model.ball(felt, [0, 0, 0], [0.56, 0.05, 0.52], { sides: 14 }).hoop(colour, [0, 0.08, 0], 0.28, 0.05, { ink: 0 });
      bothSides((side) => {
        model.ball(felt, [side * 0.08, 0.18, 0], [0.21, 0.25, 0.27], { sides: 9 });
        model.ball(felt, [side * 0.52, 0.08, 0], [0.19, 0.05, 0.36], { turn: [0, 0, side * 0.8], sides: 9 });
      });
    });
  },
  sailor(model, { colour }) {
    model.group({ at: [0.12, 0.06, 0.08], turn: [0, 0, -0.3] }, () => {
      model.cylinder(colour, [0, 0, 0], [0.29, 0.3, 0.12]).ball('#fff', [0, 0.12, 0], [0.41, 0.12, 0.41]);
      model.ball('#ff4242', [0, 0.28, 0], 0.09);
    });
  },
  plumes(model, { cloth, frill }) {
    times(3, (index) =>
      model.group({ at: [-0.25, -0.06, 0.15], turn: [0, 0, 0.05 + index * 0.45] }, () =>
        model.noodle(
          index % 2 ? frill : cloth,
          path(1, '0 0 0, 0.03 0.3 -0.03, -0.05 0.58 0, -0.2 0.68 0.08'),
          [0.03, 0.09, 0.11, 0],
        ),
      ),
    );
    model.ball(GOLD, [-0.25, -0.02, 0.22], 0.1, { gloss: 0.8 });
  },
  veil(model, { frill }) {
    around(model, 8, (index) => model.ball(index % 2 ? frill : '#fff', [0, 0.02, 0.3], 0.1, { sides: 6, ink: 0.014 }));
    const lace = { turn: [0.42, 0, 0], scale: [1, 1, 0.4], sides: 10, glow: 0.3 } as const;
    model.cylinder(['#dfe2ff', '#fff'], [-0.06, -0.46, -0.6], [0.55, 0.16, 1.1], lace);
  },
  laurel(model, { frill }) {
    const leaf = { turn: [0.2, 0, 1.1], sides: 6, gloss: 0.5, ink: 0.012 } as const;
    around(model, 10, () => model.ball(['#2f9455', '#9be33c'], [0, -0.04, 0.36], [0.07, 0.16, 0.04], leaf));
    around(model, 3, () => model.star(frill, [0, 0, 0.4], 0.12, { ink: 0.012 }));
  },
} satisfies Record<string, (model: Figure, look: Look) => void>;

export type Hat = keyof typeof HATS;
