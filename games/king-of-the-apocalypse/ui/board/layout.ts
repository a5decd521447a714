// Where each square is on the screen. In a tall window a wide board is rotated 90°, with the west at the bottom.
import { type Board, columnOf, type Direction, rowOf } from '../../rules/board.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  isTurned: boolean;
  across: number;
  down: number;
  /** In squares from the top left. */
  pointOf(cell: number): Point;
  cellAt(point: Point): number;
  onScreen(direction: Direction): Direction;
}

export function layoutOf(board: Board, isPortrait: boolean): Layout {
  const { width, height } = board;
  const isTurned = isPortrait && width > height;
  return {
    isTurned,
    across: isTurned ? height : width,
    down: isTurned ? width : height,
    pointOf: (cell) =>
      isTurned
        ? { x: rowOf(board, cell), y: width - 1 - columnOf(board, cell) }
        : { x: columnOf(board, cell), y: rowOf(board, cell) },
    cellAt: ({ x, y }) => (isTurned ? x * width + width - 1 - y : y * width + x),
    onScreen: (direction) => (isTurned ? (((direction + 3) % 4) as Direction) : direction),
  };
}

/** The style that puts a square-sized element there. On the board, one em is one square. */
export const placed = ({ x, y }: Point): { translate: string } => ({ translate: `${x * 100}% ${y * 100}%` });

/** Lower rows stand in front, and within a row the higher `rank`, from 0 to 2. */
export const standingAt = (point: Point, rank: number): { translate: string; zIndex: number } => ({
  ...placed(point),
  zIndex: 10 + point.y * 3 + rank,
});
