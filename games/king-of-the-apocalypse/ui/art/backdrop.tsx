// The ruined city at sunset, behind everything.
import type { JSX } from 'preact';
import { between, createRandom } from '../../../../src/engine/random.ts';
import { paint } from './palette.tsx';

function skyline(seed: number, baseline: number, tallest: number, lit: number): { roofs: string; windows: string } {
  const random = createRandom(seed);
  const some = (min: number, max: number): number => Math.floor(between(random, min, max));
  let roofs = '';
  let windows = '';
  for (let x = -20 - seed * 9; x < 1280; x += lit > 3 ? 50 : 56) {
    const top = baseline - some(30, tallest);
    roofs += `M${x} 720V${top}l12 ${some(-12, 4)}l8 14l12 ${some(-14, 0)}l6 16l12 ${some(-8, 8)}V720Z`;
    for (let pane = 0; pane < lit; pane++)
      windows += `M${x + 8 + some(0, 3) * 13} ${top + 34 + some(0, 8) * 18}h6v9h-6Z`;
  }
  return { roofs, windows };
}

const SKYLINES = [
  { colour: '#b04a6c', ...skyline(1, 130, 100, 0) },
  { colour: '#6e2f66', ...skyline(2, 215, 130, 3) },
  { colour: '#3d2058', ...skyline(3, 560, 160, 4) },
  { colour: '#2b1747', ...skyline(4, 730, 110, 2) },
];

export function City(): JSX.Element {
  return (
    <>
      <rect width="1280" height="720" fill={paint('sky')} />
      <circle cx="900" cy="70" r="150" fill={paint('glow-1')} />
      <circle cx="900" cy="62" r="48" fill="#ffe3a0" />
      {SKYLINES.map(({ colour, roofs, windows }) => (
        <g key={colour}>
          <path d={roofs} fill={colour} />
          <path d={windows} fill="#ff9d5c" opacity=".45" />
        </g>
      ))}
    </>
  );
}

export const Backdrop = (): JSX.Element => (
  <svg class="kota-backdrop" viewBox="0 0 1280 720" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    <City />
  </svg>
);
