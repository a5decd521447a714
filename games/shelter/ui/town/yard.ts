// A shelter's lawn, path, vegetable bed and bedrolls. It is all flat, since people walk over it.
import { lerp, TAU } from '../../../../src/engine/maths.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { type Chunk, randomAt } from '../../../undead/town/chunks.ts';
import { PAINTED } from '../../../undead/town/palette.ts';
import { CABIN, SHELTER_RADIUS, type Site } from '../../rules/town.ts';

export function addYard(chunk: Chunk, site: Site): void {
  addHomeliness(chunk, site);
  chunk.cylinder('#86b078', [0, 0.02, 0], [SHELTER_RADIUS, SHELTER_RADIUS, 0.1], { ...PAINTED, rim: 0, sides: 48 });
  times(8, (stone) => {
    const share = (stone + 0.5) / 8;
    const [x, z] = [
      site.outward.x * SHELTER_RADIUS * share ** 1.4,
      lerp(CABIN.z + 2.7, site.outward.z * SHELTER_RADIUS, share ** 0.7),
    ];
    chunk.cylinder(
      '#e0c8a8',
      [x + Math.sin(stone * 2.4) * 0.15, 0.07, z + Math.cos(stone * 2.4) * 0.15],
      [0.42, 0.38, 0.07],
      { ...PAINTED, sides: 6, turn: [0, stone, 0] },
    );
  });
  chunk.group({ at: [site.outward.x < 0 ? 3 : -3, 0, 3.6], turn: [0, site.outward.x < 0 ? 0.5 : -0.5, 0] }, () => {
    chunk.box('#6b4438', [0, 0.06, 0], [3, 0.12, 1.4], { bevel: 0.04 });
    times(10, (head) => {
      const paint = head % 7 === 3 ? (['#d06020', '#ffa040'] as const) : (['#2f8f5c', '#8fdc6a'] as const);
      chunk.ball(paint, [(head % 5) * 0.55 - 1.1, 0.2, head < 5 ? -0.3 : 0.3], [0.22, 0.18, 0.22], {
        sides: 7,
        ink: 0.02,
      });
    });
  });
}

function addHomeliness(chunk: Chunk, site: Site): void {
  const roll = randomAt(site);
  chunk.group(
    { at: [site.outward.x < 0 ? -2.6 : 2.8, 0.08, 3.9], turn: [0, site.outward.x < 0 ? -0.5 : 0.5, 0] },
    () => {
      for (const [index, colour] of ['#c87890', '#6890c8'].entries()) {
        chunk.group({ at: [index * 1.15 - 0.6, 0, 0], turn: [0, index * 0.2 - 0.1, 0] }, () => {
          chunk.box(colour, [0, 0.02, 0.2], [0.85, 0.12, 1.4], { bevel: 0.05, ink: 0.02 });
          chunk.box('#f0e0d0', [0, 0.05, -0.65], [0.7, 0.16, 0.45], { bevel: 0.07, ink: 0.02 });
        });
      }
    },
  );
  times(30, () => {
    const [yaw, reach, size] = [roll() * TAU, Math.sqrt(roll()) * 5.6, 0.4 + roll() * 0.7];
    const at: Triple = [Math.sin(yaw) * reach, 0.07, Math.cos(yaw) * reach];
    chunk.cylinder('#7caa74', at, [size, size, 0.01], { ...PAINTED, rim: 0, sides: 9 });
    if (size < 0.65) chunk.ball('#fff0d0', [at[0], 0.12, at[2]], 0.07, { ...PAINTED, glow: 0.4, sides: 4 });
  });
}
