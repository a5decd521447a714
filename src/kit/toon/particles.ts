// A fixed pool of short-lived sprites. When it is full, the oldest makes way.
import { Vector3 } from 'three';
import { lerp } from '../../engine/maths.ts';
import type { Vec3 } from '../../engine/vector.ts';
import { quality } from './quality.ts';
import { times } from './shapes.ts';
import { blankSprite, type Sprite, type Sprites } from './sprites.ts';

export interface Burst<Extra extends string = never> extends Omit<Sprite<Extra>, 'colour'> {
  colours: readonly string[];
  count: number;
  seconds: number;
  /** Metres a second, in any direction, and straight up on top of that. */
  speed?: number;
  lift?: number;
  gravity?: number;
  /** The share of its speed that it loses in a second, as a rate. */
  drag?: number;
  /** Its last radius against its first. */
  growth?: number;
  /** The most that it turns, in radians a second. */
  whirl?: number;
}

interface Particle<Extra extends string> {
  readonly at: Vector3;
  readonly velocity: Vector3;
  readonly sprite: Required<Sprite<Extra>>;
  /** Its burst's. They are copied, since bursts have too many different sets of fields to be read quickly. */
  motion: Record<'radius' | 'opacity' | 'gravity' | 'drag' | 'growth', number>;
  /** From 0 to 1. */
  age: number;
  pace: number;
  whirl: number;
}

export class Particles<Extra extends string = never> {
  private readonly pool: Particle<Extra>[];
  private next = 0;

  constructor(capacity: number) {
    this.pool = times(capacity, () => ({
      at: new Vector3(),
      velocity: new Vector3(),
      sprite: blankSprite(),
      motion: { radius: 0, opacity: 0, gravity: 0, drag: 0, growth: 0 },
      age: 1,
      pace: 0,
      whirl: 0,
    }));
  }

  get isEmpty(): boolean {
    return this.pool.every(({ age }) => age >= 1);
  }

  emit(at: Vec3, burst: Burst<Extra>): void {
    const { stamp, colours, isLight = false, isFlat = false, spin = 0, speed = 0, lift = 0, whirl = 0 } = burst;
    const { radius, opacity = 1, gravity = 0, drag = 0, growth = 1 } = burst;
    const motion = { radius, opacity, gravity, drag, growth };
    const count = quality.isLow ? burst.count / 2 : burst.count;
    for (let made = 0; made < count; made++) {
      const particle = this.pool[this.next++ % this.pool.length]!;
      particle.at.copy(at);
      particle.velocity.randomDirection().multiplyScalar(speed * lerp(0.4, 1, Math.random())).y += lift;
      particle.motion = motion;
      particle.age = 0;
      particle.pace = lerp(1, 1.35, Math.random()) / burst.seconds;
      particle.whirl = lerp(-whirl, whirl, Math.random());
      const colour = colours[this.next % colours.length]!;
      Object.assign(particle.sprite, { stamp, colour, isLight, isFlat, spin: spin + particle.whirl });
    }
  }

  draw(sprites: Sprites<Extra>, seconds: number): void {
    const { pool } = this;
    for (let index = 0; index < pool.length; index++) {
      const particle = pool[index]!;
      if (particle.age >= 1) continue;
      particle.age += particle.pace * seconds;
      if (particle.age >= 1) continue;
      const { at, velocity, sprite, motion } = particle;
      const left = 1 - particle.age;
      velocity.y -= motion.gravity * seconds;
      at.addScaledVector(velocity.multiplyScalar(Math.exp(-motion.drag * seconds)), seconds);
      sprite.radius = motion.radius * lerp(motion.growth, 1, left * left);
      sprite.opacity = motion.opacity * Math.min(1, left * 2.5);
      sprite.spin += particle.whirl * seconds;
      sprites.draw(at, sprite);
    }
  }
}
