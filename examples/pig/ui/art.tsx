// The pig and the die, as parts of any drawing.
import { INK } from 'rumpus-arcade/kit';

/** By seat: the skin, and the snout and ears. */
export const HIDES = [
  ['#ffb3d6', '#ff74b4'],
  ['#9cf2e9', '#2fd9d0'],
  ['#ffe27a', '#ffb02e'],
  ['#dcc8ff', '#a878ff'],
  ['#ffc9a3', '#ff8a3d'],
  ['#bfe0ff', '#5aa9ff'],
];

const EYES = {
  calm: 'M-14-10v4M14-10v4',
  glad: 'M-19-6q5-8 10 0M9-6q5-8 10 0',
  bust: 'M-18-12l8 8m0-8-8 8M10-12l8 8m0-8-8 8',
};

export type Mood = keyof typeof EYES;

/** About 76 across, centred on the origin. */
export function Pig({ seat, mood = 'calm' }: { seat: number; mood?: Mood }) {
  const [skin, snout] = HIDES[seat];
  return (
    <g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-30-10Q-40-34-30-37-18-36-10-27ZM30-10Q40-34 30-37 18-36 10-27Z" fill={snout} />
      <ellipse rx="34" ry="30" fill={skin} />
      <ellipse cy="10" rx="15" ry="11" fill={snout} />
      <path d="M-5 8v4M5 8v4" stroke-width="5" />
      <path d={EYES[mood]} fill="none" stroke-width={mood === 'calm' ? 6 : 3.5} />
    </g>
  );
}

const [MIDDLE, CORNERS, OTHER_CORNERS] = ['M0 0h0', 'M-22-22h0M22 22h0', 'M22-22h0M-22 22h0'];
const FOUR = CORNERS + OTHER_CORNERS;
const PIPS = ['', MIDDLE, CORNERS, CORNERS + MIDDLE, FOUR, FOUR + MIDDLE, `${FOUR}M-22 0h0M22 0h0`];

/** 90 across, centred on the origin. Face 0 is blank. */
export const DieFace = ({ face }: { face: number }) => (
  <g stroke={INK} stroke-linecap="round">
    <rect x="-45" y="-45" width="90" height="90" rx="20" fill="#fff7ea" stroke-width="5" />
    <path d={PIPS[face]} stroke={face === 1 ? '#e0187c' : INK} stroke-width={face === 1 ? 28 : 16} />
  </g>
);
