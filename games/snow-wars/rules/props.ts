// What stands on a field, and the solids that each thing is made of. Sizes are in metres, at a scale of 1.
import type { Solid } from '../../../src/engine/world.ts';

/** Placed in the prop's own frame, whose front is +z. */
export type Piece = Omit<Solid, 'yaw'>;

type Offset = Partial<Pick<Piece, 'x' | 'y' | 'z'>>;

const piece =
  (form: Piece['form']) =>
  (width: number, height: number, depth: number, offset: Offset = {}): Piece => ({
    form,
    width,
    height,
    depth,
    ...{ x: 0, y: 0, z: 0, ...offset },
  });
const box = piece('box');
const ramp = piece('ramp');
const round = (width: number, height: number, offset?: Offset): Piece =>
  piece('cylinder')(width, height, width, offset);

export const PROP_PIECES = {
  pine: [round(2.2, 2.6), round(1.2, 4.6)],
  rock: [round(2, 1.15)],
  boulder: [round(3.2, 2.5)],
  wall: [box(4, 1.15, 0.9)],
  iceBlock: [box(1.8, 2.2, 1.8)],
  logs: [box(3.2, 1.1, 1.3)],
  igloo: [round(5.4, 1.6), round(3.8, 2.6)],
  cabin: [box(6, 3, 5), box(6, 4.2, 2.4)],
  /** A decorated tree, tall enough to steer by from anywhere. */
  greatTree: [round(4.4, 4), round(2.6, 8)],
  /** It is crossed along its z. */
  bridge: [box(3.4, 0.3, 9), box(0.3, 1, 8, { x: -1.7 }), box(0.3, 1, 8, { x: 1.7 })],
  /** A stone platform, with a ramp up from behind and a parapet in front. */
  lookout: [box(4.4, 2.2, 4.4), ramp(2.6, 2.2, 6, { z: -5.2 }), box(4.4, 3.1, 0.5, { z: 1.95 })],
  /** It is passed through along its z. A field's archway is where its spikes hang. */
  archway: [box(1.4, 3.8, 1.6, { x: -2.6 }), box(1.4, 3.8, 1.6, { x: 2.6 }), box(5.6, 1.6, 1.6, { y: 3.8 })],
  lamp: [round(0.5, 3.4)],
  stall: [box(3, 2.6, 2)],
  clockTower: [box(3.6, 9, 3.6)],
  lighthouse: [round(4, 10)],
  /** Its bow is its front, and a gangplank leads up to its deck from behind. */
  ship: [box(4.4, 1.6, 7), ramp(2.6, 1.6, 5, { z: -6 }), round(4.4, 1.6, { z: 3.5 }), round(0.5, 9, { z: 2 })],
  crystal: [round(2, 1.8), round(1.1, 3.8)],
  blossom: [round(0.7, 2.6), round(3.2, 2, { y: 2.6 })],
  windmill: [round(4.4, 7.5)],
} as const satisfies Record<string, readonly Piece[]>;

export type PropKind = keyof typeof PROP_PIECES;
