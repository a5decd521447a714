// Wrecks, rocks, barrels, street lamps and graves.
import type { Spot } from '../../../src/engine/vector.ts';
import { mix } from '../../../src/kit/toon/batch.ts';
import type { Model } from '../../../src/kit/toon/model.ts';
import { faceted, sphere, type Triple, times } from '../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../src/kit/toon/sprites.ts';
import { type Chunk, oneOf } from './chunks.ts';
import type { TownLook } from './looks.ts';
import { AMBER, DARK, LIT, PAINTED, RED, STEEL, WOOD } from './palette.ts';

export type Build = (chunk: Chunk, roll: () => number, look: TownLook) => void;

const ROCK = faceted(sphere(5));
const PAINTS = ['#58c0b8', '#e8a060', '#7898e0', '#d8788c', '#b0c070'];

export function addWheel(model: Model, at: Triple, radius: number, turn: Triple): void {
  model.cylinder('#352a50', at, [radius, radius, 0.3], { turn, sides: 10 });
  model.cylinder('#b8b0d0', at, [radius * 0.45, radius * 0.45, 0.34], { ...PAINTED, turn, sides: 7 });
}

const car: Build = (chunk, roll) => {
  const paint = oneOf(PAINTS, roll());
  chunk.group({ turn: [0.04, 0, roll() * 0.14 - 0.07] }, () => {
    chunk.box([mix(paint, DARK, 0.55), paint], [0, 0.68, 0], [1.8, 0.8, 3.8], { round: 0.3, gloss: 0.15 });
    chunk.box('#f0dcc0', [0, 1.3, -0.3], [1.56, 0.85, 2.05], { round: 0.28 });
    for (const size of [
      [1.6, 0.38, 1.4],
      [1.05, 0.38, 2.09],
    ] as const)
      chunk.box('#3a2c6a', [0, 1.33, -0.3], size, { bevel: 0.08, ink: 0 });
    chunk.box(DARK, [0, 1.07, 1.25], [1.15, 0.05, 0.8], PAINTED);
    chunk.box('#b8603c', [0, 1.36, 1.2], [1.35, 0.08, 1.05], { turn: [-0.6, 0, 0] });
    for (const end of [-1, 1]) {
      chunk.box(STEEL[1], [0, 0.42, end * 1.9], [1.7, 0.18, 0.18], { bevel: 0.05, turn: [0, 0, end * 0.1] });
      for (const side of [-1, 1]) {
        addWheel(chunk, [side * 0.82, 0.38, end * 1.15], 0.4, [0, 0, Math.PI / 2]);
        chunk.ball(end > 0 ? '#fff0c0' : '#e04050', [side * 0.55, 0.76, end * 1.85], [0.15, 0.13, 0.07], {
          glow: 0.5,
          ink: 0,
        });
      }
    }
  });
};

export function addSnowman(chunk: Chunk): void {
  const snow = ['#b8c4ec', '#ffffff'] as const;
  chunk.ball(snow, [0, 0.5, 0], 0.64).ball(snow, [0, 1.35, 0], 0.44).hoop(RED[1], [0, 1.03, 0], 0.34, 0.1);
  chunk.cylinder('#ff8a30', [0, 1.36, 0.55], [0.08, 0.01, 0.36], { turn: [Math.PI / 2, 0, 0], ink: 0.015 });
  chunk.cylinder(STEEL, [0, 1.88, -0.05], [0.3, 0.22, 0.36], { turn: [-0.15, 0, 0.2] });
  for (const x of [-0.15, 0.15]) chunk.ball(DARK, [x, 1.52, 0.37], 0.055, PAINTED);
}

const rock: Build = (chunk, roll, { rock: paint, isFrozen }) => {
  if (isFrozen && roll() < 0.4) return addSnowman(chunk);
  chunk.add(ROCK, paint, { at: [0, 0.25, 0], turn: [roll(), roll() * 6, 0], rim: 0 }, [0.78, 0.66, 0.7]);
  chunk.add(ROCK, paint, { at: [0.62, 0.1, 0.35], turn: [roll() * 3, roll(), 0], rim: 0 }, [0.36, 0.34, 0.38]);
};

