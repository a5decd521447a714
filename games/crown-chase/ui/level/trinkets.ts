// Small things that several props and the walls are dressed with.
import { mix, type Paint } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Profile, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import type { Prop } from '../../rules/stage.ts';
import { GOLD } from '../palette.ts';

/** Draws a prop. `tone` picks its colours. */
export type Builder = (model: Model, size: Prop, tone: number, sprites: Sprites) => void;

export const SIDES = [-1, 1];
export const MARBLE = ['#d9a6d6', '#fff0f5'] as const;
export const VELVET = ['#7a0f45', '#f02d5e'] as const;
export const LEAVES = ['#14524f', '#3fae6e'] as const;

/** Darker towards the floor. */
export const shaded = (colour: string): Paint => [mix(colour, INK, 0.55), colour];

export function addBulb(model: Model, sprites: Sprites, at: Triple): void {
  model.ball('#fff3c9', at, 0.085, { glow: 1, ink: 0, sides: 6 });
  sprites.glow(model.place(at), '#ffae4a', 0.45, 0.55);
}

export function addGlass(model: Model, [x, y, z]: Triple, width: number, height: number): void {
  model.box(['#8f7fe8', '#bdf0ff'], [x, y, z], [width, height, 0.03], { glow: 0.7, ink: 0 });
  const gleam = { turn: [0, 0, -0.5], ink: 0, glow: 0.8 } as const;
  model.box('#eefcff', [x - width * 0.1, y, z + 0.02], [width * 0.14, width * 0.8, 0.01], gleam);
  model.box('#eefcff', [x + width * 0.12, y, z + 0.02], [width * 0.05, width * 0.8, 0.01], gleam);
}

export function addLipstick(model: Model, at: Triple): void {
  model.group({ at }, () => {
    model.cylinder('#3a2058', [0, 0.08, 0], [0.07, 0.07, 0.16]).cylinder(GOLD, [0, 0.2, 0], [0.058, 0.058, 0.1]);
    model.ball('#ff2d7a', [0, 0.28, 0], [0.048, 0.1, 0.048], { gloss: 0.7 });
  });
}

export function addBottle(model: Model, colour: string, at: Triple): void {
  model.group({ at }, () => {
    model.ball(colour, [0, 0.12, 0], [0.12, 0.13, 0.1], { gloss: 0.8 });
    model.cylinder(GOLD, [0, 0.28, 0], [0.04, 0.05, 0.1], { ink: 0 });
  });
}

/** From its hem at the origin, up to its shoulders. */
export function addGown(model: Model, colour: string, radius: number, length: number): void {
  const waist = length - 0.42;
  const profile: Profile = [
    [0, 0],
    [radius, 0.02],
    [radius * 0.78, waist * 0.5],
    [0.12, waist],
    [0.22, length - 0.14],
    [0.18, length],
    [0, length + 0.04],
  ];
  model.lathe([mix(colour, INK, 0.4), colour], [0, 0, 0], profile, { pleats: { count: 7, hem: 0.03 } });
  model.cylinder('#fff', [0, waist, 0], [0.17, 0.16, 0.08], { ink: 0, sides: 8 });
}

export function addCocktail(model: Model, colour: string, at: Triple): void {
  model.group({ at }, () => {
    model.cylinder('#fff0f5', [0, 0.07, 0], [0.05, 0.012, 0.14], { ink: 0, sides: 5 });
    model.cylinder(colour, [0, 0.19, 0], [0.01, 0.1, 0.12], { glow: 0.4, ink: 0.012, sides: 7 });
  });
}

/** The middles of the equal bays, each about `metres` wide, that fill a span. */
export function bays(from: number, to: number, metres: number): number[] {
  const count = Math.max(1, Math.round((to - from) / metres));
  return times(count, (_, share) => from + (share + 0.5 / count) * (to - from));
}

/** It faces +z, and is about two metres wide before it is scaled. */
export function addCrownEmblem(model: Model, at: Triple, scale: number): void {
  const gilt = { glow: 0.5, ink: 0 };
  model.group({ at, scale }, () => {
    model.box(GOLD[0], [0, -0.5, 0], [1.6, 0.3, 0.14], gilt);
    for (const point of [-1, 0, 1]) {
      const tall = point ? 0.9 : 1.2;
      model.group({ at: [point * 0.46, -0.48, 0], turn: [0, 0, -point * 0.3] }, () => {
        model.cylinder(GOLD, [0, tall / 2, 0], [0.38, 0, tall], { ...gilt, sides: 4, scale: [1, 1, 0.15] });
        model.ball('#fff0f5', [0, tall, 0], [0.12, 0.12, 0.06], { ...gilt, sides: 7 });
      });
      model.ball(point ? '#2fd9d0' : '#ff2d7a', [point * 0.5, -0.5, 0.07], [0.1, 0.1, 0.04], { ...gilt, sides: 6 });
    }
  });
}
