// The solid shape of a level: its edges, its ground and everything that stands on it.
import { clamp, cos, hypot, indexAt, lerp, sin } from './maths.ts';
import type { Vec3 } from './vector.ts';

/** An upright solid. `x`, `y` and `z` are the middle of its base. A ramp rises along its own +z. */
export interface Solid extends Vec3 {
  form: 'box' | 'cylinder' | 'ramp';
  /** A cylinder's diameter. */
  width: number;
  height: number;
  depth: number;
  yaw: number;
}

/** Heights at the corners of square cells, row by row from the level's -x, -z corner. */
export interface Terrain {
  cellSize: number;
  columns: number;
  heights: readonly number[];
}

/** A level is centred on the origin. Without terrain its ground is flat, at 0. */
export interface Layout {
  width: number;
  depth: number;
  solids: readonly Solid[];
  terrain?: Terrain;
}

export interface PlacedSolid extends Solid {
  sin: number;
  cos: number;
  /** It reaches less far than this from its middle, along the level's axes. */
  boundX: number;
  boundZ: number;
}

export interface World extends Layout {
  columns: number;
  rows: number;
  /** For each cell of the floor plan, the solids within NEAR of it. */
  cells: readonly (readonly PlacedSolid[])[];
  /** For each cell, a height that its ground stays under. */
  peaks: Float64Array;
}

const CELL = 2;

/** `solidsNear` finds every solid within this many metres. */
export const NEAR = 1.25;

/** Bounds are this much too wide, so that rounding never leaves a part of a solid outside them. */
const BOUND_SLACK = 1e-6;

const cellAlong = (position: number, extent: number, count: number): number =>
  indexAt((position + extent / 2) / CELL, count);

function peaksOf({ terrain }: Layout, columns: number, rows: number): Float64Array {
  const peaks = new Float64Array(columns * rows).fill(BOUND_SLACK);
  if (!terrain) return peaks;
  const { cellSize, heights } = terrain;
  /** The first and last corner of the terrain that bear on a cell. The last cell has all that lie beyond it. */
  const cornersOf = (cell: number, cells: number, corners: number): [number, number] => [
    Math.min(Math.floor((cell * CELL) / cellSize), corners - 1),
    cell === cells - 1 ? corners - 1 : Math.min(Math.ceil(((cell + 1) * CELL) / cellSize), corners - 1),
  ];
  return peaks.map((_, cell) => {
    const [left, right] = cornersOf(cell % columns, columns, terrain.columns);
    const [near, far] = cornersOf(Math.floor(cell / columns), rows, heights.length / terrain.columns);
    let peak = Number.NEGATIVE_INFINITY;
    for (let row = near; row <= far; row++)
      for (let column = left; column <= right; column++)
        peak = Math.max(peak, heights[row * terrain.columns + column]!);
    return peak + BOUND_SLACK;
  });
}

export function buildWorld(layout: Layout): World {
  const { width, depth } = layout;
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(depth / CELL);
  const cells = Array.from({ length: columns * rows }, (): PlacedSolid[] => []);
  for (const { form, x, y, z, yaw, ...size } of layout.solids) {
    const halfX = (Math.abs(cos(yaw)) * size.width + Math.abs(sin(yaw)) * size.depth) / 2;
    const halfZ = (Math.abs(sin(yaw)) * size.width + Math.abs(cos(yaw)) * size.depth) / 2;
    // One literal gives every solid the same fast layout in V8, which a spread does not.
    const placed: PlacedSolid = {
      form,
      x,
      y,
      z,
      yaw,
      width: size.width,
      height: size.height,
      depth: size.depth,
      sin: sin(yaw),
      cos: cos(yaw),
      boundX: (form === 'cylinder' ? size.width / 2 : halfX) + BOUND_SLACK,
      boundZ: (form === 'cylinder' ? size.width / 2 : halfZ) + BOUND_SLACK,
    };
    const reachX = halfX + NEAR;
    const reachZ = halfZ + NEAR;
    const lastRow = cellAlong(z + reachZ, depth, rows);
    const lastColumn = cellAlong(x + reachX, width, columns);
    for (let row = cellAlong(z - reachZ, depth, rows); row <= lastRow; row++) {
      for (let column = cellAlong(x - reachX, width, columns); column <= lastColumn; column++) {
        cells[row * columns + column]!.push(placed);
      }
    }
  }
  const peaks = peaksOf(layout, columns, rows);
  return { width, depth, solids: layout.solids, terrain: layout.terrain, columns, rows, cells, peaks };
}

