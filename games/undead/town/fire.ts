// The fire in a barrel.
import type { Spot } from '../../../src/engine/vector.ts';
import type { Sprites } from '../../../src/kit/toon/sprites.ts';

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
