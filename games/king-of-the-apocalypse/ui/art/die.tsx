// A die. While it tumbles it shows faces that have nothing to do with the roll.
import type { JSX } from 'preact';
import { EDGE, INK } from './palette.tsx';
import { Art } from './token.tsx';

/** The places of the pips on a three by three grid, by face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ value }: { value: number }): JSX.Element {
  return (
    <g class="kota-face" fill={INK}>
      {PIPS[value]?.map((pip) => (
        <circle key={pip} cx={((pip % 3) - 1) * 11.5} cy={Math.floor(pip / 3) * 11.5 - 14} r="4.8" />
      )) ?? (
        <text y="9" font-size="32">
          {value}
        </text>
      )}
    </g>
  );
}

export function Die({ value }: { value: number | 'tumbling' }): JSX.Element {
  return (
    <span class={`kota-die ${value === 'tumbling' ? 'is-tumbling' : ''}`} role="img" aria-label={`Die: ${value}`}>
      <Art>
        <rect x="-25" y="-21" width="50" height="49" rx="12" fill="#c9b8e0" {...EDGE} />
        <rect x="-25" y="-27" width="50" height="49" rx="12" fill="#fff" {...EDGE} />
        {(value === 'tumbling' ? [2, 4, 3] : [value]).map((face) => (
          <Face key={face} value={face} />
        ))}
      </Art>
    </span>
  );
}
