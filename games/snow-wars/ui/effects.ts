// Particle effects: splats, bursts, puffs, drips and sparkles.
import { Vector3 } from 'three';
import { TAU } from '../../../src/engine/maths.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { INK } from '../../../src/kit/toon/painting.ts';
import { type Burst, Particles } from '../../../src/kit/toon/particles.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import { Sprites } from '../../../src/kit/toon/sprites.ts';
import { BUFF_COLOURS, FESTIVE, GOLD } from './palette.ts';

type Stamp = 'clod' | 'pow' | 'shard' | 'plus' | 'cloud';
export type FieldSprites = Sprites<Stamp>;

const jagged = (radius: number): string =>
  `M${times(20, (index, share) => {
    const reach = radius * (index % 2 ? 0.52 : index % 4 ? 0.8 : 1);
    return `${Math.sin(share * TAU) * reach} ${Math.cos(share * TAU) * reach}`;
  }).join('L')}Z`;

const SHARD = 'M0 -88L38 20L0 84L-34 10Z';
const PLUS = 'M-58 0H58M0 -58V58';

const createSprites = (): FieldSprites =>
  new Sprites<Stamp>(3000, {
    // White on white needs an edge.
    clod(pen) {
      pen.oval('#6f629f', 0, 0, 94);
      pen.oval('#c9d0fa', 0, 0, 80);
      pen.oval('#fff', -10, -12, 64);
    },
    cloud(pen) {
      for (const [colour, radius, lift] of [
        ['#a9b2ee', 48, 0],
        ['#fff', 41, 3],
      ] as const) {
        times(5, (_, share) => pen.oval(colour, Math.sin(share * TAU) * 44, Math.cos(share * TAU) * 44 - lift, radius));
      }
      pen.oval('#fff', 0, 0, 40);
    },
    pow(pen) {
      pen.fill('#ff9a1f', jagged(98));
      pen.fill('#ffd21f', jagged(76));
      pen.fill('#fff7d0', jagged(44));
    },
    shard(pen) {
      pen.line('#3a6fb0', 16, SHARD);
      pen.fill('#fff', SHARD);
    },
    plus(pen) {
      pen.line(INK, 66, PLUS);
      pen.line('#fff', 44, PLUS);
    },
  });

const WHITE = ['#ffffff'];
const WATER = ['#5fd4f5', '#c8f8ff'];
const PURPLE = [BUFF_COLOURS.superSnowball, '#e2c4ff'];

const clods = (count: number, radius: number, speed: number): Burst<Stamp> => ({
  stamp: 'clod',
  colours: WHITE,
  count,
  radius,
  speed,
  lift: speed * 0.55,
  gravity: 13,
  seconds: 0.75,
  growth: 0.6,
});
const clouds = (count: number, radius: number, speed: number): Burst<Stamp> => ({
  stamp: 'cloud',
  colours: WHITE,
  count,
  radius,
  speed,
  drag: 6,
  seconds: 0.42,
  growth: 1.8,
  whirl: 2,
});
const sparkles = (colours: readonly string[], count: number, speed: number): Burst<Stamp> => ({
  stamp: 'star',
  colours,
  count,
  radius: 0.14,
  speed,
  lift: 1.4,
  drag: 2.5,
  seconds: 0.8,
  growth: 0.4,
  whirl: 4,
});
const pow = (radius: number, seconds: number): Burst<Stamp> => ({
  stamp: 'pow',
  colours: WHITE,
  count: 1,
  radius: radius * 0.6,
  growth: 1.9,
  seconds,
  whirl: 0.6,
});
const RIPPLE: Burst<Stamp> = {
  stamp: 'ring',
  colours: WHITE,
  count: 1,
  radius: 0.4,
  growth: 3.4,
  seconds: 0.9,
  isFlat: true,
};

