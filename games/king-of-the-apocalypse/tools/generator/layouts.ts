// The kinds of board that the generator draws. Each has one idea, and draws Atlantis's half.
import type { Random } from '../../../../src/engine/random.ts';
import { pick } from '../../../../src/engine/random.ts';
import { breakCorners, campAtEdge, campInCorner, scatter } from './dressing.ts';
import { Sketch } from './sketch.ts';

export interface Layout {
  /** One of them ends a board's name. */
  nouns: readonly string[];
  about: string;
  draw(random: Random): Sketch;
}

const gates: Layout = {
  nouns: ['Gates', 'Courtyard', 'Ramparts'],
  about: 'A wall guards each camp, with a block beside every gate. Keep their gates open, and shut your own.',
  draw(random) {
    const sketch = new Sketch(random, 9, pick(random, [17, 19]));
    const { midRow, midColumn } = sketch;
    campAtEdge(sketch);
    sketch.fill('#', [0, 4], [8, 4]);
    const gate = sketch.oneOf(0, 1);
    sketch.mirror('.', [gate, 4], [gate + 1, 4], [midRow, 4]);
    sketch.mirror('o', [gate + sketch.oneOf(0, 1), 4]);
    sketch.mirror('t', [sketch.oneOf(1, 2), 6]);
    sketch.put('t', [midRow, midColumn]);
    sketch.put('r', [midRow, midColumn - 2]);
    sketch.mirror(sketch.oneOf('o', '#'), [sketch.oneOf(1, 2), midColumn]);
    if (sketch.happens(0.5)) sketch.mirror('#', [0, 0]);
    scatter(sketch, 'o', 1);
    return sketch;
  },
};

const lanes: Layout = {
  nouns: ['Arcade', 'Avenue', 'Colonnade'],
  about: 'Three lanes between two rows of ruins. The short one in the middle is where the fallen return.',
  draw(random) {
    const sketch = new Sketch(random, 9, pick(random, [17, 19]));
    const { midRow, midColumn } = sketch;
    campAtEdge(sketch);
    breakCorners(sketch);
    const torch = sketch.oneOf(5, 6);
    for (let column = torch; column <= midColumn; column++) sketch.mirror('#', [2, column]);
    sketch.mirror('t', [2, torch]);
    sketch.mirror(sketch.oneOf('o', '.'), [2, midColumn - sketch.oneOf(0, 1)]);
    sketch.mirror('t', [0, midColumn]);
    sketch.put('r', [midRow, midColumn - 2]);
    sketch.put('o', [midRow, midColumn], [sketch.oneOf(0, 1, 7, 8), torch - 1], [sketch.oneOf(3, 5), torch + 1]);
    return sketch;
  },
};

const rubble: Layout = {
  nouns: ['Diggings', 'Landslide', 'Scrapyard'],
  about: 'Two crooked banks of rubble cross the board. Dig your own road, and throw the spoil into theirs.',
  draw(random) {
    const sketch = new Sketch(random, pick(random, [7, 9]), 17);
    const { height, midRow, midColumn } = sketch;
    campAtEdge(sketch);
    const torch = midRow + sketch.oneOf(-1, 0, 1);
    const gap = torch + sketch.oneOf(-2, 2);
    const lean = sketch.oneOf(0, 1);
    for (let row = 0; row < height; row++) {
      const column = 4 + (row < midRow ? lean : row > midRow ? 1 - lean : sketch.oneOf(0, 1));
      const isEdge = row === 0 || row === height - 1;
      if (row !== gap) sketch.put(row === torch ? 't' : isEdge ? '#' : 'o', [row, column]);
    }
    sketch.mirror('t', [sketch.oneOf(midRow - 2, 1), midColumn]);
    sketch.put('r', [midRow, midColumn - 1]);
    sketch.put(sketch.oneOf('o', '#'), [midRow, midColumn]);
    sketch.mirror('#', [0, 0]);
    return sketch;
  },
};

const keep: Layout = {
  nouns: ['Keep', 'Citadel', 'Cloister'],
  about: 'Two roads pass a ruined keep, where the fallen return. Feint on one road, and cut through to the other.',
  draw(random) {
    const sketch = new Sketch(random, pick(random, [9, 11]), 17);
    const { midRow, midColumn } = sketch;
    campAtEdge(sketch);
    breakCorners(sketch);
    const [top, left] = [midRow - sketch.oneOf(1, midRow - 3), midColumn - 2];
    sketch.fill('#', [top, left], [2 * midRow - top, midColumn]);
    sketch.fill('.', [top, left + 1], [midRow, midColumn + 1]);
    if (top < midRow - 1) sketch.put('#', [top, midColumn]);
    sketch.put('r', [midRow, midColumn - 1]);
    sketch.mirror('t', [top - 1, left - sketch.oneOf(1, 2)], [top - sketch.oneOf(2, 3), midColumn]);
    sketch.put('o', [top - 2, left], [2 * midRow - top + sketch.oneOf(1, 3), left]);
    scatter(sketch, 'o', 1);
    return sketch;
  },
};

const plaza: Layout = {
  nouns: ['Plaza', 'Market', 'Temple'],
  about:
    'The bases are in far corners, with pillars between them. Many roads are equally short, so keep them guessing.',
  draw(random) {
    const sketch = new Sketch(random, pick(random, [9, 11]), pick(random, [13, 15]));
    const { height, midRow, midColumn } = sketch;
    campInCorner(sketch);
    sketch.put('#', [height - 1, 0], [height - 1, 1], [height - 2, 0]);
    sketch.put('t', [midRow, midColumn], sketch.oneOf([1, 5], [2, 5], [3, 4]), [midRow + sketch.oneOf(1, 2), 2]);
    sketch.put('r', [midRow + 1, midColumn - 1]);
    sketch.put('#', [0, midColumn], [midRow + 2, midColumn - 2], [midRow, 0]);
    sketch.put('o', [midRow, 3], [midRow - 2, midColumn]);
    scatter(sketch, 'o', 2);
    scatter(sketch, '#', 1);
    return sketch;
  },
};

const switchback: Layout = {
  nouns: ['Switchback', 'Bends', 'Detour'],
  about: 'The open road winds round two long walls. Each has a breach stopped with blocks: go round, or dig through.',
  draw(random) {
    const sketch = new Sketch(random, pick(random, [7, 9]), pick(random, [15, 17]));
    const { height, midRow, midColumn } = sketch;
    campInCorner(sketch);
    const wall = sketch.oneOf(4, 5);
    const end = height - 4;
    sketch.fill('#', [0, wall], [end, wall]);
    sketch.put('o', [1, wall], [2, wall]);
    sketch.put('t', [end + 1, wall], [1, midColumn]);
    sketch.put('r', [midRow, midColumn - 1]);
    sketch.put('#', [height - 1, 0]);
    sketch.put('o', [height - 2, sketch.oneOf(2, 3)]);
    if (height > 7) sketch.put(sketch.oneOf('o', '#'), [midRow, midColumn]);
    return sketch;
  },
};

export const LAYOUTS = [gates, lanes, rubble, keep, plaza, switchback];
