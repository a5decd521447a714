// The pieces that matter in play, in saturated colour: flames, torches, blocks, bases and respawn points.
import type { JSX } from 'preact';
import { NONE } from '../../rules/board.ts';
import { EDGE, INK, paint, SIDES } from './palette.tsx';

const TONGUE = 'M0 0C-17 0 -18 -16 -10 -25C-9 -20 -7 -19 -5 -19C-7 -28 -2 -35 4 -39C3 -29 15 -25 15 -13C15 -5 9 0 0 0Z';
const QUARTERS = [0, 90, 180, 270];

export const Shadow = ({ width }: { width: number }): JSX.Element => (
  <ellipse cx="2" cy="22" rx={width} ry="9" fill={INK} opacity=".35" />
);

export const Glow = ({ side, y = 0 }: { side: number; y?: number }): JSX.Element => (
  <circle cy={y} r="62" fill={paint(`glow-${side}`)} />
);

/** It stands on the origin. */
export function Flame({ side }: { side: number }): JSX.Element {
  if (side === NONE) return <path d={TONGUE} fill="#d9cdd6" />;
  return (
    <g class="kota-flame">
      <path d={TONGUE} fill={paint(`fire-${side}`)} {...EDGE} />
      {/* The heart has the shape of the side's tokens, so that colour is not the only clue. */}
      <path
        d={side ? 'M0 -20L7 -15V-7L0 -3L-7 -7V-15Z' : 'M0 -3C-9 -3 -8 -12 1 -21C1 -14 8 -13 7 -8Q6 -3 0 -3Z'}
        fill="#fff"
      />
    </g>
  );
}

export function Torch({ side }: { side: number }): JSX.Element {
  const colours = SIDES[side];
  return (
    <>
      {colours && <Glow side={side} y={-6} />}
      <Shadow width={18} />
      {colours ? (
        <>
          <Flame side={side} />
          <path d="M-19 -26l2 -4l2 4l-2 4ZM17 -34l2 -4l2 4l-2 4Z" fill={colours.light} />
        </>
      ) : (
        <>
          <path d="M-11 -3q3 -10 10 -6q7 -5 12 6Z" fill="#4a3a5c" {...EDGE} />
          <path d="M0 -15q-6 -5 0 -9t0 -9" fill="none" {...EDGE} stroke="#f2e8f0" opacity=".7" />
        </>
      )}
      <path d="M-5 8V18L-14 25H14L5 18V8Z" fill="#6f6490" {...EDGE} />
      <path
        d={side === 1 ? 'M-19 -3H19V5H12V12H-12V5H-19Z' : 'M-18 -3H18Q16 12 0 12T-18 -3Z'}
        fill={colours?.dark ?? '#cfc6e0'}
        {...EDGE}
      />
    </>
  );
}

export function Block(): JSX.Element {
  return (
    <>
      <Shadow width={26} />
      <rect x="-22" y="-20" width="44" height="45" rx="6" fill={paint('hazard')} {...EDGE} />
      <rect x="-22" y="-26" width="44" height="40" rx="6" fill="#ef6a48" {...EDGE} />
      <path d="M-17 -15v-6h8" fill="none" {...EDGE} stroke="#ffb492" />
      {QUARTERS.map((turn) => (
        <path key={turn} d="M0 -15l6 7h-12Z" fill="#fff3dc" transform={`translate(0 -6) rotate(${turn})`} />
      ))}
      <circle cy="-6" r="3.5" fill="#fff3dc" />
    </>
  );
}

const Temple = (): JSX.Element => (
  <g {...EDGE} fill="#dffcf6">
    <path d="M-32 30v-9h64v9Z" />
    <path d="M-25 -12h50v33h-50Z" fill={SIDES[0].dark} />
    {[0, 1, 2, 3].map((column) => (
      <rect key={column} x={column * 14.6 - 26} y="-12" width="8" height="33" />
    ))}
    <path d="M-26 -16C-26 -50 26 -50 26 -16Z" fill={paint('token-0')} />
    <rect x="-31" y="-18" width="62" height="8" rx="3" />
  </g>
);

const Pyramid = (): JSX.Element => (
  <g {...EDGE} fill={paint('token-1')}>
    {[0, 1, 2, 3].map((step) => (
      <rect key={step} x={step * 6 - 33} y={16 - step * 14} width={66 - step * 12} height="14" rx="2" />
    ))}
    <path d="M-11 -26v-16h22v16Z" fill={SIDES[1].light} />
    <path d="M-9 30L-5 -26H5L9 30Z" fill={SIDES[1].dark} />
  </g>
);

/** A conquered base burns with the other side's `fire`. */
export function Base({ side, fire = side }: { side: number; fire?: number }): JSX.Element {
  return (
    <>
      <Glow side={fire} y={-36} />
      <g transform={`translate(0 -38) scale(${fire === side ? 0.85 : 1.7})`}>
        <Flame side={fire} />
      </g>
      {side ? <Pyramid /> : <Temple />}
    </>
  );
}

export function Respawn(): JSX.Element {
  return (
    <g fill="none" stroke="#dcc6ff" stroke-linecap="round">
      <circle r="25" fill="#5b36a8" stroke={INK} stroke-width="2" opacity=".75" />
      <circle r="20" stroke-width="2.5" stroke-dasharray="3 7.5" />
      <path d="M1 1a3 3 0 1 1 3 -4a7 7 0 0 1 -4 10a9.5 9.5 0 0 1 -10 -11a12 12 0 0 1 14 -9" stroke-width="3" />
    </g>
  );
}

export const Crown = ({ side }: { side: number }): JSX.Element => (
  <>
    <Glow side={side} />
    <path d="M-22 16L-28 -14L-13 -3L0 -23L13 -3L28 -14L22 16Z" fill={paint('token-1')} {...EDGE} />
    <rect x="-24" y="14" width="48" height="9" rx="4" fill="#ffb521" {...EDGE} />
    <circle cy="3" r="5.5" fill={paint(`fire-${side}`)} {...EDGE} stroke-width="2" />
  </>
);