export const cellOf = ({ width, depth, columns, rows }: World, x: number, z: number): number =>
  cellAlong(z, depth, rows) * columns + cellAlong(x, width, columns);

export const solidsNear = (world: World, x: number, z: number): readonly PlacedSolid[] =>
  world.cells[cellOf(world, x, z)]!;

export function groundAt({ terrain, width, depth }: Layout, x: number, z: number): number {
  if (!terrain) return 0;
  const { cellSize, columns, heights } = terrain;
  const rows = (heights.length / columns) | 0;
  const across = clamp((x + width / 2) / cellSize, 0, columns - 1);
  const down = clamp((z + depth / 2) / cellSize, 0, rows - 1);
  const column = Math.min(across | 0, columns - 2);
  const row = Math.min(down | 0, rows - 2);
  const corner = row * columns + column;
  const near = lerp(heights[corner]!, heights[corner + 1]!, across - column);
  const far = lerp(heights[corner + columns]!, heights[corner + columns + 1]!, across - column);
  return lerp(near, far, down - row);
}

/** A quick test that rules out most solids: if it passes, the gap is more than `metres`. */
export const isWideOf = (solid: PlacedSolid, x: number, z: number, metres: number): boolean =>
  Math.abs(x - solid.x) - solid.boundX > metres || Math.abs(z - solid.z) - solid.boundZ > metres;

/** How a point on the floor plan lies against a solid's outline. */
export interface Contact {
  /** Negative inside the outline. */
  gap: number;
  /** The way out, as a unit vector. */
  outX: number;
  outZ: number;
  /** The height of the solid's top at its nearest point. */
  top: number;
}

const contact: Contact = { gap: 0, outX: 0, outZ: 0, top: 0 };

/** The result is reused by the next call, since this runs millions of times in a lab run. */
export function contactWith(solid: PlacedSolid, x: number, z: number): Readonly<Contact> {
  const offsetX = x - solid.x;
  const offsetZ = z - solid.z;
  contact.top = solid.y + solid.height;
  if (solid.form === 'cylinder') {
    const apart = hypot(offsetX, offsetZ);
    contact.gap = apart - solid.width / 2;
    contact.outX = apart ? offsetX / apart : 1;
    contact.outZ = apart ? offsetZ / apart : 0;
    return contact;
  }
  const across = offsetX * solid.cos - offsetZ * solid.sin;
  const along = offsetX * solid.sin + offsetZ * solid.cos;
  const pastSide = Math.abs(across) - solid.width / 2;
  const pastEnd = Math.abs(along) - solid.depth / 2;
  const isAtCorner = pastSide > 0 && pastEnd > 0;
  contact.gap = isAtCorner ? hypot(pastSide, pastEnd) : Math.max(pastSide, pastEnd);
  const sideways = (isAtCorner ? pastSide / contact.gap : pastSide > pastEnd ? 1 : 0) * (across < 0 ? -1 : 1);
  const endways = (isAtCorner ? pastEnd / contact.gap : pastSide > pastEnd ? 0 : 1) * (along < 0 ? -1 : 1);
  contact.outX = sideways * solid.cos + endways * solid.sin;
  contact.outZ = endways * solid.cos - sideways * solid.sin;
  if (solid.form === 'ramp') contact.top = solid.y + solid.height * clamp(along / solid.depth + 0.5, 0, 1);
  return contact;
}
