// The inked shapes that games draw their maps with in the editor. Units are metres, about the thing's own place.
import type { JSX } from 'preact';
import type { Thing } from './editor-spec.ts';

export const INK = '#2b1747';

/** An outline that stays as thin at any zoom. */
const INKED = {
  stroke: INK,
  'stroke-width': 1.5,
  'stroke-linejoin': 'round',
  'vector-effect': 'non-scaling-stroke',
} as const;

interface SlabProps {
  width: number;
  depth: number;
  fill: string;
  x?: number;
  z?: number;
  isRound?: boolean;
}

export function Slab({ width, depth, fill, x = 0, z = 0, isRound }: SlabProps): JSX.Element {
  const rx = isRound ? width / 2 : Math.min(width, depth, 2) / 8;
  return <rect x={x - width / 2} y={z - depth / 2} width={width} height={depth} rx={rx} fill={fill} {...INKED} />;
}

/** From the thing to its `to`, or a dot if it has none. */
export function Stripe({ thing, ...pen }: { thing: Thing; width: number; colour: string; dash?: string }): JSX.Element {
  const { x, z, to = thing } = thing;
  const ends = pen.dash ? 'butt' : 'round';
  const paint = { stroke: pen.colour, 'stroke-width': pen.width, 'stroke-dasharray': pen.dash };
  return <path d={`M0 0l${to.x - x} ${to.z - z}`} stroke-linecap={ends} {...paint} />;
}

/** `path` is on a grid of 512. */
export function Icon({ path, size, fill = INK }: { path: string; size: number; fill?: string }): JSX.Element {
  return <path d={path} fill={fill} transform={`translate(${-size / 2} ${-size / 2}) scale(${size / 512})`} />;
}

export function Badge({ path, size, fill }: { path: string; size: number; fill: string }): JSX.Element {
  return (
    <>
      <Slab width={size} depth={size} fill={fill} isRound />
      <Icon path={path} size={size * 0.7} />
    </>
  );
}

/** Browsers lay out tiny fonts badly, so it is set large and scaled down. */
export function Caption({ text, size, z = 0 }: { text: string; size: number; z?: number }): JSX.Element {
  return (
    <text class="plan-caption" transform={`translate(0 ${z}) scale(${size / 20})`}>
      {text}
    </text>
  );
}

/** A conifer from above. */
export function Fir({ radius, fill }: { radius: number; fill: string }): JSX.Element {
  const points = Array.from({ length: 18 }, (_, point) => {
    const [angle, reach] = [(point * Math.PI) / 9, point % 2 ? radius * 0.72 : radius];
    return `${(Math.sin(angle) * reach).toFixed(2)},${(Math.cos(angle) * reach).toFixed(2)}`;
  }).join(' ');
  return (
    <>
      <polygon points={points} fill={fill} {...INKED} />
      <polygon points={points} fill="#fff" opacity=".3" transform="scale(.55) rotate(20)" />
    </>
  );
}

/** `iceBlock` is "Ice block". */
export function inWords(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
