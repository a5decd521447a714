// What grows on each monster: `sprouts` round the middle of her head, and `back` from between her shoulders.
import type { Paint } from '../../../../src/kit/toon/batch.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import type { MonsterKind } from './monsters.ts';
import { bothSides, type Figure, path, SIDES, SKIN } from './parts.ts';

type Growing = (model: Figure, skin: string) => void;

/** What is built here flaps, wags or writhes. */
function pair(model: Figure, build: (side: number) => void): void {
  for (const [name, side] of SIDES) model.joint(`${name}Back`, [0, 0, 0], () => build(side));
}

const ears: Growing = (model, skin) =>
  bothSides((side) =>
    model.noodle(skin, path(side, '0.52 -0.08 0.2, 0.74 0.02 0.26, 0.98 0.24 0.24'), [0.1, 0.11, 0], SKIN),
  );

/** Flat spikes that spread from a point, as a wing's or a fin's do. */
function fan(model: Figure, paint: Paint, side: number, angles: readonly number[], length: number): void {
  for (const [index, angle] of angles.entries()) {
    model.group({ turn: [0, side * 0.3, side * angle], scale: [length * (1 - index * 0.14), length, 0.3] }, () =>
      model.noodle(paint, path(side, '0 0 0, 0.55 0.1 0, 1 -0.08 0'), [0.05, 0.2, 0], { sides: 6 }),
    );
  }
}

function snake(model: Figure, paint: Paint, side: number, size: number): void {
  model.group({ scale: size }, () => {
    model.noodle(paint, path(side, '0 0.4 0, 0.1 0.65 0, -0.08 0.85 0.03, 0 1.02 0.14'), [0.08, 0.08, 0.07], {
      sides: 5,
    });
    model.ball(paint, [0, 1.05, 0.2], [0.13, 0.1, 0.16], { sides: 7 });
    bothSides((eye) => model.ball('#fff04a', [eye * 0.075, 1.1, 0.3], 0.04, { ink: 0, glow: 1 }));
    model.noodle('#ff2d5a', path(side, '0 1.02 0.33, 0 0.93 0.48'), [0.03, 0], { ink: 0, sides: 3 });
  });
}

