// The three shapes of obstacle, and the distance from a point to each.
import { clamp, hypot } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';

/** Axis-aligned, and placed by its centre. */
export interface Box extends Spot {
  width: number;
  depth: number;
}

export type Solid =
  | { form: 'box'; box: Box }
  | { form: 'stripe'; from: Spot; to: Spot; radius: number }
  | { form: 'ring'; middle: Spot; radius: number; thickness: number; gap: Spot; gapWidth: number };

export function boundsOf(solid: Solid): Box {
  if (solid.form === 'box') return solid.box;
  if (solid.form === 'ring') {
    const span = solid.radius * 2 + solid.thickness;
    return { x: solid.middle.x, z: solid.middle.z, width: span, depth: span };
  }
  const { from, to, radius } = solid;
  return {
    x: (from.x + to.x) / 2,
    z: (from.z + to.z) / 2,
    width: Math.abs(from.x - to.x) + radius * 2,
    depth: Math.abs(from.z - to.z) + radius * 2,
  };
}

/** Negative inside it. */
export function metresFrom(solid: Solid, x: number, z: number): number {
  if (solid.form === 'box') {
    const dx = Math.abs(x - solid.box.x) - solid.box.width / 2;
    const dz = Math.abs(z - solid.box.z) - solid.box.depth / 2;
    return hypot(Math.max(dx, 0), Math.max(dz, 0)) + Math.min(Math.max(dx, dz), 0);
  }
  if (solid.form === 'ring') {
    const fromWall = Math.abs(hypot(x - solid.middle.x, z - solid.middle.z) - solid.radius);
    const intoGap = Math.max(0, (solid.gapWidth + solid.thickness) / 2 - hypot(x - solid.gap.x, z - solid.gap.z));
    return hypot(fromWall, intoGap) - solid.thickness / 2;
  }
  const { from, to, radius } = solid;
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const along = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
  return hypot(x - from.x - dx * along, z - from.z - dz * along) - radius;
}

/** How far a ray runs before it hits one of the boxes, up to `max`. `way` is a unit vector. */
export function metresUntil(boxes: readonly Box[], from: Spot, way: Spot, max: number): number {
  const { x: fromX, z: fromZ } = from;
  const perX = 1 / (way.x || 1e-9);
  const perZ = 1 / (way.z || 1e-9);
  let nearest = max;
  for (const { x, z, width, depth } of boxes) {
    const middleX = (x - fromX) * perX;
    const middleZ = (z - fromZ) * perZ;
    const halfX = (width / 2) * Math.abs(perX);
    const halfZ = (depth / 2) * Math.abs(perZ);
    const enters = Math.max(middleX - halfX, middleZ - halfZ, 0);
    if (enters <= Math.min(middleX + halfX, middleZ + halfZ)) nearest = Math.min(nearest, enters);
  }
  return nearest;
}
