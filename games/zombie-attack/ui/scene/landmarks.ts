// What stands behind the street in each kind of town.
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Chunk } from '../../../undead/town/chunks.ts';
import { DARK, LIT, PAINTED, RED, STEEL, WOOD } from '../../../undead/town/palette.ts';

export function addLighthouse(chunk: Chunk): void {
  chunk.cylinder(STEEL, [0, 0.2, 0], [2.4, 1.7, 0.9], { sides: 7 });
  times(4, (band) =>
    chunk.cylinder(band % 2 ? RED[1] : '#fff0e0', [0, 1 + band * 0.75, 0], [1.1 - band * 0.1, 1 - band * 0.1, 0.75]),
  );
  chunk.cylinder(DARK, [0, 3.7, 0], [1, 1, 0.14]).cylinder('#ffe490', [0, 4.1, 0], [0.5, 0.5, 0.7], LIT);
  chunk.cylinder(RED, [0, 4.7, 0], [0.8, 0.05, 0.55]).halo('#ffd070', [0, 4.1, 0.8], 3.4, 0.8);
}

export function addWaterTower(chunk: Chunk): void {
  for (const x of [-0.9, 0.9]) {
    for (const z of [-0.9, 0.9]) chunk.box(WOOD, [x, 1.1, z], [0.18, 2.2, 0.18]);
    chunk.box(WOOD, [0, 1.1, 0.95], [2.5, 0.12, 0.08], { turn: [0, 0, x * 0.85] });
  }
  chunk.cylinder(WOOD, [0, 2.9, 0], [1.35, 1.35, 1.5]).cylinder(RED, [0, 4, 0], [1.6, 0.1, 0.7]);
  for (const y of [2.5, 3.3]) chunk.hoop(DARK, [0, y, 0], 1.36, 0.05, PAINTED);
}

/** Flat-topped hills along the horizon. */
export function addMesas(chunk: Chunk): void {
  times(9, (mesa) => {
    const [x, radius, height] = [
      (mesa - 4) * 10 + scatter(mesa) * 4,
      3 + scatter(mesa + 0.3) * 2,
      2.5 + scatter(mesa + 0.6) * 3,
    ];
    chunk.cylinder(['#8c4048', '#e09068'], [x, height / 2, -27], [radius + 1.2, radius, height], { sides: 6 });
  });
}

/** Planks across the way, on piles that stand in the sea. */
export function addPier(chunk: Chunk, near: number, far: number): void {
  times(90, (plank) => {
    const paint = ['#8c7068', '#987a6c', '#806868'][Math.floor(scatter(plank) * 3)]!;
    const x = (plank - 44.5) * 0.75;
    chunk.box(paint, [x, -0.1, (near + far) / 2], [0.71, 0.2, near - far + scatter(plank + 0.5) * 0.3], {
      ink: 0.012,
      rim: 0,
    });
    if (plank % 4) return;
    chunk
      .cylinder(WOOD, [x, 0.1, far], [0.2, 0.2, 2], { sides: 6 })
      .cylinder(WOOD, [x, -0.3, near], [0.2, 0.2, 1.2], { sides: 6 });
    chunk.box('#d8c098', [x + 1.5, 0.8, far], [3, 0.07, 0.07], PAINTED);
  });
}
