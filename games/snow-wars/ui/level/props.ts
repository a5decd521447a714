// The picture of each kind of prop, and all of a field's props merged into one model.

import type { Mesh } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { type Profile, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Field } from '../../rules/field.ts';
import { PROP_PIECES, type PropKind } from '../../rules/props.ts';
import { ICE, SNOW } from '../palette.ts';
import { addClockTower, addLighthouse, addShip, addWindmill } from './landmarks.ts';
import { addBlossom, addCrystal, addLamp, addStall } from './ornaments.ts';
import { addGreatTree, addPine } from './pines.ts';
import { addArchway, addCap, addLookout, addRock, addWall, FOOTING_METRES } from './stonework.ts';
import type { Theme } from './themes.ts';
import { addBridge, addCabin, addFence, addLogs } from './woodwork.ts';

function addIceBlock(model: Model): void {
  const [block] = PROP_PIECES.iceBlock;
  const { width, height, depth } = block;
  model.box(ICE[0], [0, 0.15 - FOOTING_METRES / 2, 0], [width - 0.06, FOOTING_METRES, depth - 0.06], { glow: 0.4 });
  model.box(ICE, [0, height / 2 - 0.1, 0], [width, height + 0.1, depth], { bevel: 0.14, glow: 0.4, gloss: 0.6 });
  addCap(model, { ...block, width: width - 0.3, depth: depth - 0.3 });
  times(4, (_, share) =>
    model.group({ turn: [0, share * TAU, 0] }, () => {
      for (const [x, y, wide, long] of [
        [-0.3, 0.66, 0.14, 0.9],
        [0.02, 0.62, 0.06, 1],
        [0.42, 0.25, 0.07, 0.45],
      ] as const) {
        model.box('#e0fbff', [x, y * height, depth / 2], [wide, long, 0.015], {
          turn: [0, 0, -0.6],
          glow: 0.8,
          ink: 0,
        });
      }
    }),
  );
}

/** It passes between the corners of an igloo's two solids. */
const DOME: Profile = [
  [2.72, -0.7],
  [2.74, 0],
  [2.72, 0.65],
  [2.6, 1.3],
  [2.25, 1.9],
  [1.7, 2.38],
  [0.9, 2.64],
];

function addIgloo(model: Model): void {
  const inner = DOME.map(([radius, y]) => [radius - 0.1, y - 0.04] as const);
  model.lathe('#7f9ce8', [0, 0, 0], [[2.6, -FOOTING_METRES], ...inner], { sides: 16, ink: 0 });
  model.ball(SNOW, [0, 2.52, 0], [1.1, 0.2, 1.1], { sides: 12 });
  times(DOME.length - 1, (course) => {
    const [[low, lowY], [high, highY]] = [DOME[course]!, DOME[course + 1]!];
    const radius = (low + high) / 2;
    const blocks = Math.round(radius * 5.4);
    const size: Triple = [(TAU * radius) / blocks - 0.07, Math.hypot(low - high, highY - lowY) - 0.05, 0.2];
    const turn: Triple = [-Math.atan2(low - high, highY - lowY), 0, 0];
    times(blocks, (index) =>
      model.group({ turn: [0, ((index + course / 2) / blocks) * TAU, 0] }, () => {
        const paint = scatter(index + course * 20) > 0.75 ? (['#a8d4fa', '#dcf2ff'] as const) : SNOW;
        model.box(paint, [0, (lowY + highY) / 2, radius - 0.1], size, { turn, ink: 0.01, glow: 0.15 });
      }),
    );
  });
  model.ball('#3a3a86', [0, 0.2, 2.62], [0.8, 1.15, 0.24], { ink: 0, glow: 0.5 });
  model.ring(SNOW, [0, 0.2, 2.7], 0.9, 0.2, { scale: [1, 1.3, 1], sides: 14 });
}

const PICTURES: Record<PropKind, (model: Model, key: number, theme: Theme) => void> = {
  pine: (model, _, { needles }) => addPine(model, needles),
  rock: (model, key) => addRock(model, PROP_PIECES.rock[0], key),
  boulder: (model, key) => addRock(model, PROP_PIECES.boulder[0], key),
  wall: addWall,
  iceBlock: addIceBlock,
  logs: addLogs,
  igloo: addIgloo,
  cabin: addCabin,
  greatTree: (model, _, { needles }) => addGreatTree(model, needles),
  bridge: addBridge,
  lookout: addLookout,
  archway: addArchway,
  lamp: addLamp,
  stall: addStall,
  clockTower: addClockTower,
  lighthouse: addLighthouse,
  ship: addShip,
  crystal: addCrystal,
  blossom: addBlossom,
  windmill: addWindmill,
};

export function propsModel({ props, world }: Field, theme: Theme): Mesh {
  const model = new Model({ ink: 0.018, rim: 0.06, detail: 0.7, receivesShadow: true, hasSteadyInk: true });
  for (const [key, { kind, x, y, z, yaw, scale }] of props.entries()) {
    model.group({ at: [x, y, z], turn: [0, yaw, 0], scale }, () => PICTURES[kind](model, key, theme));
  }
  addFence(model, world);
  return model.buildScenery();
}
