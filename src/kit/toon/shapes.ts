// The primitives that models are made of, as bare arrays. Those that recur are made once.
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  CylinderGeometry,
  ExtrudeGeometry,
  Shape as Polygon,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { TAU } from '../../engine/maths.ts';

export type Triple = readonly [x: number, y: number, z: number];
export type Profile = readonly (readonly [radius: number, height: number])[];

export interface Shape {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  /** The way each vertex moves to make the outline. Faces that meet at a corner agree on it, so that it never splits. */
  swell: ArrayLike<number>;
  indices: ArrayLike<number>;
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
    indices: geometry.index?.array ?? times(position!.count, (index) => index),
    bottom: geometry.boundingBox!.min.y,
    top: geometry.boundingBox!.max.y,
  };
}

const made = new Map<string, Shape>();

function once(key: string, make: () => BufferGeometry, hasCorners = false): Shape {
  if (!made.has(key)) made.set(key, shapeOf(make(), hasCorners));
  return made.get(key)!;
}

/** Of radius 1. */
export const sphere = (sides: number): Shape =>
  once(`sphere ${sides}`, () => new SphereGeometry(1, sides, Math.ceil(sides * 0.6)));

export const cube = (): Shape => once('cube', () => new BoxGeometry(), true);

export const roundedBox = (size: Triple, round: number): Shape =>
  once(`box ${size} ${round}`, () => new RoundedBoxGeometry(...size, 1, round));

/** Of height 1. */
export const cylinder = (bottom: number, top: number, sides: number): Shape =>
  once(`cylinder ${bottom} ${top} ${sides}`, () => new CylinderGeometry(top, bottom, 1, sides), true);

export const torus = (radius: number, thickness: number, arc: number, sides: number): Shape =>
  once(`torus ${radius} ${thickness} ${arc} ${sides}`, () => new TorusGeometry(radius, thickness, 5, sides, arc));

/** Of radius 1, facing +z. */
export function star(): Shape {
  const corner = (index: number, share: number): Vector2 =>
    new Vector2(Math.sin(share * TAU), Math.cos(share * TAU)).multiplyScalar(index % 2 ? 0.5 : 1);
  const options = { depth: 0.25, bevelEnabled: false };
  return once('star', () => new ExtrudeGeometry(new Polygon(times(10, corner)), options), true);
}

/** The same shape with flat faces: rocks, ice, peaks. */
export function faceted({ positions, indices }: Shape): Shape {
  const smooth = new BufferGeometry().setIndex(Array.from(indices));
  const geometry = smooth.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3)).toNonIndexed();
  geometry.computeVertexNormals();
  return shapeOf(geometry, true);
}

/** A smooth skin over rings of points, each running anticlockwise as seen from the next. */
export function skin(rings: readonly (readonly Triple[])[]): Shape {
  const sides = rings[0]!.length;
  const indices: number[] = [];
  for (let here = 0; here < (rings.length - 1) * sides; here++) {
    const next = here - (here % sides) + ((here + 1) % sides);
    indices.push(here, next, next + sides, here, next + sides, here + sides);
  }
  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(rings.flat(2)), 3));
  geometry.computeVertexNormals();
  return shapeOf(geometry);
}

/** A box with its edges cut off and shaded as if round, for a tenth of the vertices of a rounded one. */
export function bevelledBox([width, height, depth]: Triple, bevel: number): Shape {
  const [x, y, z] = [width / 2 - bevel, height / 2 - bevel, depth / 2 - bevel];
  const corners = [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ] as const;
  const normals: number[] = [];
  // Each vertex has the normal of the one large face that it lies on, so that those stay flat.
  const ring = (up: number, isLid: boolean): Triple[] =>
    corners.flatMap(([right, front]) => {
      const pair: Triple[] = [
        [0, 0, front],
        [right, 0, 0],
      ];
      return (right === front ? pair : pair.reverse()).map((side): Triple => {
        const out: Triple = isLid ? [0, up, 0] : side;
        normals.push(...out);
        return [right * x + out[0] * bevel, up * y + out[1] * bevel, front * z + out[2] * bevel];
      });
    });
  const shape = skin([ring(-1, true), ring(-1, false), ring(1, false), ring(1, true)]);
  const lids = [0, 4, 2, 0, 6, 4, 24, 26, 28, 24, 28, 30];
  return { ...shape, normals, swell: normals, indices: [...Array.from(shape.indices), ...lids] };
}

/** Spins a profile, given from bottom to top. */
export function lathe(profile: Profile, sides: number, pleats?: Pleats): Shape {
  const widest = Math.max(...profile.map(([radius]) => radius));
  return skin(
    profile.map(([radius, height]) =>
      times(sides, (_, share): Triple => {
        const angle = share * TAU;
        const wave = pleats ? Math.cos(angle * pleats.count) * (radius / widest) ** 2 : 0;
        const reach = Math.max(0.001, radius * (1 + wave * 0.07));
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
    const reach = Math.cos(latitude) * radius;
    return times(sides, (_, share) =>
      point
        .copy(centre)
        .addScaledVector(normals[step]!, Math.cos(share * TAU) * reach)
        .addScaledVector(binormals[step]!, Math.sin(share * TAU) * reach)
        .toArray(),
    );
  };
  const cap = (radius: number): number[] => (radius > 0.06 ? [0.8, 1.56] : radius > 0 ? [1.56] : []);
  return skin([
    ...cap(radii[0]!)
      .reverse()
      .map((latitude) => ring(0, -latitude)),
    ...times(steps + 1, (step) => ring(step)),
    ...cap(radii.at(-1)!).map((latitude) => ring(steps, latitude)),
  ]);
}
