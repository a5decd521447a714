// The colours and shapes of the two sides, and the gradients that every drawing shares.
import type { JSX } from 'preact';

export const INK = '#2b1747';
export const EDGE = { stroke: INK, 'stroke-width': 3, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' } as const;

/** A square of the board is this many units across in every drawing, with the origin in its middle. */
export const SQUARE = 62;

export const SIDES = [
  {
    ...{ light: '#4df0dc', main: '#12b0b8', dark: '#0b6482', glyph: '#fff' },
    shape: 'M-25 0a25 25 0 1 0 50 0a25 25 0 1 0 -50 0Z',
  },
  {
    ...{ light: '#ffe680', main: '#ffb521', dark: '#b85f14', glyph: '#5a2410' },
    shape: 'M0 -28L25 -16V15L0 27L-25 15V-16Z',
  },
] as const;

const FADES = {
  'fire-0': ['#12b0b8', '#4df0dc'],
  'fire-1': ['#ff8a14', '#ffd83c'],
  'token-0': ['#22cfc4', '#0c8ea6'],
  'token-1': ['#ffe680', '#ffb521'],
  concrete: ['#645c9c', '#332a5e'],
  sky: ['#ff9a5a', '#d8506c', '#6e2f66', '#3d2058', '#2b1747'],
};

export const paint = (name: string): string => `url(#kota-${name})`;

export function Paints(): JSX.Element {
  return (
    <svg class="unseen" aria-hidden="true">
      {Object.entries(FADES).map(([name, colours]) => (
        <linearGradient key={name} id={`kota-${name}`} x2="0" y2="1">
          {colours.map((colour, at) => (
            <stop key={colour} offset={at / (colours.length - 1)} stop-color={colour} />
          ))}
        </linearGradient>
      ))}
      {SIDES.map(({ main }, side) => (
        <radialGradient key={main} id={`kota-glow-${side}`}>
          <stop stop-color={side ? '#ffc94d' : '#5ff5e6'} stop-opacity=".85" />
          <stop offset="1" stop-color={main} stop-opacity="0" />
        </radialGradient>
      ))}
      <radialGradient id="kota-dusk" r=".7">
        <stop offset=".45" stop-color="#ffb070" stop-opacity=".1" />
        <stop offset="1" stop-color="#3d1660" stop-opacity=".3" />
      </radialGradient>
      <pattern id="kota-hazard" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <path d="M0 0h12v12H0Z" fill="#ffe9cf" />
        <path d="M0 0h6v12H0Z" fill="#a8302f" />
      </pattern>
    </svg>
  );
}
