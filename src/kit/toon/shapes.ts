// The primitives that models are made of, as bare arrays. Those that recur are made once.
import { BoxGeometry, BufferAttribute, BufferGeometry, CatmullRomCurve3, SplineCurve, Vector2, Vector3 } from 'three';
import { TAU } from '../../engine/maths.ts';

export type Triple = readonly [x: number, y: number, z: number];
export type Profile = readonly (readonly [radius: number, height: number])[];

type Rings = readonly (readonly Triple[])[];

/** The radius of a ring that stands for a point. At 0 it would have no normals. */
const TIP_METRES = 1e-5;

export interface Shape {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  /** The way each vertex moves to make the outline. Faces that meet at a corner agree on it, so that it never splits. */
  swell: ArrayLike<number>;
  /** Flat faces meet at its edges, where the outline must reach further. */
  hasCorners: boolean;
  indices: ArrayLike<number>;
  /** Present if its vertices are rings of this many, so that a coarser mesh can skip some. */
  sides?: number | undefined;
  /** A plainer shape that may stand in for it, and how far the two are apart. */
  plain?: { shape: Shape; metres: number };
  /** Where each vertex lies in a gradient, from 0 to 1. Without these it goes by height. */
  shades?: ArrayLike<number>;
  bottom: number;
  top: number;
}

/** Ripples round a lathed shape: skirts, pines, lampshades. */
export interface Pleats {
  count: number;
  /** How far its edge rises and falls. */
  hem: number;
}

export const times = <Item>(count: number, make: (index: number, share: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index, index / count));

function weldedNormals({ attributes }: BufferGeometry): number[] {
  const point = new Vector3();
  const sums = new Map<string, Vector3>();
  const byVertex = times(attributes.position!.count, (index) => {
    const key = point.fromBufferAttribute(attributes.position!, index).multiplyScalar(1e4).round().toArray().join();
    if (!sums.has(key)) sums.set(key, new Vector3());
    return sums.get(key)!.add(point.fromBufferAttribute(attributes.normal!, index));
  });
  return byVertex.flatMap((sum) => sum.normalize().toArray());
}

export function shapeOf(geometry: BufferGeometry, hasCorners = false): Shape {
  const { position, normal } = geometry.attributes;
  geometry.computeBoundingBox();
  return {
    positions: position!.array,
    normals: normal!.array,
    swell: hasCorners ? weldedNormals(geometry) : normal!.array,
    hasCorners,
    indices: geometry.index?.array ?? times(position!.count, (index) => index),
    bottom: geometry.boundingBox!.min.y,
    top: geometry.boundingBox!.max.y,
  };
}

const made = new Map<string, Shape>();

function once(key: string, make: () => Shape): Shape {
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}

const attributeOf = (rings: Rings): BufferAttribute => new BufferAttribute(new Float32Array(rings.flat(2)), 3);

/** A skin over rings of points, each running anticlockwise as seen from the next. It is smooth, unless given normals. */
export function skin(rings: Rings, normals?: Rings, hasCorners = false): Shape {
  const sides = rings[0]!.length;
  const indices: number[] = [];
  for (let here = 0; here < (rings.length - 1) * sides; here++) {
    const next = here - (here % sides) + ((here + 1) % sides);
    indices.push(here, next, next + sides, here, next + sides, here + sides);
  }
  const geometry = new BufferGeometry().setIndex(indices).setAttribute('position', attributeOf(rings));
  if (normals) geometry.setAttribute('normal', attributeOf(normals)).normalizeNormals();
  else geometry.computeVertexNormals();
  const shape = { ...shapeOf(geometry, hasCorners), sides };
  return normals ? shape : { ...shape, swell: gatheredAtTips(shape, sides) };
}

/** Where the first or last ring is a point, the outline comes to a point too, which halves its triangles there. */
function gatheredAtTips({ positions, normals }: Shape, sides: number): Float32Array {
  const swell = Float32Array.from(normals);
  const [point, sum] = [new Vector3(), new Vector3()];
  for (const first of [0, swell.length - sides * 3]) {
    if (sum.fromArray(positions, first).distanceTo(point.fromArray(positions, first + 3)) > TIP_METRES * 2) continue;
    sum.set(0, 0, 0);
    for (let side = 0; side < sides; side++) sum.add(point.fromArray(normals, first + side * 3));
    for (let side = 0; side < sides; side++) sum.normalize().toArray(swell, first + side * 3);
  }
  return swell;
}

/** Round the upright, starting from +z. */
const circle = (radius: number, y: number, sides: number, start = 0): Triple[] =>
  times(sides, (_, share) => [Math.sin(start + share * TAU) * radius, y, Math.cos(start + share * TAU) * radius]);

/** Of radius 1. */
export const sphere = (sides: number, bands = Math.ceil(sides * 0.6)): Shape =>
  once(`sphere ${sides} ${bands}`, () => {
    const rings = times(bands + 1, (band) =>
      circle(Math.sin((band / bands) * Math.PI), -Math.cos((band / bands) * Math.PI), sides, -TAU / 4),
    );
    return skin(rings, rings);
  });

export const cube = (): Shape => once('cube', () => shapeOf(new BoxGeometry(), true));

/** Of height 1. */
export const cylinder = (bottom: number, top: number, sides: number): Shape =>
  once(`cylinder ${bottom} ${top} ${sides}`, () => {
    const rings = [0, bottom, bottom, top, top, 0].map((radius, ring) => circle(radius, ring < 3 ? -0.5 : 0.5, sides));
    const [down, out, up] = [circle(0, -1, sides), circle(1, bottom - top, sides), circle(0, 1, sides)];
    return skin(rings, [down, down, out, out, up, up], true);
  });

