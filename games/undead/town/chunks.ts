// The town's fixed scenery is merged into one model, which remembers its lights.
import type { Spot, Vec3 } from '../../../src/engine/vector.ts';
import { mix } from '../../../src/kit/toon/batch.ts';
import { Model, type ModelStyle } from '../../../src/kit/toon/model.ts';
import { scatter } from '../../../src/kit/toon/motion.ts';
import type { Triple } from '../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../src/kit/toon/sprites.ts';
import { LIT } from './palette.ts';

export const SCENERY: Partial<ModelStyle> = { ink: 0.035, rim: 0.06, detail: 0.55, receivesShadow: true };

/** A random stream from 0 to 1, seeded by a place, so that it is the same on every client. */
export function randomAt({ x, z }: Spot): () => number {
  let key = x * 1.37 + z * 7.91;
  return (): number => scatter(key++);
}

export const oneOf = <Item>(items: readonly Item[], roll: number): Item => items[Math.floor(roll * items.length)]!;

interface Light {
  at: Vec3;
  colour: string;
  radius: number;
  opacity: number;
  isPool: boolean;
}

/** Draws the light sprites of a frame. */
interface Lighter {
  sprites: Pick<Sprites, 'glow'>;
  isSeen(at: Spot, radius: number): boolean;
  pool(at: Spot, colour: string, radius: number, opacity: number): void;
}

/** A model that remembers its lights, which are sprites. */
export class Chunk extends Model {
  readonly lights: Light[] = [];

  halo(colour: string, at: Triple, radius: number, opacity: number): this {
    this.lights.push({ at: this.place(at), colour, radius, opacity, isPool: false });
    return this;
  }

  pool(colour: string, x: number, z: number, radius: number, opacity: number): this {
    this.lights.push({ at: this.place([x, 0, z]), colour, radius, opacity, isPool: true });
    return this;
  }

  bulb(colour: string, at: Triple, radius: number): this {
    return this.ball(mix(colour, '#fff', 0.5), at, radius, { ...LIT, sides: 8 }).halo(colour, at, radius * 7, 0.75);
  }

  /** Builds something round the origin, to stand at a place in the town. */
  stand({ x, z }: Spot, yaw: number, build: (chunk: Chunk) => void): void {
    this.group({ at: [x, 0, z], turn: [0, yaw, 0] }, () => build(this));
  }

  shine(effects: Lighter): void {
    for (const { at, colour, radius, opacity, isPool } of this.lights) {
      if (!effects.isSeen(at, radius + at.y)) continue;
      if (isPool) effects.pool(at, colour, radius, opacity);
      else effects.sprites.glow(at, colour, radius, opacity);
    }
  }
}
