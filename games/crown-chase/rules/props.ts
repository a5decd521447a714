// The furniture that a stage is built from, and the solid that each piece is. Sizes are in metres.
import type { Solid } from '../../../src/engine/world.ts';

type Size = Pick<Solid, 'form' | 'width' | 'height' | 'depth'>;

const box = (width: number, height: number, depth: number): Size => ({ form: 'box', width, height, depth });
const round = (width: number, height: number): Size => ({ form: 'cylinder', width, height, depth: width });

/** The front of a prop is its own +z. */
export const PROP_SIZES = {
  pedestal: round(1.2, 0.9),
  vanity: box(2.1, 2.8, 0.9),
  rack: box(3, 1.9, 0.8),
  mirror: box(1.3, 2.1, 0.5),
  sofa: box(2.6, 0.9, 1.1),
  trunk: box(1.6, 0.85, 1),
  table: round(1.7, 0.85),
  chair: round(0.8, 0.9),
  hatboxes: round(1, 1.1),
  mannequin: round(0.9, 1.8),
  bag: round(0.65, 0.55),
  crate: box(1.2, 1.1, 1.2),
  speaker: box(1.3, 1.15, 1.2),
  piano: box(2.4, 1, 1.8),
  desk: box(4, 0.9, 1),
  bar: box(4, 1.05, 1),
  lounger: box(0.9, 0.5, 2),
  fountain: round(3.2, 0.6),
  pillar: round(0.6, 2.7),
  plant: round(1, 2.2),
  spotlight: round(0.8, 2.2),
} as const satisfies Record<string, Size>;

export type PropKind = keyof typeof PROP_SIZES;

export const PROP_KINDS = Object.keys(PROP_SIZES) as PropKind[];
