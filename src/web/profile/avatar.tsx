// A profile's look: a round face in a colour.
import './avatar.css';
import type { VNode } from 'preact';
import { LOOKS } from '../../protocol/profiles.ts';

export const COLOURS = [
  { name: 'Violet', fill: '#c9aeff' },
  { name: 'Pink', fill: '#ff9ccb' },
  { name: 'Teal', fill: '#7cf0e4' },
  { name: 'Gold', fill: '#ffe27a' },
  { name: 'Green', fill: '#bdf07a' },
  { name: 'Orange', fill: '#ffb594' },
];

const EYES = 'M12 16v2M20 16v2';
const SMILE = 'M12 22q4 4 8 0';

/** `behind` is drawn in the look's colour under the head, `lines` on it, and `solid` in ink. */
export const FACES: { name: string; lines: string; behind?: string; solid?: string }[] = [
  { name: 'Smile', lines: EYES + SMILE },
  { name: 'Cat', behind: 'M5 14 4 2l11 5zM27 14l1-12-11 5z', lines: `${EYES}M12 22q2 3 4 0 2 3 4 0` },
  { name: 'Shades', lines: 'M5 15h22M13 24q4 2 7-1', solid: 'M8 15h7v3q-3.5 4-7 0zM17 15h7v3q-3.5 4-7 0z' },
  {
    name: 'Bear',
    behind: 'M3 7a4 4 0 1 1 0 .1zM21 7a4 4 0 1 1 0 .1z',
    lines: 'M11 16v1M21 16v1M16 21v3M13 25h6',
    solid: 'M14 20h4l-2 2z',
  },
  { name: 'Royal', behind: 'M8 10 7 2l5 3 4-4 4 4 5-3-1 8z', lines: `M9.5 17q2-3 4 0M18.5 17q2-3 4 0${SMILE}` },
  { name: 'Wink', lines: 'M12 15v2M18 16h4', solid: 'M11 21h10q-1 5-5 5t-5-5z' },
  { name: 'Robot', behind: 'M16 8V4M14 3a2 2 0 1 1 0 .1z', lines: 'M11 24h10', solid: 'M10 15h3v3h-3zM19 15h3v3h-3z' },
  {
    name: 'Imp',
    behind: 'M7 12Q2 8 4 2q2 4 8 6zM25 12q5-4 3-10-2 4-8 6z',
    lines: 'M10 15l4 3M22 15l-4 3M11 22q5 5 10 0',
  },
];

export const colourOf = (look: number): number => look % LOOKS.colours;
export const fillOf = (look: number): string => COLOURS[colourOf(look)]!.fill;
export const faceOf = (look: number): number => Math.floor(look / LOOKS.colours);
export const lookWith = (colour: number, face: number): number => face * LOOKS.colours + colour;

export function Avatar({ look }: { look: number }): VNode {
  const { lines, behind, solid } = FACES[faceOf(look)]!;
  return (
    <svg class="profile-avatar" viewBox="0 0 32 32" fill={fillOf(look)} aria-hidden="true">
      {behind && <path d={behind} />}
      <circle cx={16} cy={18.5} r={12.2} />
      <path d={lines} fill="none" />
      {solid && <path d={solid} fill="currentColor" stroke-width={1} />}
    </svg>
  );
}
