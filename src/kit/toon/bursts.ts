// The layers that effects are made of.
import type { Burst } from './particles.ts';

type Colours = readonly string[];

export const bits = (colours: Colours, count: number, radius: number, speed: number): Burst => ({
  ...{ stamp: 'disc', colours, count, radius, speed },
  ...{ lift: speed * 0.8, gravity: 15, growth: 0.5, seconds: 0.65 },
});

export const puffs = (colours: Colours, count: number, radius: number, speed: number): Burst => ({
  ...{ stamp: 'puff', colours, count, radius, speed },
  ...{ lift: 0.8, drag: 4, growth: 2, whirl: 2, opacity: 0.75, seconds: 0.7 },
});

export const glints = (colours: Colours, count: number, speed: number): Burst => ({
  ...{ stamp: 'sparkle', colours, count, speed, isLight: true },
  ...{ radius: 0.34, lift: 1.5, drag: 3, growth: 0.3, seconds: 0.7 },
});

export const flare = (colour: string, radius: number): Burst => ({
  ...{ stamp: 'sparkle', colours: [colour], radius, isLight: true },
  ...{ count: 1, growth: 1.5, whirl: 0.5, seconds: 0.2 },
});

export const wave = (colour: string, metres: number, seconds = 0.5): Burst => ({
  ...{ stamp: 'ring', colours: [colour], seconds, isFlat: true },
  ...{ count: 1, radius: metres / 5, growth: 5 },
});