export const GROWTHS: Record<MonsterKind, { sprouts: Growing; back: Growing }> = {
  doll: {
    sprouts(model) {
      const coil = times(
        13,
        (step) =>
          [
            0.42 + step * 0.035 + Math.cos(step * 2) * 0.08,
            0.4 + step * 0.04,
            0.25 + Math.sin(step * 2) * 0.08,
          ] as const,
      );
      model.noodle('#c9d2e8', coil, [0.03, 0.03], { sides: 4, ink: 0.012 }).ball('#ff4f8b', coil.at(-1)!, 0.09);
    },
    back(model) {
      const brass = { gloss: 0.8, glow: 0.3 };
      model.noodle(GOLD, path(1, '0 0 0, 0 0 -0.6'), [0.06, 0.06], brass);
      pair(model, (side) => model.ring(GOLD, [side * 0.42, 0, -0.62], 0.33, 0.08, brass));
    },
  },
  imp: {
    sprouts(model, skin) {
      bothSides((side) =>
        model.noodle(
          ['#8a1450', '#ff4f8b'],
          path(side, '0.3 0.42 0.25, 0.56 0.68 0.32, 0.48 1.07 0.32'),
          [0.15, 0.11, 0],
        ),
      );
      ears(model, skin);
    },
    back(model, skin) {
      model.joint('leftBack', [0, -0.3, 0], () => {
        model.noodle(skin, path(1, '0 0 0, 0.2 -0.15 -0.55, 0.7 0 -0.7, 0.95 0.5 -0.55'), [0.07, 0.06, 0.045], SKIN);
        model.cylinder('#ff2d7a', [0.98, 0.64, -0.53], [0.17, 0, 0.32], { sides: 4, turn: [0, 0, -0.2] });
      });
    },
  },
  spider: {
    sprouts: (model) =>
      bothSides((side) =>
        model.noodle(
          ['#fff', '#ff4f8b'],
          path(side, '0.3 -0.3 0.36, 0.33 -0.48 0.46, 0.15 -0.62 0.48'),
          [0.07, 0.065, 0],
        ),
      ),
    back(model) {
      model.ball(['#2b1747', '#5a3a9a'], [0, -0.15, -0.45], [0.36, 0.34, 0.44], { gloss: 0.6, sides: 10 });
      model.star('#ff2d5a', [0, -0.02, -0.86], 0.16, { ink: 0, turn: [0.3, 0, 0] });
      pair(model, (side) =>
        times(3, (leg) =>
          model.group({ turn: [0, side * 0.15, side * (0.3 - leg * 0.42)] }, () => {
            model.noodle('#45287a', path(side, '0 0 -0.1, 0.85 0.25 -0.1'), [0.05, 0.06], { sides: 5 });
            model.noodle(['#ff4f8b', '#45287a'], path(side, '0.85 0.25 -0.1, 1.2 -0.3 0.15'), [0.075, 0], { sides: 5 });
          }),
        ),
      );
    },
  },
  werewolf: {
    sprouts: (model, skin) =>
      bothSides((side) => {
        model.noodle(skin, path(side, '0.4 0.36 0.26, 0.55 0.62 0.3, 0.62 0.98 0.28'), [0.15, 0.17, 0]);
        model.noodle('#ffb0c4', path(side, '0.48 0.5 0.41, 0.59 0.82 0.36'), [0.08, 0], { ink: 0 });
      }),
    back(model, skin) {
      bothSides((side) =>
        model.group({ at: [side * 0.1, 0.15, 0.3] }, () => fan(model, skin, side, [0.3, -0.1, -0.5], 0.62)),
      );
      model.joint('leftBack', [0, -0.3, 0], () =>
        model.noodle(
          [skin, '#fff4e0'],
          path(1, '0 0 0, 0.15 -0.05 -0.5, 0.5 0.2 -0.75, 0.8 0.7 -0.65'),
          [0.08, 0.2, 0.26, 0],
        ),
      );
    },
  },
  swampThing: {
    sprouts(model) {
      bothSides((side) =>
        model.group({ at: [side * 0.5, -0.1, 0.28] }, () =>
          fan(model, ['#ff7a59', '#ffc46b'], side, [0.7, 0.1, -0.5], 0.6),
        ),
      );
      model.noodle('#2a9a86', path(1, '0 0.5 0.25, -0.05 0.95 0.35, -0.15 1 0.7, -0.2 0.8 0.85'), [0.05, 0.03, 0.025], {
        sides: 4,
      });
      model.ball('#fff67a', [-0.2, 0.72, 0.86], 0.11, { glow: 1 });
    },
    back: (model, skin) =>
      pair(model, (side) => {
        model.noodle(
          skin,
          path(side, '0.1 -0.4 0, 0.65 -0.62 -0.1, 1.05 -0.3 -0.05, 0.88 -0.05 0'),
          [0.14, 0.12, 0.08, 0],
        );
        model.noodle(
          skin,
          path(side, '0 -0.4 0, 0.3 -0.55 -0.6, 0.5 -0.1 -0.85, 0.35 0.1 -0.7'),
          [0.14, 0.12, 0.08, 0],
        );
      }),
  },
  vampire: {
    sprouts: ears,
    back: (model) => pair(model, (side) => fan(model, ['#5a1040', '#c2184f'], side, [0.6, 0.25, -0.1, -0.45], 1.6)),
  },
  ghost: {
    sprouts: (model) =>
      bothSides((side) =>
        model.noodle(
          ['#4fd8ff', '#eaffff'],
          path(side, '0.86 0.5 0.25, 0.9 0.68 0.25, 0.8 0.92 0.25'),
          [0.13, 0.1, 0],
          { glow: 1, ink: 0.012 },
        ),
      ),
    back(model, skin) {
      model.noodle(
        [skin, '#fff'],
        path(1, '0 -0.6 0, 0 -0.85 -0.6, 0.3 -0.6 -1.1, 0.5 -0.2 -1.1'),
        [0.35, 0.28, 0.13, 0],
        { glow: 0.7 },
      );
      pair(model, (side) =>
        times(5, (link) =>
          model.ring('#a9b4d6', [side * (0.3 + link * 0.17), 0.05 - Math.sin(link * 0.8) * 0.2, -0.05], 0.09, 0.028, {
            turn: [link * 1.57, 0, 0],
            sides: 6,
            ink: 0.012,
          }),
        ),
      );
    },
  },
  gorgon: {
    sprouts: (model) =>
      bothSides((side) =>
        times(3, (index) =>
          model.group({ at: [0, 0, 0.22], turn: [0, 0, -side * (0.45 + index * 0.55)] }, () =>
            snake(model, index % 2 ? ['#2f9455', '#9be33c'] : ['#128a78', '#4fe0a0'], side, 1 - index * 0.04),
          ),
        ),
      ),
    back(model) {
      model.joint('leftBack', [0, -0.6, 0], () =>
        model.noodle(
          ['#128a78', '#9be33c'],
          path(1, '0 0 0.1, 0 -0.45 -0.4, 0.6 -0.5 -0.7, 1 -0.3 -0.35, 1.05 0.25 -0.3'),
          [0.26, 0.26, 0.2, 0.13, 0],
        ),
      );
    },
  },
};
