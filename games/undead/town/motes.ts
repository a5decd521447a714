// Specks in the air: fireflies, dust or falling snow.
import type { Spot } from '../../../src/engine/vector.ts';
import { scatter } from '../../../src/kit/toon/motion.ts';
import type { Sprites } from '../../../src/kit/toon/sprites.ts';
import type { TownLook } from './looks.ts';

const SNOW_METRES = 7;

/** One speck over a place. `index` sets it apart from the others. */
export function drawMote(
  sprites: Pick<Sprites, 'add' | 'glow'>,
  { motes: [colour, fall] }: TownLook,
  { x, z }: Spot,
  index: number,
  time: number,
  size: number,
): void {
  if (fall) {
    const y = SNOW_METRES * (1 - ((scatter(index + 0.2) + (time * fall) / SNOW_METRES) % 1));
    sprites.add({ x, y, z }, { stamp: 'disc', colour, radius: size * 0.3, opacity: 0.9 });
  } else {
    const y = 1.5 + Math.sin(time * 0.7 + index * 3) * 0.8;
    sprites.glow({ x, y, z }, colour, size, Math.max(0, Math.sin(time * 0.9 + index * 5) + 0.4));
  }
}

/** Snow is thicker than fireflies. */
export const moteCount = ({ motes }: TownLook, fireflies: number): number => fireflies * (motes[1] ? 5 : 1);
