// The terrain: hills of snow, levelled round ice and water, and dug out under the water.
import { clamp, hypot } from '../../../src/engine/maths.ts';
import type { Terrain } from '../../../src/engine/world.ts';
import type { Hill, Patch } from './map-file.ts';

export type Surface = 'snow' | Patch['kind'];

/** Ice and the banks of water are at height 0. */
export const WATER_LEVEL = -0.1;
const BED_LEVEL = -0.55;
const BANK_METRES = 1;

/** Hills sink to nothing over this distance from ice or water. */
const SHORE_METRES = 6;

const ease = (amount: number): number => {
  const part = clamp(amount, 0, 1);
  return part * part * (3 - 2 * part);
};

/** Negative inside the patch. */
export function metresOutside(patch: Patch, x: number, z: number): number {
  const alongX = (patch.to?.x ?? patch.x) - patch.x;
  const alongZ = (patch.to?.z ?? patch.z) - patch.z;
  const square = alongX * alongX + alongZ * alongZ;
  const part = square ? clamp(((x - patch.x) * alongX + (z - patch.z) * alongZ) / square, 0, 1) : 0;
  return hypot(x - patch.x - alongX * part, z - patch.z - alongZ * part) - patch.radius;
}

const isWideOf = (at: number, from: number, to: number, radius: number): boolean =>
  (at - from > radius && at - to > radius) || (from - at > radius && to - at > radius);

export function surfaceAt(patches: readonly Patch[], x: number, z: number): Surface {
  for (let index = patches.length - 1; index >= 0; index--) {
    const patch = patches[index]!;
    const end = patch.to ?? patch;
    if (isWideOf(x, patch.x, end.x, patch.radius) || isWideOf(z, patch.z, end.z, patch.radius)) continue;
    if (metresOutside(patch, x, z) < 0) return patch.kind;
  }
  return 'snow';
}

/** Just over half the diagonal of a cell. */
const CORNER_METRES = 0.71;

/** By cell of one metre, row by row: its surface, or undefined if the edge of a patch may cross it. */
export function surfacesOf(width: number, depth: number, patches: readonly Patch[]): (Surface | undefined)[] {
  return Array.from({ length: width * depth }, (_, cell) => {
    const x = (cell % width) + 0.5 - width / 2;
    const z = Math.floor(cell / width) + 0.5 - depth / 2;
    const top = patches.findLast((patch) => metresOutside(patch, x, z) < CORNER_METRES);
    return !top ? 'snow' : metresOutside(top, x, z) < -CORNER_METRES ? top.kind : undefined;
  });
}

function heightAt(hills: readonly Hill[], patches: readonly Patch[], x: number, z: number): number {
  let height = 0;
  let depth = 0;
  let shore = 1;
  for (const hill of hills) height += hill.height * ease(1 - hypot(x - hill.x, z - hill.z) / hill.radius);
  for (const patch of patches) {
    const outside = metresOutside(patch, x, z);
    if (patch.kind !== 'stone') shore = Math.min(shore, ease(outside / SHORE_METRES));
    if (patch.kind === 'water') depth = Math.max(depth, ease(-outside / BANK_METRES));
    else depth = Math.min(depth, ease(outside / BANK_METRES));
  }
  return height * shore + depth * BED_LEVEL;
}

/** In cells of one metre. */
export function terrainOf(width: number, depth: number, hills: readonly Hill[], patches: readonly Patch[]): Terrain {
  const columns = width + 1;
  const heights = Array.from({ length: columns * (depth + 1) }, (_, corner) =>
    heightAt(hills, patches, (corner % columns) - width / 2, Math.floor(corner / columns) - depth / 2),
  );
  return { cellSize: 1, columns, heights };
}
