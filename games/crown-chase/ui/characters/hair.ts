// Eight hairstyles, so that each contestant has a distinct silhouette. What hangs from the two `lock` joints swings.
import { TAU } from '../../../../src/engine/maths.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import { bow, type Figure, path } from './parts.ts';
import type { Shades } from './wardrobe.ts';

type Styling = (model: Figure, hair: Shades) => void;

const SILK = { gloss: 0.22 };

/** A point on the scalp. `around` is 0 at the nose, and `up` is 0 at eye level. */
const scalp = (around: number, up: number, radius = 0.54): Triple => [
  Math.sin(around) * Math.cos(up) * radius * 1.08,
  Math.sin(up) * radius * 0.97,
  Math.cos(around) * Math.cos(up) * radius,
];

/** `side` is 1 for her left. The parts are built round the joint. */
function locks(model: Figure, [x, y, z]: Triple, build: (side: number) => void): void {
  model.joint('leftLock', [x, y, z], () => build(1));
  model.joint('rightLock', [-x, y, z], () => build(-1));
}

const sweptFringe: Styling = (model, hair) => {
  const long = [scalp(0.35, 1), scalp(-0.35, 0.86), scalp(-1, 0.46), scalp(-1.35, -0.15), scalp(-1.2, -0.5, 0.66)];
  model.noodle(hair, long, [0.1, 0.18, 0.15, 0.09, 0], SILK);
  const short = [scalp(0.3, 1), scalp(0.85, 0.68), scalp(1.25, 0.2), scalp(1.3, -0.4, 0.62)];
  model.noodle(hair, short, [0.1, 0.15, 0.11, 0], SILK);
};

const curlyFringe: Styling = (model, hair) => {
  for (let curl = -3; curl <= 3; curl++) model.ball(hair, scalp(curl * 0.45, 0.88 - Math.abs(curl) * 0.16), 0.16);
};

const partedFringe: Styling = (model, hair) => {
  for (const side of [-1, 1]) {
    const sweep = [scalp(0, 0.95), scalp(side * 0.7, 0.72), scalp(side * 1.2, 0.25), scalp(side * 1.3, -0.35, 0.58)];
    model.noodle(hair, sweep, [0.1, 0.17, 0.12, 0], SILK);
  }
};

