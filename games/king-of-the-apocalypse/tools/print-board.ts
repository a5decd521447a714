// The board of the printed kit, split over as few sheets as keep its squares big enough for the tokens.
import { deriveSeed } from '../../../src/engine/random.ts';
import { type Board, boardOf } from '../rules/board.ts';
import type { Config } from '../rules/position.ts';
import { typesOf, UNIT_TYPES } from '../rules/units.ts';
import { drawing, label, repeat, rounded, type Sheet, type Size } from './paper.ts';
import { INK, type Picture, picture, RUINS } from './print-art.ts';

const SMALLEST_SQUARE = 20;
const LARGEST_SQUARE = 25;
/** Room around a tile for its numbers and its joining notes. */
const GUTTER = 4;

export interface Tiling {
  square: number;
  /** The first column of each tile and then the board's width, and likewise for rows. */
  columnCuts: number[];
  rowCuts: number[];
}

export function tilingOf({ width, height }: Size, room: Size): Tiling {
  const cutsOf = (squares: number, length: number): { cuts: number[]; square: number } => {
    const tiles = Math.ceil(squares / Math.floor((length - 2 * GUTTER) / SMALLEST_SQUARE));
    const cuts = Array.from({ length: tiles + 1 }, (_, tile) => Math.ceil((tile * squares) / tiles));
    return { cuts, square: (length - 2 * GUTTER) / cuts[1]! };
  };
  const [across, down] = [cutsOf(width, room.width), cutsOf(height, room.height)];
  const square = Math.floor(Math.min(across.square, down.square, LARGEST_SQUARE));
  return { square, columnCuts: across.cuts, rowCuts: down.cuts };
}

const BY_MARK: Record<string, Picture> = { o: 'block-start', t: 'torch', r: 'respawn', A: 'base-0', E: 'base-1' };
const DRESSING: Picture[] = ['crack', 'weeds', 'rubble'];

/** By cell. Where a piece starts, there is a faint picture of it. */
function picturesOn({ map: { puzzle }, tuning }: Config, board: Board): (Picture | undefined)[] {
  const pictures = Array.from(board.marks, (mark, cell): Picture | undefined => {
    const scatter = deriveSeed(cell, 0);
    return mark === '#' ? `ruin-${scatter % RUINS}` : (BY_MARK[mark] ?? DRESSING[scatter % 9]);
  });
  for (const [side, cells] of board.starts.entries())
    for (const [place, cell] of cells.entries())
      if (typesOf(tuning, side).includes(UNIT_TYPES[place]!)) pictures[cell] = `${UNIT_TYPES[place]!}-start-${side}`;
  const cellOf = ({ row, column }: { row: number; column: number }): number => (row - 1) * board.width + column - 1;
  const sideOf = ({ side }: { side: string }): number => (side === 'atlantis' ? 0 : 1);
  for (const unit of puzzle?.units ?? []) pictures[cellOf(unit)] = `${unit.type}-start-${sideOf(unit)}`;
  for (const torch of puzzle?.litTorches ?? []) pictures[cellOf(torch)] = `lit-${sideOf(torch)}`;
  return pictures;
}

/** Alignment marks along the top edge of a tile: half diamonds, which the next sheet completes. */
function seam(squares: number, square: number, note: string): string {
  const length = squares * square;
  const marks = [1, squares - 1].map((line) => `M${line * square - 2.5} 0h5l-2.5 2.5Z`).join('');
  return `<path d="M-3 0H${length + 3}" stroke="${INK}" stroke-width=".3" stroke-dasharray="1.5 1"/>
    <path d="${marks}" fill="#fff" stroke="${INK}" stroke-width=".5"/>${label(length / 2, -2.2, 2.6, note)}`;
}

export function boardSheets(config: Config, { square, columnCuts, rowCuts }: Tiling, room: Size): Sheet[] {
  const board = boardOf(config.map);
  const pictures = picturesOn(config, board);
  const across = columnCuts.length - 1;
  const count = across * (rowCuts.length - 1);

  return Array.from({ length: count }, (_, tile) => {
    const [left, right] = columnCuts.slice(tile % across) as [number, number];
    const [top, bottom] = rowCuts.slice(Math.floor(tile / across)) as [number, number];
    const [columns, rows] = [right - left, bottom - top];
    const [width, height] = [columns * square, rows * square];
    const squares = repeat(columns * rows, (index) => {
      const [x, y] = [index % columns, Math.floor(index / columns)];
      const name = pictures[(top + y) * board.width + left + x];
      const shade = (left + x + top + y) % 2 ? '#f8f1f3' : '#fff';
      return `<rect x="${x * square}" y="${y * square}" width="${square}" height="${square}" fill="${shade}"/>${name ? picture(name, (x + 0.5) * square, (y + 0.5) * square, square) : ''}`;
    });
    const grid =
      repeat(columns + 1, (x) => `M${x * square} 0V${height}`) + repeat(rows + 1, (y) => `M0 ${y * square}H${width}`);
    // Clockwise from the top, each drawn as if it were the top.
    const edges = [
      { corner: '0 0', length: columns, neighbour: top > 0 && tile - across },
      { corner: `${width} 0`, length: rows, neighbour: right < board.width && tile + 1 },
      { corner: `${width} ${height}`, length: columns, neighbour: bottom < board.height && tile + across },
      { corner: `0 ${height}`, length: rows, neighbour: left > 0 && tile - 1 },
    ].map(({ corner, length, neighbour }, side) => {
      const art =
        neighbour === false
          ? `<path d="M0 0H${length * square}" stroke="${INK}" stroke-width=".8" stroke-linecap="square"/>`
          : seam(
              length,
              square,
              `${neighbour > tile ? 'Glue this margin under' : 'Cut here, and lay over'} sheet ${neighbour + 1}`,
            );
      return `<g transform="translate(${corner}) rotate(${side * 90})">${art}</g>`;
    });
    const numbers =
      repeat(top ? 0 : columns, (x) => label((x + 0.5) * square, -2.3, 2.6, left + x + 1)) +
      repeat(left ? 0 : rows, (y) => label(-2.3, (y + 0.5) * square, 2.6, top + y + 1));
    const corner = `${rounded((room.width - width) / 2)} ${rounded((room.height - height) / 2)}`;
    return {
      title: count > 1 ? `Board, sheet ${tile + 1} of ${count}` : 'Board',
      note: `Columns ${left + 1} to ${right}, rows ${top + 1} to ${bottom}. At 100%, a square is ${square} mm.`,
      body: drawing(
        room,
        `<g transform="translate(${corner})">${squares}<path d="${grid}" stroke="#8d7f9f" stroke-width=".25"/>${edges.join('')}${numbers}</g>`,
      ),
    };
  });
}
