// What never changes on a board: quiet paving with its cracks and weeds, and the ruins that stand on it.
import type { JSX } from 'preact';
import { deriveSeed } from '../../../../src/engine/random.ts';
import { type Board, columnOf, rowOf, squaresApart } from '../../rules/board.ts';
import { SIDE_ICONS } from '../../tools/icons.ts';
import { INK, paint, SIDES, SQUARE } from '../art/palette.tsx';
import { Respawn } from '../art/pieces.tsx';
import { Ruin } from '../art/ruins.tsx';
import { Art, Glyph } from '../art/token.tsx';
import { type Layout, standingAt } from './layout.ts';

const luckOf = (cell: number, use: number): number => (deriveSeed(cell + 7, use) >>> 0) % 100;

/** Flat and low in contrast, so that nobody mistakes it for a piece. */
function litterOn(cell: number, isRoad: boolean): JSX.Element | undefined {
  const luck = luckOf(cell, 0);
  const shift = `translate(${luckOf(cell, 1) / 4 - 18} ${luckOf(cell, 2) / 4 - 6})`;
  const spin = `rotate(${(luckOf(cell, 1) % 4) * 90})`;
  const faint = { fill: 'none', stroke: INK, opacity: 0.24, 'stroke-width': 2 };
  if (luck < 22) return <path d="M-29 -12l12 5l5 -6l9 12l11 2m-11 -2l-3 10" {...faint} transform={spin} />;
  if (luck < 35) return <path d="M0 0l-5 -10l6 4l3 -10l3 10l6 -5l-3 11Z" fill="#7fa060" transform={shift} />;
  if (luck < 46) return <path d="M0 0l3 -6l7 1l2 6ZM14 5l2 -4l5 2v3Z" fill="#705a7c" transform={shift} />;
  if (luck < 51) {
    return (
      <g fill={INK} opacity=".18" transform={spin}>
        <path d="M-24 -3l7 -12l14 -4l17 4l10 12l-4 14l-15 7l-19 -4Z" opacity=".7" />
        <path d="M-16 0l6 -9l12 -2l13 7l-2 10l-10 5l-13 -3Z" />
      </g>
    );
  }
  if (luck < 54) return <path d="M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0" {...faint} stroke-width="7" transform={shift} />;
  if (luck > 57 || isRoad) return undefined;
  return (
    <g fill="#c2e88a" opacity=".7">
      <path d="M-24 2q-4 -13 12 -13q8 -7 18 -1q20 -1 18 13q2 12 -17 11q-10 7 -18 0q-14 1 -13 -10Z" fill="#86b05c" />
      <circle cx="-7" cy="-1" r="4" />
      <circle cx="9" cy="4" r="2.5" />
    </g>
  );
}

function tileOf(board: Board, layout: Layout, cell: number): JSX.Element {
  const { x, y } = layout.pointOf(cell);
  const fromAvenue = Math.abs(rowOf(board, cell) - (board.height - 1) / 2);
  const fromStreet = Math.abs(columnOf(board, cell) - (board.width - 1) / 2);
  const isRoad = fromAvenue === 0 || fromStreet === 0;
  const shades = isRoad ? ['#5d557b', '#564e73'] : ['#9c8090', '#917689'];
  const home = board.bases.findIndex((base) => squaresApart(board, base, cell) <= 1);
  const colours = board.marks[cell] === '#' ? undefined : SIDES[home];
  const square = { x: -30, y: -30, width: 60, height: 60, rx: 6 };
  return (
    <g key={cell} transform={`translate(${(x + 0.5) * SQUARE} ${(y + 0.5) * SQUARE})`}>
      <rect {...square} fill={colours?.dark ?? shades[(x + y) % 2]} />
      <path d="M-25 -28H25" stroke="#fff" opacity=".16" stroke-width="2.5" stroke-linecap="round" />
      {colours ? (
        <g opacity=".75">
          <rect {...square} transform="scale(.92)" fill="none" stroke={colours.light} stroke-width="2.5" />
          {board.isOpen[cell] && <Glyph path={SIDE_ICONS[home]!} size={34} fill={colours.main} />}
        </g>
      ) : (
        <>
          {isRoad && (
            <path
              d={fromAvenue + fromStreet === 1 ? 'M-14 -20H14M-14 -7H14M-14 7H14M-14 20H14' : 'M-13 0H13'}
              stroke="#e8dccb"
              opacity=".35"
              stroke-width="5"
              transform={(fromAvenue === 0) === layout.isTurned ? 'rotate(90)' : undefined}
            />
          )}
          {litterOn(cell, isRoad)}
        </>
      )}
      {board.marks[cell] === 'r' && <Respawn />}
    </g>
  );
}

export function Ground({ board, layout }: { board: Board; layout: Layout }): JSX.Element {
  const cells = Array.from(board.marks, (_, cell) => cell);
  return (
    <>
      <svg class="kota-ground" viewBox={`0 0 ${layout.across * SQUARE} ${layout.down * SQUARE}`} aria-hidden="true">
        {cells.map((cell) => tileOf(board, layout, cell))}
        <rect width="100%" height="100%" rx="6" fill={paint('dusk')} />
      </svg>
      {cells
        .filter((cell) => board.marks[cell] === '#')
        .map((cell) => (
          <div key={cell} class="kota-spot" style={standingAt(layout.pointOf(cell), 0)}>
            <Art>
              <Ruin variant={luckOf(cell, 3)} />
            </Art>
          </div>
        ))}
    </>
  );
}
