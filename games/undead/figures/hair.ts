// Hairdos, and the dome that hair and most hats are made of.
import type { Paint } from '../../../src/kit/toon/batch.ts';
import type { Model, Part } from '../../../src/kit/toon/model.ts';
import { type Profile, type Triple, times } from '../../../src/kit/toon/shapes.ts';
import { HAIR, type Piece, SHADED, TRIM } from './piece.ts';

const DOME: Profile = [
  [0.8, 0.02],
  [0.97, -0.04],
  [1, 0.08],
  [0.92, 0.42],
  [0.72, 0.72],
  [0.4, 0.93],
  [0, 1],
];

/** Half a ball with a rolled edge. */
export const dome = (model: Model, paint: Paint, at: Triple, radii: Triple, part: Part = {}): Model =>
  model.lathe(paint, at, DOME, { sides: 16, scale: radii, ...part });

const scalp = (model: Model): Model =>
  dome(model, SHADED, [0, 0, -0.01], [0.6, 0.56, 0.55], { ...HAIR, turn: [-0.78, 0, 0] });

function fringe(model: Model, sweep: number): void {
  for (const x of [-0.24, 0, 0.24]) {
    const at: Triple = [x, 0.4 - Math.abs(x) * 0.25, 0.3 - Math.abs(x) * 0.12];
    model.ball('#fff', at, [0.2, 0.12, 0.15], { ...HAIR, turn: [0.5, 0, sweep - x * 1.6], sides: 8 });
  }
}

/** What shows below a hat. */
export const SHORT_BACK: Piece = {
  head: (model) => dome(model, SHADED, [0, -0.03, -0.02], [0.58, 0.52, 0.5], { ...HAIR, turn: [-1.25, 0, 0] }),
};

export const PLAITS: Piece = {
  head(model) {
    for (const side of [-1, 1]) {
      const strand: Triple[] = [
        [side * 0.5, 0, -0.2],
        [side * 0.68, -0.22, -0.22],
        [side * 0.68, -0.52, -0.16],
      ];
      model.noodle(SHADED, strand, [0.11, 0.15, 0.04], { ...HAIR, sides: 7 });
    }
  },
};

export const HAIRDOS: readonly Piece[] = [
  { head: (model) => fringe(scalp(model), 0.35) },
  {
    head(model) {
      fringe(scalp(model), -0.2);
      model.ball(SHADED, [0, 0.64, -0.2], 0.25, HAIR).hoop('#fff', [0, 0.53, -0.15], 0.19, 0.05, TRIM);
    },
  },
  {
    head(model) {
      scalp(model).ball('#fff', [0, 0.5, -0.1], 0.3, { ...HAIR, sides: 8 });
      times(8, (_, share) => {
        const [x, z] = [Math.sin(share * Math.PI * 2), Math.cos(share * Math.PI * 2)];
        model.ball(SHADED, [x * 0.44, 0.27 + z * 0.22, z * 0.32 - 0.14], 0.23, { ...HAIR, sides: 8 });
      });
    },
  },
  {
    head(model) {
      scalp(model);
      times(5, (tuft) => {
        const lean = tuft * 0.36 - 0.72;
        const at: Triple = [Math.sin(lean) * 0.56, Math.cos(lean) * 0.6, 0.12];
        model.cylinder('#fff', at, [0.17, 0.01, 0.36], { ...HAIR, turn: [0.3, 0, -lean - 0.2], sides: 6 });
      });
    },
  },
];
