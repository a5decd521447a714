// The pieces of the printed kit, in rows with straight lines to cut along.
import type { Board } from '../rules/board.ts';
import { UNIT_TYPES } from '../rules/units.ts';
import { drawing, label, rounded, type Sheet, type Size } from './paper.ts';
import { type Picture, picture } from './print-art.ts';

export const COUNTER_SIZE = 14;
const CAPTION_HEIGHT = 9;

interface Batch {
  caption: string;
  size: number;
  pieces: Picture[];
}

function batchesFor({ blocks, torches }: Board, size: number): Batch[] {
  const forBoth = (piecesOf: (side: number) => Picture[]): Picture[] => [0, 1].flatMap(piecesOf);
  return [
    {
      caption: 'Units. Atlantis is round, and El Dorado has six sides.',
      size,
      pieces: forBoth((side) => UNIT_TYPES.map((type) => `${type}-${side}` as const)),
    },
    { caption: 'Blocks', size, pieces: blocks.map(() => 'block') },
    {
      caption: 'Torch markers',
      size: COUNTER_SIZE,
      pieces: forBoth((side) => torches.map(() => `lit-${side}` as const)),
    },
    {
      caption: 'Flame counters, and two spares: one counts the turns.',
      size: COUNTER_SIZE,
      pieces: forBoth((side) => Array<Picture>(UNIT_TYPES.length + 1).fill(`flame-${side}`)),
    },
  ];
}

export function tokenSheets(board: Board, square: number, room: Size): Sheet[] {
  const pages = [''];
  let y = 0;
  for (const { caption, size, pieces } of batchesFor(board, square - 1)) {
    const perRow = Math.floor((room.width - 1) / size);
    for (let first = 0; first < pieces.length; first += perRow) {
      if (y + size + (first ? 0 : CAPTION_HEIGHT) >= room.height) {
        pages.push('');
        y = 0;
      }
      let art = '';
      if (first === 0 || y === 0) {
        art = `<g class="caption">${label(0.5, y + CAPTION_HEIGHT - 3, 3.4, caption)}</g>`;
        y += CAPTION_HEIGHT;
      }
      for (const [place, name] of pieces.slice(first, first + perRow).entries()) {
        const x = 0.5 + place * size;
        art += `<rect class="cut" x="${rounded(x)}" y="${y}" width="${size}" height="${size}"/>`;
        art += picture(name, x + size / 2, y + size / 2, size - 1.5);
      }
      pages[pages.length - 1] += art;
      y += size;
    }
  }
  return pages.map((art, page) => ({
    title: pages.length > 1 ? `Tokens, sheet ${page + 1} of ${pages.length}` : 'Tokens',
    note: 'Glue to card, and cut along the grey lines or around each shape.',
    body: drawing(room, art),
  }));
}
