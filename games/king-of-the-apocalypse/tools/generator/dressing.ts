// What every layout shares: the camps, the broken corners, and loose rubble.
import { shuffled } from '../../../../src/engine/random.ts';
import type { Sketch, Square } from './sketch.ts';

/** Starting squares, as rows and columns from a base in the middle of an edge. Those off its row are mirrored. */
const FORMATIONS: Square[][] = [
  [
    [0, 2],
    [-1, 1],
    [-2, 1],
  ],
  [
    [0, 2],
    [-1, 2],
    [-2, 1],
  ],
  [
    [0, 1],
    [-1, 1],
    [-2, 0],
  ],
  [
    [0, 2],
    [-1, 1],
    [-2, 2],
  ],
];

/** The same, from a base in a corner. */
const CORNER_FORMATIONS: Square[][] = [
  [
    [0, 2],
    [1, 1],
    [2, 0],
    [-1, 2],
    [2, -1],
  ],
  [
    [0, 2],
    [1, 1],
    [2, 0],
    [1, 2],
    [2, 1],
  ],
];

/** It takes the first four columns. */
export function campAtEdge(sketch: Sketch): void {
  const { midRow } = sketch;
  sketch.put('A', [midRow, 1]);
  for (const [down, across] of sketch.oneOf(...FORMATIONS)) sketch.mirror('a', [midRow + down, 1 + across]);
}

/** It takes the first four rows of the first four columns. */
export function campInCorner(sketch: Sketch): void {
  sketch.put('A', [1, 1]);
  for (const [down, across] of sketch.oneOf(...CORNER_FORMATIONS)) sketch.put('a', [1 + down, 1 + across]);
}

/** Ruins in the corners beside a camp at the edge. */
export function breakCorners(sketch: Sketch): void {
  const length = sketch.oneOf(1, 2, 3);
  for (let column = 0; column < length; column++) sketch.mirror('#', [0, column]);
  if (length > 1 && sketch.height > 7) sketch.mirror('#', [1, 0]);
}

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across): Square => [down, across]));

/** Up to `pairs` of a mark, each with open ground all round it, so that it shuts no road. */
export function scatter(sketch: Sketch, mark: string, pairs: number): void {
  const { height, midColumn, random } = sketch;
  const squares = Array.from(
    { length: height * (midColumn - 3) },
    (_, index): Square => [index % height, 3 + Math.floor(index / height)],
  );
  let left = pairs;
  for (const [row, column] of shuffled(random, squares)) {
    const isClear = AROUND.every(
      ([down, across]) => row + down < 0 || row + down >= height || sketch.at(row + down, column + across) === '.',
    );
    if (isClear && left-- > 0) sketch.put(mark, [row, column]);
  }
}
