// The part of a map that never changes. A square is known by its cell: row times width plus column, from 0.
import { cached } from '../../../src/engine/cached.ts';
import type { BoardMap } from './map-file.ts';

export const SIDE_NAMES = ['Atlantis', 'El Dorado'] as const;

/** North, east, south and west. The opposite of a direction is `direction ^ 2`. */
export const DIRECTIONS = [0, 1, 2, 3] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** In place of a cell: off the board. In place of a side: nobody. */
export const NONE = -1;

export interface Board {
  width: number;
  height: number;
  /** By cell, as the map has them. */
  marks: string;
  /** By cell: a unit or a block could be there. Walls, torches and bases are never open. */
  isOpen: readonly boolean[];
  /** At `cell * 4 + direction`: the next cell, or NONE beyond the edge. */
  next: Int32Array;
  /** By side. */
  bases: readonly number[];
  torches: readonly number[];
  /** By cell: the indexes of the torches beside it. */
  torchesBeside: readonly (readonly number[])[];
  blocks: readonly number[];
  /** By side, from the square nearest to its base. */
  starts: readonly (readonly number[])[];
  /** By side: every open square, in the order that a returning unit tries them. */
  returns: readonly (readonly number[])[];
}

export const rowOf = ({ width }: Pick<Board, 'width'>, cell: number): number => Math.floor(cell / width);
export const columnOf = ({ width }: Pick<Board, 'width'>, cell: number): number => cell % width;

/** Counted north, east, south and west, through anything. */
export const squaresApart = (board: Pick<Board, 'width'>, one: number, other: number): number =>
  Math.abs(rowOf(board, one) - rowOf(board, other)) + Math.abs(columnOf(board, one) - columnOf(board, other));

/** By cell: the steps from the nearest of `sources` over open squares, as if no block or unit were there. */
export function stepsFrom({ isOpen, next }: Pick<Board, 'isOpen' | 'next'>, sources: readonly number[]): number[] {
  const steps = isOpen.map(() => Number.POSITIVE_INFINITY);
  const queue = [...sources];
  for (const cell of sources) steps[cell] = 0;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const to = next[cell * 4 + direction]!;
      if (!isOpen[to] || steps[to]! <= steps[cell]! + 1) continue;
      steps[to] = steps[cell]! + 1;
      queue.push(to);
    }
  }
  return steps;
}

function buildBoard({ rows }: BoardMap): Board {
  const size = { width: rows[0]!.length, height: rows.length };
  const marks = rows.join('');
  const cells = Array.from(marks, (_, cell) => cell);
  const marked = (mark: string): number[] => cells.filter((cell) => marks[cell] === mark);
  const next = Int32Array.from(
    cells.flatMap((cell) =>
      [cell - size.width, cell + 1, cell + size.width, cell - 1].map((to) =>
        to in cells && squaresApart(size, cell, to) === 1 ? to : NONE,
      ),
    ),
  );
  const isOpen = cells.map((cell) => !'#tAE'.includes(marks[cell]!));
  const bases = [marks.indexOf('A'), marks.indexOf('E')];
  const torches = marked('t');
  const torchAt = new Map(torches.map((cell, torch) => [cell, torch]));
  // Ties go by reading order for one side and against it for the other, which is fair on a map that can be turned round.
  const homewards = (side: number) => (a: number, b: number) =>
    squaresApart(size, a, bases[side]!) - squaresApart(size, b, bases[side]!) || (side ? b - a : a - b);
  const toRespawn = stepsFrom({ isOpen, next }, marked('r')).map((steps) => Math.min(steps, marks.length));
  const open = cells.filter((cell) => isOpen[cell]);
  return {
    ...size,
    marks,
    isOpen,
    next,
    bases,
    torches,
    torchesBeside: cells.map((cell) =>
      DIRECTIONS.flatMap((direction) => torchAt.get(next[cell * 4 + direction]!) ?? []),
    ),
    blocks: marked('o'),
    starts: ['a', 'e'].map((mark, side) => marked(mark).sort(homewards(side))),
    returns: [0, 1].map((side) => open.toSorted((a, b) => toRespawn[a]! - toRespawn[b]! || homewards(side)(a, b))),
  };
}

/** The part of a map that never changes: its open squares, bases and torches. */
export const boardOf = cached(buildBoard);