const RECIPES = {
  splat: [clouds(3, 0.2, 1.8), clods(8, 0.07, 3.6)],
  crumble: [clods(3, 0.06, 2.4)],
  hit: [pow(0.55, 0.2), clouds(2, 0.18, 3), clods(12, 0.085, 4.6)],
  faceful: [{ ...clods(9, 0.035, 2), seconds: 0.45, gravity: 7 }],
  superBurst: [
    { stamp: 'ring', colours: PURPLE, count: 2, radius: 0.5, growth: 7, seconds: 0.45, isFlat: true },
    pow(1, 0.3),
    clouds(6, 0.3, 9),
    sparkles(PURPLE, 16, 8),
  ],
  knockout: [pow(1.15, 0.7), { ...clods(22, 0.11, 5), seconds: 1.1 }],
  appear: [clouds(7, 0.3, 4), sparkles(WHITE, 6, 3)],
  step: [{ ...clouds(1, 0.11, 0.6), lift: 1.2, opacity: 0.9 }],
  splash: [RIPPLE, { ...clods(10, 0.07, 2.4), colours: WATER, lift: 3.4 }],
  ripple: [RIPPLE],
  drip: [{ ...clods(1, 0.065, 1.7), colours: WATER }],
  steam: [{ ...clouds(1, 0.18, 1), lift: 2.4, drag: 1, seconds: 0.9, opacity: 0.6 }],
  smoke: [{ ...clouds(1, 0.22, 0.2), lift: 1, drag: 0.2, seconds: 3, growth: 3, opacity: 0.7, whirl: 0.5 }],
  heal: [{ ...sparkles(['#5ff0a0', '#c8ffd8'], 14, 2.8), stamp: 'plus', lift: 2.4, radius: 0.12, whirl: 0 }],
  mend: [{ ...sparkles([BUFF_COLOURS.healthBoost], 1, 2), stamp: 'plus', whirl: 0 }],
  unwrap: [
    {
      stamp: 'scrap',
      colours: FESTIVE,
      count: 26,
      radius: 0.08,
      speed: 5,
      lift: 3,
      gravity: 7,
      drag: 2,
      seconds: 1.2,
      whirl: 9,
    },
    sparkles([GOLD], 7, 4),
  ],
  shatter: [{ ...clods(5, 0.16, 4.5), stamp: 'shard', colours: WATER, whirl: 9 }],
  confetti: [
    {
      stamp: 'scrap',
      colours: FESTIVE,
      count: 2,
      radius: 0.08,
      speed: 7,
      gravity: 3.4,
      drag: 1.6,
      seconds: 3,
      whirl: 7,
    },
  ],
} satisfies Record<string, Burst<Stamp>[]>;

export type Effect = keyof typeof RECIPES;

/** A steady trickle is not worth its particles beyond this. */
const NEARBY_METRES = 30;

export class Effects {
  readonly sprites = createSprites();
  private readonly particles = new Particles<Stamp>(900);
  private readonly eye = new Vector3();
  private seconds = 0;

  begin(eye: Vec3, seconds: number): void {
    this.sprites.clear();
    this.eye.copy(eye);
    this.seconds = seconds;
  }

  play(effect: Effect, at: Vec3): void {
    for (const burst of RECIPES[effect]) this.particles.emit(at, burst);
  }

  /** Call on every frame for as long as it should go on. */
  stream(effect: Effect, at: Vec3, perSecond: number): void {
    if (this.eye.distanceTo(at) > NEARBY_METRES) return;
    for (let due = perSecond * this.seconds - Math.random(); due > 0; due--) this.play(effect, at);
  }

  /** A soft shadow on the ground, in the lavender of all shadows on snow. */
  shadow({ x, y, z }: Vec3, radius: number, opacity: number): void {
    this.sprites.shade({ x, y: y + 0.04, z }, radius, '#5a50b8', opacity);
  }

  finish(): void {
    this.particles.draw(this.sprites, this.seconds);
  }
}
