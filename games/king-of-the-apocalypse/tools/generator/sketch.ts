// A board being drawn. Every mark gets a twin half a turn away, so the ground is the same for both sides.
import { nextFloat, pick, type Random } from '../../../../src/engine/random.ts';

const TWINS: Record<string, string> = { A: 'E', a: 'e' };

/** A row and a column, from 0. */
export type Square = readonly [row: number, column: number];

export class Sketch {
  /** The middle row and the middle column. Both sizes are odd, so that there is a centre square. */
  readonly midRow: number;
  readonly midColumn: number;
  private readonly grid: string[][];

  constructor(
    readonly random: Random,
    readonly height: number,
    readonly width: number,
  ) {
    this.midRow = (height - 1) / 2;
    this.midColumn = (width - 1) / 2;
    this.grid = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  }

  get rows(): string[] {
    return this.grid.map((row) => row.join(''));
  }

  /** Beyond the edge is wall. */
  at(row: number, column: number): string {
    return this.grid[row]?.[column] ?? '#';
  }

  put(mark: string, ...squares: Square[]): void {
    for (const [row, column] of squares) {
      this.grid[row]![column] = mark;
      this.grid[this.height - 1 - row]![this.width - 1 - column] = TWINS[mark] ?? mark;
    }
  }

  /** Also as far below the middle row as each square is above it. */
  mirror(mark: string, ...squares: Square[]): void {
    for (const [row, column] of squares) this.put(mark, [row, column], [this.height - 1 - row, column]);
  }

  fill(mark: string, [top, left]: Square, [bottom, right]: Square): void {
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) this.put(mark, [row, column]);
  }

  oneOf<Item>(...items: Item[]): Item {
    return pick(this.random, items);
  }

  happens(chance: number): boolean {
    return nextFloat(this.random) < chance;
  }
}
