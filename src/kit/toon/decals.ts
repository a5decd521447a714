// Decals: lays flat pictures on the surfaces of a world with level ground. They tilt up ramps and are clipped at edges.
// A picture that spans several surfaces is drawn once on each.
import { floorUnder } from '../../engine/mover.ts';
import type { Vec3 } from '../../engine/vector.ts';
import { contactWith, NEAR, type PlacedSolid, solidsNear, type World } from '../../engine/world.ts';

/** The values of the two attributes in BED_ATTRIBUTES: a middle and half sizes, then yaw, slope, height and roundness. */
export type DecalSurface = readonly number[];

export const SURFACE_ATTRIBUTES = ['bed', 'lie'];

/** Level, endless and at a height of 0. */
export const NO_SURFACE: DecalSurface = [0, 0, 1e6, 1e6, 0, 0, 0, 0];

export const BED_VERTEX = `
  attribute vec4 bed, lie; varying vec3 vBed;
  float bedHeight(vec2 point) {
    vec2 own = mat2(cos(lie.x), sin(lie.x), -sin(lie.x), cos(lie.x)) * (point - bed.xy);
    vBed = vec3(own / bed.zw, lie.w);
    return lie.z + own.y * lie.y;
  }`;

export const BED_FRAGMENT = `
  varying vec3 vBed;
  bool isOffBed() { return (vBed.z > 0.5 ? length(vBed.xy) : max(abs(vBed.x), abs(vBed.y))) > 1.0; }`;

/** Anything higher than this over a surface is in the air. */
const LYING_METRES = 0.16;
const PROBE = { radius: 0.5, height: 0, stepHeight: 0.03 };

function bedOf({ form, x, y, z, yaw, width, height, depth }: PlacedSolid): DecalSurface {
  const rise = form === 'ramp' ? height : 0;
  return [x, z, width / 2, depth / 2, yaw, rise / depth, y + height - rise / 2, form === 'cylinder' ? 1 : 0];
}

/** The surfaces that a decal at this point lies on, and its height above them. In the air it has none. */
export function surfacesUnder(world: World, at: Vec3, radius: number): { beds: DecalSurface[]; lift: number } {
  const floor = floorUnder(world, PROBE, at);
  const lift = at.y - floor;
  if (lift > LYING_METRES) return { beds: [], lift };
  const beds: DecalSurface[] =
    floor < LYING_METRES + radius / 4 ? [[0, 0, world.width / 2, world.depth / 2, 0, 0, 0, 0]] : [];
  const near =
    radius > NEAR
      ? [-radius, 0, radius].flatMap((x) => [-radius, 0, radius].flatMap((z) => solidsNear(world, at.x + x, at.z + z)))
      : solidsNear(world, at.x, at.z);
  for (const solid of new Set(near)) {
    const { gap, top } = contactWith(solid, at.x, at.z);
    const isLevel = Math.abs(top - floor) < LYING_METRES + Math.min(radius, 1) / 4;
    if (gap < radius && isLevel) beds.push(bedOf(solid));
  }
  return { beds, lift: Math.max(lift, 0.01) };
}
