// What cannot be moved: dark, cold and jagged, filling its square and rising above it.
import type { JSX } from 'preact';
import { EDGE, INK, paint } from './palette.tsx';

const OUTLINES = [
  'M-29 29V-32l9 -7l7 9l9 -5l4 12l10 3l5 -8l14 12V29Z',
  'M-29 29V-16l10 -6l6 6l6 -14l9 3l6 -12l21 4V29Z',
  'M-29 29V-30l14 -9l5 15l9 7l8 -9l3 -11l19 8V29Z',
];
const RUBBLE = '#857ba8';
const SLIME = '#a8f05a';

function Tenement({ variant }: { variant: number }): JSX.Element {
  return (
    <>
      <path d="M-29 29L-16 38H38V-10L29 -20Z" fill={INK} opacity=".3" />
      <path d={variant % 3 === 1 ? 'M19 -32v-12l5 -3' : 'M-18 -32v-12l-4 -3'} fill="none" {...EDGE} />
      <path d={OUTLINES[variant % 3]} fill={paint('concrete')} {...EDGE} />
      <path d="M17 -20L28 -17V28H17Z" fill={INK} opacity=".35" />
      {[0, 1, 2, 3, 4, 5].map((pane) => (
        <path
          key={pane}
          d={`M${-22 + (pane % 3) * 13} ${pane < 3 ? -11 : 5}h8v11h-8Z`}
          fill={(pane + variant) % 7 ? '#221540' : '#ff9466'}
        />
      ))}
      <path d="M-31 30l5 -10l9 3l5 -4l7 11ZM10 30l6 -9l8 1l7 8Z" fill={RUBBLE} {...EDGE} />
      {variant % 2 === 1 && (
        <path d="M-27 -14q7 6 2 14q-4 7 2 13" fill="none" {...EDGE} stroke="#6fae5a" stroke-width="4" />
      )}
    </>
  );
}

function WaterTower(): JSX.Element {
  return (
    <>
      <path d="M-29 29L-16 38H38V0L29 -6Z" fill={INK} opacity=".3" />
      <g transform="rotate(11)">
        <path d="M-13 -12L-19 22M13 -12L19 22M-14 -6L17 14M14 -6L-17 14" {...EDGE} />
        <path d="M-20 -31H20V-10Q0 -2 -20 -10Z" fill={paint('concrete')} {...EDGE} />
        <path d="M-24 -31L0 -44L24 -31Z" fill={RUBBLE} {...EDGE} />
        <g fill="none" stroke={SLIME}>
          <circle cy="-19" r="6" stroke-width="6" stroke-dasharray="6.28" />
          <path d="M14 -8V14" stroke-width="4" stroke-linecap="round" />
        </g>
      </g>
      <path d="M-30 30V14l10 -9l10 7l9 -5l10 9l10 -6l11 9V30Z" fill={paint('concrete')} {...EDGE} />
      <ellipse cx="9" cy="23" rx="12" ry="3.5" fill={SLIME} />
    </>
  );
}

function ClockTower(): JSX.Element {
  return (
    <>
      <path d="M-29 29L-16 38H38V0L29 -6Z" fill={INK} opacity=".3" />
      <path d="M-29 29V-4l10 -5V-30L-4 -45l8 11l6 -3l8 9V-2l11 6V29Z" fill={paint('concrete')} {...EDGE} />
      <circle cx="-1" cy="-16" r="11" fill="#c9bfe0" {...EDGE} />
      <path d="M-1 -23v7l5 3" fill="none" {...EDGE} stroke-width="2.5" />
      <path d="M-9 28V12a8 8 0 0 1 16 0V28Z" fill="#221540" />
      <path d="M-31 30l4 -9l9 1l6 8ZM8 30l7 -11l9 4l7 7Z" fill={RUBBLE} {...EDGE} />
    </>
  );
}

export function Ruin({ variant }: { variant: number }): JSX.Element {
  if (variant % 8 === 3) return <WaterTower />;
  return variant % 16 === 6 ? <ClockTower /> : <Tenement variant={variant} />;
}