export const HAIRSTYLES = {
  mane(model, hair) {
    sweptFringe(model, hair);
    locks(model, [0.2, 0.2, -0.3], (side) => {
      const outer = path(side, '0.15 0 0.05, 0.34 -0.4 -0.05, 0.42 -0.72 -0.15, 0.7 -0.78 -0.25, 0.78 -0.5 -0.25');
      model.noodle(hair, outer, [0.2, 0.27, 0.22, 0.13, 0], SILK);
      const inner = path(side, '-0.05 0 -0.1, 0 -0.4 -0.25, 0 -0.76 -0.35, 0.06 -0.8 -0.65, 0.08 -0.55 -0.75');
      model.noodle(hair, inner, [0.2, 0.27, 0.22, 0.13, 0], SILK);
    });
    for (const side of [-1, 1]) model.star(GOLD, [side * 0.56, -0.32, 0.14], 0.1, { ink: 0.01 });
  },
  wild(model, hair) {
    sweptFringe(model, hair);
    locks(model, [0, 0.08, -0.2], (side) => {
      for (const angle of [-0.55, 0.05, 0.65, 1.25]) {
        const strand = (reach: number, curl: number, z: number): Triple => [
          Math.cos(angle + curl) * reach * side,
          Math.sin(angle + curl) * reach,
          z,
        ];
        const points = [
          strand(0.3, 0, -0.1),
          strand(0.62, 0.1, -0.15),
          strand(0.84, -0.06, -0.28),
          strand(1.08, 0.14, -0.3),
        ];
        model.noodle(hair, points, [0.2, 0.21, 0.11, 0], SILK);
      }
      model.noodle(hair, path(side, '0.15 0 -0.3, 0.2 -0.2 -0.6, 0.25 -0.1 -0.9'), [0.22, 0.16, 0], SILK);
    });
  },
  puffs(model, hair) {
    curlyFringe(model, hair);
    locks(model, [0.4, 0.35, -0.1], (side) =>
      model.group({ at: [side * 0.2, 0.21, 0] }, () => {
        model.ball(hair, [0, 0, 0], 0.32, { sides: 10 });
        times(8, (_, share) =>
          model.ball(hair, [Math.cos(share * TAU) * 0.26, Math.sin(share * TAU) * 0.26, 0.02], 0.15, { sides: 7 }),
        );
        model.star(GOLD, [-side * 0.04, -0.08, 0.33], 0.15, { ink: 0.01 });
      }),
    );
    for (const side of [-1, 1]) model.ring(GOLD, [side * 0.58, -0.28, 0.05], 0.12, 0.025, { ink: 0.01 });
  },
  pigtails(model, hair) {
    sweptFringe(model, hair);
    locks(model, [0.42, 0.42, -0.1], (side) => {
      const tail = path(side, '0 0 0, 0.3 0.2 -0.1, 0.55 -0.1 -0.2, 0.5 -0.55 -0.25, 0.72 -0.75 -0.3');
      model.noodle(hair, tail, [0.08, 0.22, 0.24, 0.14, 0], SILK);
    });
    for (const side of [-1, 1]) bow(model, '#fff', [side * 0.48, 0.5, 0.14], 0.9, -side * 0.8);
  },
  bob(model, hair) {
    for (let tuft = -2; tuft <= 2; tuft++) {
      const points = [scalp(tuft * 0.3, 1.2), scalp(tuft * 0.4, 0.85), scalp(tuft * 0.42, 0.6, 0.52)];
      model.noodle(hair, points, [0.12, 0.15, 0.09], SILK);
    }
    locks(model, [0.42, 0.3, -0.08], (side) => {
      const flick = path(side, '0 0 0, 0.14 -0.35 0, 0.18 -0.62 0.02, 0.44 -0.6 0.04');
      model.noodle(hair, flick, [0.18, 0.22, 0.18, 0], SILK);
    });
    model.ball(hair, [0, -0.2, -0.3], [0.58, 0.3, 0.42], { sides: 12 });
  },
  ponytail(model, hair) {
    partedFringe(model, hair);
    model.joint('leftLock', [0.22, 0.56, -0.3], () => {
      const tail = path(1, '0 0 0, 0.2 0.36 -0.1, 0.6 0.25 -0.25, 0.68 -0.4 -0.3, 0.6 -0.95 -0.3, 0.85 -1.2 -0.3');
      model.noodle(hair, tail, [0.1, 0.2, 0.27, 0.22, 0.13, 0], { gloss: 0.35 });
      model.hoop('#ff4242', [0.03, 0.1, 0], 0.16, 0.07);
    });
    model.joint('rightLock', [-0.5, 0.36, 0.24], () => {
      times(5, (_, share) =>
        model.ball('#ff3350', [Math.sin(share * TAU) * 0.11, Math.cos(share * TAU) * 0.11, 0], 0.09),
      );
      model.ball(GOLD, [0, 0, 0.07], 0.06);
    });
  },
  ringlets(model, hair) {
    partedFringe(model, hair);
    locks(model, [0.6, 0.25, -0.08], (side) => {
      times(5, (coil) => {
        const radius = 0.27 - coil * 0.035;
        const at: Triple = [side * (0.1 + coil * 0.035), -coil * 0.23, 0];
        model.ball(hair, at, [radius, 0.15, radius], { ...SILK, turn: [0, 0, side * 0.3], sides: 9 });
      });
      model.ball('#8ff0dc', [0, 0.2, 0.1], 0.11, { gloss: 0.8 });
    });
  },
  beehive(model, hair) {
    curlyFringe(model, hair);
    // It is kept low, or it would hide the way ahead from whoever wears it.
    model.ball(hair, [0, 0.56, -0.2], [0.47, 0.38, 0.46], { ...SILK, sides: 14 });
    model.hoop('#fff1a8', [0, 0.5, -0.18], 0.5, 0.045, { gloss: 0.8, ink: 0.012 });
    locks(model, [0.56, 0.3, 0.05], (side) =>
      times(4, (bloom) => {
        const at: Triple = [side * (0.06 + (bloom % 2) * 0.05), -bloom * 0.17, 0];
        model.ball(bloom % 2 ? '#fff1a8' : '#f3dcff', at, 0.14 - bloom * 0.022);
      }),
    );
  },
} satisfies Record<string, Styling>;

export type Hairstyle = keyof typeof HAIRSTYLES;

/** Where the crown sits, from the middle of her head. */
export const crownPerch = (hairstyle: Hairstyle): Triple =>
  hairstyle === 'beehive' ? [0, 0.88, -0.2] : [0.06, 0.6, -0.06];