export const torus = (radius: number, thickness: number, arc: number, sides: number): Shape =>
  once(`torus ${radius} ${thickness} ${arc} ${sides}`, () => {
    const rings = (middle: number, tube: number): Rings =>
      times(sides + 1, (step) =>
        circle(tube, (step / sides) * arc, 5, TAU / 4).map(([out, angle, z]) => [
          Math.cos(angle) * (middle + out),
          Math.sin(angle) * (middle + out),
          z,
        ]),
      );
    return skin(rings(radius, thickness), rings(0, 1));
  });

/** The corners run anticlockwise round the origin, as seen from +z. */
export function prism(corners: readonly (readonly [x: number, y: number])[], back: number, front: number): Shape {
  const ring = (reach: number, z: number): Triple[] => corners.map(([x, y]) => [x * reach, y * reach, z]);
  return faceted(skin([ring(0, back), ring(1, back), ring(1, front), ring(0, front)]));
}

/** Of radius 1, facing +z. */
export function star(): Shape {
  const corner = (index: number, share: number): [number, number] => {
    const reach = index % 2 ? 0.5 : 1;
    return [-Math.sin(share * TAU) * reach, Math.cos(share * TAU) * reach];
  };
  return once('star', () => prism(times(10, corner), 0, 0.25));
}

/** The same shape with flat faces: rocks, ice, peaks. */
export function faceted({ positions, indices }: Shape): Shape {
  const smooth = new BufferGeometry().setIndex(Array.from(indices));
  const geometry = smooth.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3)).toNonIndexed();
  geometry.computeVertexNormals();
  return shapeOf(geometry, true);
}

/** Each edge is rounded in this many steps. With one it is only cut off, and shaded as if round. */
export const roundedBox = (size: Triple, round: number, steps: number): Shape =>
  once(`box ${size} ${round} ${steps}`, () => {
    const radius = Math.min(round, ...size.map((side) => side / 2));
    const [x, y, z] = size.map((side) => side / 2 - radius) as [number, number, number];
    // The quarters of a ball, moved apart by `spread`.
    const rings = (reach: number, spread: number): Triple[][] =>
      [-1, 1].flatMap((up) =>
        times(steps + 1, (band) => {
          const latitude = (band / steps + Math.min(up, 0)) * (TAU / 4);
          return [0, 1, 2, 3].flatMap((corner) =>
            times(steps + 1, (step): Triple => {
              const angle = (corner + step / steps) * (TAU / 4);
              return [
                Math.sin(angle) * Math.cos(latitude) * reach + (corner < 2 ? x : -x) * spread,
                Math.sin(latitude) * reach + up * y * spread,
                Math.cos(angle) * Math.cos(latitude) * reach + (corner % 3 ? -z : z) * spread,
              ];
            }),
          );
        }),
      );
    const shape = skin(rings(radius, 1), rings(1, 0));
    const [quarter, top] = [steps + 1, shape.positions.length / 3 - shape.sides!];
    const lids = [
      ...[0, 2, 1, 0, 3, 2].map((corner) => corner * quarter),
      ...[0, 1, 2, 0, 2, 3].map((corner) => top + corner * quarter),
    ];
    const plain = { shape: shapeOf(new BoxGeometry(...size), true), metres: radius * 0.5 };
    return { ...shape, indices: [...Array.from(shape.indices), ...lids], sides: undefined, plain };
  });

/** Spins a profile, given from bottom to top. */
export function lathe(profile: Profile, sides: number, pleats?: Pleats): Shape {
  const widest = Math.max(...profile.map(([radius]) => radius));
  return skin(
    profile.map(([radius, height]) =>
      times(sides, (_, share): Triple => {
        const angle = share * TAU;
        const wave = pleats ? Math.cos(angle * pleats.count) * (radius / widest) ** 2 : 0;
        const reach = Math.max(TIP_METRES, radius * (1 + wave * 0.07));
        return [Math.sin(angle) * reach, height - wave * (pleats?.hem ?? 0), Math.cos(angle) * reach];
      }),
    ),
  );
}

/** A tapering tube with round ends, through points: limbs, hair, horns, twigs, scarves. */
export function noodle(points: readonly Triple[], radii: readonly number[], steps: number, sides: number): Shape {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  curve.arcLengthDivisions = 24;
  const taper = new SplineCurve(radii.map((radius) => new Vector2(radius, 0)));
  const { tangents, normals, binormals } = curve.computeFrenetFrames(steps);
  const point = new Vector3();
  const ring = (step: number, latitude = 0): Triple[] => {
    const radius = Math.max(0.004, taper.getPoint(step / steps).x);
    const centre = curve.getPointAt(step / steps).addScaledVector(tangents[step]!, Math.sin(latitude) * radius);
    const reach = Math.max(TIP_METRES, Math.cos(latitude) * radius);
    return times(sides, (_, share) =>
      point
        .copy(centre)
        .addScaledVector(normals[step]!, Math.cos(share * TAU) * reach)
        .addScaledVector(binormals[step]!, Math.sin(share * TAU) * reach)
        .toArray(),
    );
  };
  const cap = (radius: number): number[] => (radius > 0.06 ? [0.8, TAU / 4] : radius > 0 ? [TAU / 4] : []);
  return skin([
    ...cap(radii[0]!)
      .reverse()
      .map((latitude) => ring(0, -latitude)),
    ...times(steps + 1, (step) => ring(step)),
    ...cap(radii.at(-1)!).map((latitude) => ring(steps, latitude)),
  ]);
}