/** Its fire is made of sprites. */
const barrel: Build = (chunk) => {
  chunk.cylinder(['#6b3040', '#e06a3c'], [0, 0.52, 0], [0.45, 0.45, 1.04], { sides: 12, glow: 0.3 });
  for (const y of [0.35, 0.72]) chunk.hoop('#6b3040', [0, y, 0], 0.45, 0.035, { ...PAINTED, sides: 12 });
  chunk.cylinder('#ffb030', [0, 1.04, 0], [0.38, 0.38, 0.03], { ...LIT, sides: 12 });
};

const lamp: Build = (chunk) => {
  chunk.cylinder(STEEL, [0, 0.25, 0], [0.28, 0.16, 0.5]).cylinder(STEEL, [0, 1.8, 0], [0.09, 0.07, 3]);
  chunk.cylinder(STEEL, [0, 3.86, 0], [0.3, 0.04, 0.22], { sides: 6 });
  chunk.bulb('#ffb347', [0, 3.5, 0], 0.27).pool(AMBER, 0, 0.3, 4.6, 0.42);
};

export const PROP_MODELS = { car, rock, barrel, lamp };

/** A fishing boat, afloat at y = 0 and lying along x. */
export function addBoat(chunk: Chunk, roll: () => number): void {
  const paint = oneOf(PAINTS, roll());
  chunk.cylinder([mix(paint, DARK, 0.5), paint], [0, 0.3, 0], [0.8, 1.1, 0.7], { sides: 8, scale: [2.4, 1, 1] });
  chunk.cylinder(WOOD[1], [0, 0.65, 0], [0.92, 0.92, 0.04], { ...PAINTED, sides: 8, scale: [2.5, 1, 1] });
  chunk.box('#f0e4d4', [-0.7, 1.15, 0], [1.3, 1, 1.1], { bevel: 0.06 }).box(RED, [-0.7, 1.7, 0], [1.55, 0.14, 1.3]);
  chunk.box('#ffd070', [-0.7, 1.3, 0], [0.8, 0.36, 1.14], LIT);
  chunk.cylinder(WOOD, [0.8, 1.7, 0], [0.07, 0.05, 2.1]).bulb(AMBER, [0.8, 2.8, 0], 0.13);
}

/** Nothing here is solid, so it is all low. */
export const addGraves = (chunk: Chunk, roll: () => number): void => {
  times(3, (plot) =>
    chunk.group({ at: [(plot - 1) * 1.6, 0, roll() * 1.2 - 0.9], turn: [0, roll() * 0.5 - 0.25, 0] }, () => {
      chunk.ball(['#4a3040', '#8a6058'], [0, 0, 0.3], [0.5, 0.17, 0.85], { sides: 7, ink: 0.02 });
      if (plot === 1) chunk.ball('#2a1838', [0, 0.12, 0.3], [0.32, 0.07, 0.58], { ...PAINTED, sides: 7 });
      chunk.group({ at: [0, 0, -0.65], turn: [-0.15, 0, roll() * 0.4 - 0.2] }, () => {
        if (roll() < 0.35)
          return void chunk.box(WOOD, [0, 0.55, 0], [0.16, 1.1, 0.12]).box(WOOD, [0, 0.76, 0], [0.66, 0.16, 0.14]);
        chunk.box(['#6a6490', '#c8c0dc'], [0, 0.36, 0], [0.76, 1.1, 0.26], { bevel: 0.12 });
        chunk
          .box(DARK, [0, 0.52, 0.13], [0.07, 0.42, 0.02], PAINTED)
          .box(DARK, [0, 0.59, 0.13], [0.3, 0.07, 0.02], PAINTED);
      });
    }),
  );
  chunk.pool('#58e060', 0, 0.2, 3.6, 0.2);
};

// The fire in a barrel.

const FLAMES = ['#ff5a2a', '#ff9a2a', '#ffe060'];

/** `flicker` gives a number from -1 to 1 that differs by its key. */
export function drawFire(
  sprites: Pick<Sprites, 'add' | 'glow'>,
  { x, z }: Spot,
  flicker: (key: number) => number,
): void {
  for (const [layer, colour] of FLAMES.entries()) {
    const leap = flicker(x + layer * 2);
    const radius = 0.66 - layer * 0.16 + leap * 0.07;
    sprites.add({ x, y: 1.05 + radius * 0.85, z: z + 0.1 }, { stamp: 'flame', colour, radius, spin: leap * 0.16 });
  }
  sprites.glow({ x, y: 1.4, z }, '#ff7a2a', 2, 0.55);
}
