// What a straight line runs into: for lines of sight, swipes, cameras and anything thrown.
import { hypot, lerp } from './maths.ts';
import type { Vec3 } from './vector.ts';
import { cellOf, groundAt, type PlacedSolid, type World } from './world.ts';

/** The part of the line, from 0 to 1, that is still inside the solid being tested. */
const span = { from: 0, to: 1 };

/** Keeps the part of the line where `start + along * change` is at most `limit`. */
function clip(start: number, change: number, limit: number): void {
  if (change > 0) span.to = Math.min(span.to, (limit - start) / change);
  else if (change < 0) span.from = Math.max(span.from, (limit - start) / change);
  else if (start > limit) span.to = -1;
}

function clipToCircle(x: number, z: number, byX: number, byZ: number, radius: number): void {
  const square = byX * byX + byZ * byZ;
  const half = x * byX + z * byZ;
  const outside = x * x + z * z - radius * radius;
  const discriminant = half * half - square * outside;
  if (square === 0 ? outside > 0 : discriminant < 0) span.to = -1;
  else if (square > 0) {
    span.from = Math.max(span.from, (-half - Math.sqrt(discriminant)) / square);
    span.to = Math.min(span.to, (-half + Math.sqrt(discriminant)) / square);
  }
}

function entryInto(solid: PlacedSolid, from: Vec3, to: Vec3): number {
  const x = from.x - solid.x;
  const y = from.y - solid.y;
  const z = from.z - solid.z;
  const byX = to.x - from.x;
  const byY = to.y - from.y;
  const byZ = to.z - from.z;
  span.from = 0;
  span.to = 1;
  clip(-y, -byY, 0);
  clip(y, byY, solid.height);
  if (solid.form === 'cylinder') clipToCircle(x, z, byX, byZ, solid.width / 2);
  else {
    const across = x * solid.cos - z * solid.sin;
    const byAcross = byX * solid.cos - byZ * solid.sin;
    const along = x * solid.sin + z * solid.cos;
    const byAlong = byX * solid.sin + byZ * solid.cos;
    clip(across, byAcross, solid.width / 2);
    clip(-across, -byAcross, solid.width / 2);
    clip(along, byAlong, solid.depth / 2);
    clip(-along, -byAlong, solid.depth / 2);
    const slope = solid.height / solid.depth;
    if (solid.form === 'ramp') clip(y - along * slope, byY - byAlong * slope, solid.height / 2);
  }
  return span.from <= span.to ? span.from : Number.POSITIVE_INFINITY;
}

/** How far along the line it enters an upright cylinder that stands on the origin; Infinity if it never does. */
export function entryIntoCylinder(from: Vec3, to: Vec3, radius: number, height: number): number {
  const width = radius * 2;
  return entryInto(
    {
      form: 'cylinder',
      x: 0,
      y: 0,
      z: 0,
      yaw: 0,
      width,
      height,
      depth: width,
      sin: 0,
      cos: 1,
      boundX: radius,
      boundZ: radius,
    },
    from,
    to,
  );
}

/** Where the line first enters one of these solids; Infinity if it never does. */
function entryAmong(solids: readonly PlacedSolid[], from: Vec3, to: Vec3): number {
  const halfX = (to.x - from.x) / 2;
  const halfZ = (to.z - from.z) / 2;
  let nearest = Number.POSITIVE_INFINITY;
  for (let at = 0; at < solids.length; at++) {
    const { x, z, boundX, boundZ } = solids[at]!;
    const offsetX = x - from.x - halfX;
    const offsetZ = z - from.z - halfZ;
    // Most lines miss a solid's bounds on the floor plan, which is quick to tell.
    if (Math.abs(offsetX * halfZ - offsetZ * halfX) > boundX * Math.abs(halfZ) + boundZ * Math.abs(halfX)) continue;
    if (Math.abs(offsetX) > boundX + Math.abs(halfX) || Math.abs(offsetZ) > boundZ + Math.abs(halfZ)) continue;
    nearest = Math.min(nearest, entryInto(solids[at]!, from, to));
  }
  return nearest;
}

const clearanceAt = (world: World, from: Vec3, to: Vec3, along: number): number =>
  lerp(from.y, to.y, along) - groundAt(world, lerp(from.x, to.x, along), lerp(from.z, to.z, along));

/** How far along the line, from 0 to 1, it first meets a solid or the ground; undefined if it is clear. */
export function firstHit(world: World, from: Vec3, to: Vec3): number | undefined {
  const { x, y, z } = from;
  const byX = to.x - x;
  const byY = to.y - y;
  const byZ = to.z - z;
  const samples = Math.max(1, Math.ceil(hypot(byX, byZ)));
  let nearest = Number.POSITIVE_INFINITY;
  for (let sample = 0, before = -1; sample <= samples && before < nearest; sample++) {
    const along = sample / samples;
    const cell = cellOf(world, x + byX * along, z + byZ * along);
    // Samples are at most a metre apart, and a cell lists the solids within more than that, so every other one will do.
    if (sample % 2 === 0 && world.cells[cell]!.length)
      nearest = Math.min(nearest, entryAmong(world.cells[cell]!, from, to));
    const clearance = y + byY * along > world.peaks[cell]! ? 0 : clearanceAt(world, from, to, along);
    if (clearance < 0) {
      const back = sample ? clearance / (clearance - clearanceAt(world, from, to, before)) / samples : 0;
      return Math.min(nearest, along - back);
    }
    before = along;
  }
  return nearest <= 1 ? nearest : undefined;
}
