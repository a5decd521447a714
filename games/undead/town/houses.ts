// Boarded-up houses, and the roofs and windows that the cabin and the shops have too.
import type { Spot } from '../../../src/engine/vector.ts';
import { mix, type Paint } from '../../../src/kit/toon/batch.ts';
import type { Model } from '../../../src/kit/toon/model.ts';
import { scatter } from '../../../src/kit/toon/motion.ts';
import { prism, type Triple, times } from '../../../src/kit/toon/shapes.ts';
import { type Chunk, oneOf, randomAt } from './chunks.ts';
import type { TownLook } from './looks.ts';
import { AMBER, DARK, LAMPLIGHT, LIT, PAINTED, STEEL, WOOD } from './palette.ts';

const EAVES = 2.7;

const GABLE = prism(
  [
    [-0.5, 0],
    [0.5, 0],
    [0, 1],
  ],
  -0.5,
  0.5,
);

/** It stands on y = 0 with its ridge along z, and is covered in large tiles, a few of them patched. */
export function addRoof(model: Model, [span, rise, length]: Triple, wall: Paint, colour: string): void {
  model.add(GABLE, wall, { rim: 0 }, [span, rise, length]);
  const slope = Math.hypot(span / 2, rise) + 0.45;
  const [sheets, rows] = [Math.round(length / 0.85), Math.round(slope / 1.15)];
  const [width, drop] = [(length + 0.5) / sheets, slope / rows];
  for (const side of [-1, 1]) {
    model.group({ at: [0, rise + 0.1, 0], turn: [0, 0, -side * Math.atan2(rise, span / 2)] }, () =>
      times(sheets * rows, (index) => {
        const [sheet, row] = [index % sheets, Math.floor(index / sheets)];
        const luck = scatter(index + side * 0.3 + span * length);
        const at: Triple = [side * (row + 0.5 + luck * 0.12) * drop, 0, (sheet - (sheets - 1) / 2) * width];
        const paint = luck < 0.05 ? '#d0a878' : mix(colour, DARK, ((sheet + row) % 2) * 0.12 + luck * 0.16);
        model.box(paint, at, [drop + 0.1, 0.1, width - 0.03], { ink: 0.02, turn: [0, 0, side * 0.09] });
      }),
    );
  }
  model.box(mix(colour, DARK, 0.3), [0, rise + 0.14, 0], [0.34, 0.18, length + 0.6], { bevel: 0.06 });
}

/** It faces +z, with a plank nailed across. */
export function addWindow(chunk: Chunk, at: Triple, width: number, isLit: boolean, slant: number): void {
  chunk.group({ at }, () => {
    chunk.box('#f0e0d0', [0, 0, 0], [width + 0.2, 1.1, 0.08], { ink: 0.02 });
    chunk.box(isLit ? LAMPLIGHT : [DARK, '#5a5090'], [0, 0, 0.03], [width, 0.9, 0.08], LIT);
    if (slant) chunk.box(WOOD, [0, 0, 0.12], [width + 0.4, 0.19, 0.06], { turn: [0, 0, slant], ink: 0.02 });
    if (isLit) chunk.halo('#ff9a30', [0, 0, 0.2], 1.3, 0.4);
  });
}

export function addDoor(model: Model, paint: Paint, x: number, z: number): void {
  model
    .box(paint, [x, 0.95, z], [1.1, 1.8, 0.14], { bevel: 0.05 })
    .ball('#ffd83c', [x + 0.32, 0.9, z + 0.1], 0.07, LIT);
  model.box('#b0a4bc', [x, 0.05, z + 0.3], [1.6, 0.14, 0.6], { bevel: 0.04 });
}

export function addHouse(chunk: Chunk, house: Spot & { width: number; depth: number }, look: TownLook): void {
  const { width, depth } = house;
  const roll = randomAt(house);
  const [wall, roof] = [oneOf(look.walls, roll()), oneOf(look.roofs, roll())];
  const front = depth / 2;
  chunk.box([mix(wall, '#6a5080', 0.45), wall], [0, EAVES / 2, 0], [width, EAVES, depth]);
  chunk.box(STEEL, [0, 0.15, 0], [width + 0.12, 0.3, depth + 0.12]);
  times(5, (board) => chunk.box(mix(wall, DARK, 0.4), [0, 0.7 + board * 0.42, front], [width, 0.035, 0.02], PAINTED));
  for (const side of [-1, 1]) chunk.box('#f0e0d0', [(side * width) / 2, EAVES / 2, front], [0.22, EAVES, 0.22]);

  const isGabled = width < 8.5 && roll() < 0.75;
  chunk.group({ at: [0, EAVES, 0], turn: [0, isGabled ? 0 : Math.PI / 2, 0] }, () =>
    addRoof(chunk, isGabled ? [width, 1.9, depth] : [depth, 1.6, width], wall, roof),
  );
  if (isGabled) {
    chunk
      .ring('#f0e0d0', [0, EAVES + 0.7, front], 0.36, 0.07)
      .ball(DARK, [0, EAVES + 0.7, front], [0.34, 0.34, 0.04], PAINTED);
  } else {
    chunk.group({ at: [0, EAVES + 0.15, front - 1.2] }, () => addRoof(chunk, [2.6, 1.1, 2.8], wall, roof));
  }
  const chimney = width * (roll() < 0.5 ? -0.28 : 0.28);
  chunk.box(['#8a4a50', '#c87868'], [chimney, EAVES + 1.4, -depth * 0.15], [0.8, 1.8, 0.8], { bevel: 0.05 });
  chunk.box(DARK, [chimney, EAVES + 2.3, -depth * 0.15], [0.5, 0.04, 0.5], PAINTED);

  addDoor(chunk, mix(roof, DARK, 0.2), 0, front);
  for (let x = 2; x < width / 2 - 0.8; x += 2.2) {
    for (const side of [-1, 1]) addWindow(chunk, [side * x, 1.4, front], 1.1, roll() < 0.4, roll() * 0.8 - 0.4);
  }
  if (roll() < 0.6) chunk.bulb(AMBER, [0.9, 1.9, front + 0.25], 0.11).pool(AMBER, 0.4, front + 1.4, 3.4, 0.3);
}
