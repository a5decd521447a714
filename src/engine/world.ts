// The solid shape of a level: its edges, its ground and everything that stands on it.
import { clamp, cos, hypot, lerp, sin } from './maths.ts';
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
}

export interface World extends Layout {
  columns: number;
  rows: number;
  /** For each cell of the floor plan, the solids within NEAR of it. */
  cells: readonly (readonly PlacedSolid[])[];
}

const CELL = 2;

/** `solidsNear` finds every solid within this many metres. */
export const NEAR = 1.25;

const cellAlong = (position: number, extent: number, count: number): number =>
  clamp(Math.floor((position + extent / 2) / CELL), 0, count - 1);

export function buildWorld(layout: Layout): World {
  const { width, depth } = layout;
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(depth / CELL);
  const cells = Array.from({ length: columns * rows }, (): PlacedSolid[] => []);
  for (const { form, x, y, z, yaw, ...size } of layout.solids) {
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
    };
    const reachX = (Math.abs(placed.cos) * size.width + Math.abs(placed.sin) * size.depth) / 2 + NEAR;
    const reachZ = (Math.abs(placed.sin) * size.width + Math.abs(placed.cos) * size.depth) / 2 + NEAR;
    const lastRow = cellAlong(z + reachZ, depth, rows);
    const lastColumn = cellAlong(x + reachX, width, columns);
    for (let row = cellAlong(z - reachZ, depth, rows); row <= lastRow; row++) {
      for (let column = cellAlong(x - reachX, width, columns); column <= lastColumn; column++) {
        cells[row * columns + column]!.push(placed);
      }
    }
  }
  return { width, depth, solids: layout.solids, terrain: layout.terrain, columns, rows, cells };
}

export const solidsNear = (world: World, x: number, z: number): readonly PlacedSolid[] =>
  world.cells[cellAlong(z, world.depth, world.rows) * world.columns + cellAlong(x, world.width, world.columns)]!;

export function groundAt({ terrain, width, depth }: Layout, x: number, z: number): number {
  if (!terrain) return 0;
  const { cellSize, columns, heights } = terrain;
  const rows = heights.length / columns;
  const across = clamp((x + width / 2) / cellSize, 0, columns - 1);
  const down = clamp((z + depth / 2) / cellSize, 0, rows - 1);
  const column = Math.min(Math.floor(across), columns - 2);
  const row = Math.min(Math.floor(down), rows - 2);
  const corner = row * columns + column;
  const near = lerp(heights[corner]!, heights[corner + 1]!, across - column);
  const far = lerp(heights[corner + columns]!, heights[corner + columns + 1]!, across - column);
  return lerp(near, far, down - row);
}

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
