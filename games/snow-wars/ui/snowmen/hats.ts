// Hats, which tell sides apart without colour. Each sits on the origin, and its cloth takes the wearer's dye.
import type { Seat } from '../../../../src/engine/game.ts';
import { TAU } from '../../../../src/engine/maths.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Config } from '../../rules/state.ts';
import { sideOf } from '../../rules/teams.ts';
import { CLOTH, GOLD } from '../palette.ts';

const DYED = { dye: 1, glow: 0.25, sides: 12 };
const BAND = '#3a2448';

/** The first two are the teams'. */
export const HATS = {
  bobble(model) {
    model.noodle(
      CLOTH,
      [
        [0, 0.1, 0],
        [0.03, 0.33, 0],
        [0.19, 0.53, -0.04],
        [0.44, 0.47, -0.04],
      ],
      [0.03, 0.28, 0.21, 0.13, 0.08, 0.05],
      { ...DYED, sides: 8 },
    );
    model.lathe(
      CLOTH,
      [0, 0, 0],
      [
        [0.34, 0],
        [0.32, 0.14],
        [0.23, 0.28],
        [0, 0.34],
      ],
      DYED,
    );
    model.hoop('#e6f2ff', [0, -0.01, 0], 0.33, 0.08, { sides: 14 }).ball('#fff', [0.51, 0.42, -0.04], 0.13);
  },
  topper(model) {
    model.cylinder(CLOTH, [0, 0, 0], [0.46, 0.48, 0.055], { ...DYED, sides: 16 });
    model.cylinder(CLOTH, [0, 0.27, 0], [0.27, 0.34, 0.52], { ...DYED, sides: 14 });
    model.cylinder(BAND, [0, 0.1, 0], [0.29, 0.305, 0.13], { sides: 14, ink: 0 });
    model.box(GOLD, [0, 0.1, 0.3], [0.15, 0.14, 0.04], { glow: 0.4, ink: 0.008 });
  },
  cone(model) {
    model.cylinder(CLOTH, [0, 0.34, 0], [0.29, 0.02, 0.74], DYED).ball(GOLD, [0, 0.72, 0], 0.09, { glow: 0.4 });
    model.cylinder('#fff', [0, 0.3, 0], [0.2, 0.165, 0.09], { sides: 12, ink: 0 }).hoop('#fff', [0, 0, 0], 0.29, 0.05);
  },
  horns(model) {
    model.lathe(
      CLOTH,
      [0, -0.04, 0],
      [
        [0.36, 0],
        [0.33, 0.17],
        [0.2, 0.31],
        [0, 0.36],
      ],
      { ...DYED, gloss: 0.6 },
    );
    model.hoop(GOLD, [0, -0.03, 0], 0.355, 0.045);
    for (const side of [-1, 1]) {
      model.noodle(
        '#fff0cf',
        [
          [side * 0.28, 0.12, 0],
          [side * 0.5, 0.22, 0],
          [side * 0.52, 0.52, 0],
        ],
        [0.09, 0.07, 0],
      );
    }
  },
  crown(model) {
    model.cylinder(CLOTH, [0, 0.08, 0], [0.3, 0.33, 0.22], DYED).hoop('#fff', [0, -0.02, 0], 0.31, 0.055);
    times(5, (_, share) =>
      model.group({ turn: [0.2, share * TAU, 0] }, () => {
        model.cylinder(CLOTH, [0, 0.34, 0.18], [0.13, 0.01, 0.3], { ...DYED, sides: 5 });
        model.ball(GOLD, [0, 0.5, 0.18], 0.05, { glow: 0.4, sides: 5 });
      }),
    );
  },
} satisfies Record<string, (model: Model) => void>;

export type Hat = keyof typeof HATS;

const NAMES = Object.keys(HATS) as Hat[];

export const hatOf = (seat: Seat, config: Config): Hat => NAMES[sideOf(seat, config) % NAMES.length]!;
