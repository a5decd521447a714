// The small props that give a field its character, each built over its solids.
import { TAU } from '../../../../src/engine/maths.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { faceted, skin, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { PROP_PIECES } from '../../rules/props.ts';
import { BARK, COAL, FESTIVE, GOLD, SNOW } from '../palette.ts';
import { FOOTING_METRES } from './stonework.ts';
import { LOGS, RED } from './woodwork.ts';

export const LAMPLIGHT = ['#ff9a2f', '#ffe27a'] as const;

export function addLamp(model: Model): void {
  model
    .cylinder(COAL, [0, -0.1, 0], [0.28, 0.14, 1.4], { sides: 6 })
    .cylinder(COAL, [0, 1.6, 0], [0.09, 0.07, 2.2], { sides: 6 })
    .cylinder(LAMPLIGHT, [0, 2.95, 0], [0.18, 0.3, 0.55], { sides: 6, glow: 1 })
    .cylinder(COAL, [0, 3.32, 0], [0.42, 0.05, 0.24], { sides: 6 })
    .ball(SNOW, [0, 3.42, 0], [0.24, 0.11, 0.24], { sides: 6 })
    .hoop(RED, [0, 2.5, 0], 0.12, 0.07, { sides: 6 });
}

/** It serves on both sides, so that it has no dull back. */
export function addStall(model: Model, key: number): void {
  const [{ width, depth }] = PROP_PIECES.stall;
  const colour = FESTIVE[(key >> 1) % FESTIVE.length]!;
  model.box(BARK, [0, 1 - FOOTING_METRES / 2, 0], [width, FOOTING_METRES, depth], { bevel: 0.05 });
  model.box(LAMPLIGHT, [0, 1.65, 0], [width - 0.3, 1.3, depth - 0.8], { glow: 0.8, ink: 0 });
  model.box(SNOW, [0, 2.66, 0], [width + 0.2, 0.24, 0.8], { bevel: 0.11, glow: 0.2 });
  times(2, (_, share) =>
    model.group({ turn: [0, share * TAU, 0] }, () => {
      model.box(LOGS[1]!, [width / 2 - 0.08, 1.65, 0], [0.16, 1.4, depth]);
      model.box(colour, [0, 0.55, depth / 2], [width - 0.5, 0.5, 0.06], { ink: 0.01 });
      times(7, (stripe) => {
        const [x, paint] = [(stripe - 3) * 0.47, stripe % 2 ? '#fff4e8' : colour];
        model.box(paint, [x, 2.42, 0.62], [0.47, 0.09, 1.35], { turn: [0.32, 0, 0], ink: 0.008, glow: 0.25 });
        model.ball(paint, [x, 2.17, 1.25], [0.235, 0.17, 0.05], { sides: 6, ink: 0, glow: 0.25 });
      });
      times(4, (gift) => {
        const size = 0.28 + scatter(key + gift) * 0.2;
        const paint = [GOLD, ...FESTIVE][(key + gift * 2) % 6]!;
        model.box(paint, [(gift - 1.5) * 0.62, 1 + size / 2, 0.78], [size, size, 0.3], { glow: 0.3, ink: 0.01 });
      });
    }),
  );
}

function addShard(model: Model, radius: number, height: number, paint: readonly [string, string]): void {
  const ring = (reach: number, y: number): Triple[] =>
    times(6, (_, share): Triple => [Math.sin(share * TAU) * reach, y, Math.cos(share * TAU) * reach]);
  const shard = faceted(skin([ring(radius * 0.7, -1), ring(radius, height * 0.74), ring(0.001, height)]));
  model.add(shard, paint, { glow: 0.5, gloss: 0.8 });
}

export function addCrystal(model: Model, key: number): void {
  addShard(model, 0.62, 4.1, ['#5030c8', '#ff9cf0']);
  times(6, (index, share) =>
    model.group({ turn: [0, share * TAU + key, 0] }, () =>
      model.group({ at: [0, 0, 0.52], turn: [0.2, 0, 0] }, () =>
        addShard(
          model,
          0.36,
          1.6 + scatter(key + index) * 0.9,
          index % 2 ? ['#4838d0', '#80f0ff'] : ['#5030c8', '#d098ff'],
        ),
      ),
    ),
  );
}

export function addBlossom(model: Model, key: number): void {
  model.noodle(
    BARK,
    [
      [0, -1, 0],
      [0.08, 1.2, 0],
      [-0.05, 3, 0],
    ],
    [0.45, 0.3, 0.24],
  );
  model.ball(['#f070b0', '#ffe0ee'], [0, 4, 0], [1.3, 0.9, 1.3], { sides: 10, glow: 0.2 });
  times(6, (index, share) => {
    const [x, z] = [Math.sin(share * TAU), Math.cos(share * TAU)];
    const y = 3.15 + scatter(key + index) * 0.45;
    if (index % 2)
      model.noodle(
        BARK,
        [
          [0, 1.9, 0],
          [x, y, z],
        ],
        [0.16, 0.1],
      );
    model.ball(['#e85ca4', '#ffc8e0'], [x, y, z], [0.85, 0.68, 0.85], { sides: 9, glow: 0.2 });
  });
}
