// Decals: lays flat pictures on the surfaces of a world with level ground. They tilt up ramps and are clipped at edges.
// A picture that spans several surfaces is drawn once on each.
import { cached } from '../../engine/cached.ts';
import { floorUnder } from '../../engine/mover.ts';
import type { Vec3 } from '../../engine/vector.ts';
import { contactWith, NEAR, type PlacedSolid, solidsNear, type World } from '../../engine/world.ts';

/** The values of the two attributes in BED_ATTRIBUTES: a middle and half sizes, then yaw, slope, height and roundness. */
export type DecalSurface = Float32Array;

export const SURFACE_ATTRIBUTES = ['bed', 'lie'];

/** Level, endless and at a height of 0. */
export const NO_SURFACE: DecalSurface = Float32Array.of(0, 0, 1e6, 1e6, 0, 0, 0, 0);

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

const bedOf = cached(({ form, x, y, z, yaw, width, height, depth }: PlacedSolid): DecalSurface => {
  const rise = form === 'ramp' ? height : 0;
  return Float32Array.of(
    x,
    z,
    width / 2,
    depth / 2,
    yaw,
    rise / depth,
    y + height - rise / 2,
    form === 'cylinder' ? 1 : 0,
  );
});

const groundOf = cached(
  ({ width, depth }: World): DecalSurface => Float32Array.of(0, 0, width / 2, depth / 2, 0, 0, 0, 0),
);

/** The surfaces that a decal lies on, and its height above them. In the air it has none. */
export interface Lying {
  beds: DecalSurface[];
  lift: number;
}

interface Answer extends Lying, Vec3 {
  radius: number;
}

function search(world: World, answer: Answer): void {
  const { x, y, z, radius, beds } = answer;
  const floor = floorUnder(world, PROBE, answer);
  answer.lift = Math.max(y - floor, 0.01);
  beds.length = 0;
  if (answer.lift > LYING_METRES) return;
  if (floor < LYING_METRES + radius / 4) beds.push(groundOf(world));
  const reach = radius > NEAR ? 1 : 0;
  for (let across = -reach; across <= reach; across++) {
    for (let along = -reach; along <= reach; along++) {
      for (const solid of solidsNear(world, x + across * radius, z + along * radius)) {
        const { gap, top } = contactWith(solid, x, z);
        const isLevel = Math.abs(top - floor) < LYING_METRES + Math.min(radius, 1) / 4;
        if (gap < radius && isLevel && !beds.includes(bedOf(solid))) beds.push(bedOf(solid));
      }
    }
  }
}

const ANSWERS = 4096;
const RADIUS_STEP_METRES = 0.2;
const answersIn = cached((_: World): (Answer | undefined)[] => Array.from({ length: ANSWERS }));

/**
 * Most decals lie still, so the answers are kept in a table by place. Searching made up to a sixth of a frame's garbage.
 * The result lasts until the next call.
 */
export function surfacesUnder(world: World, { x, y, z }: Vec3, wantedRadius: number): Lying {
  const radius = Math.ceil(wantedRadius / RADIUS_STEP_METRES) * RADIUS_STEP_METRES;
  const answers = answersIn(world);
  const slot = Math.floor(x * 7919 + y * 3571 + z * 5003 + radius * 1009) & (ANSWERS - 1);
  answers[slot] ??= { x: Number.NaN, y, z, radius, beds: [], lift: 0 };
  const answer = answers[slot];
  if (answer.x === x && answer.y === y && answer.z === z && answer.radius === radius) return answer;
  answer.x = x;
  answer.y = y;
  answer.z = z;
  answer.radius = radius;
  search(world, answer);
  return answer;
}
