// The upright surfaces that rooms end at: the level's edges, and both sides of each inner wall.
import { TAU } from '../../../../src/engine/maths.ts';
import { fits, floorUnder } from '../../../../src/engine/mover.ts';
import { ahead, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { buildWorld } from '../../../../src/engine/world.ts';
import type { Placing } from '../../../../src/kit/toon/model.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { SIDES } from '../../rules/map-file.ts';
import { roomAt, type StageMap, stageOf } from '../../rules/stage.ts';

export interface Face {
  /** An `audience` side opens onto the stands, and a `view` onto the city. */
  kind: 'wall' | 'backdrop' | 'audience' | 'view' | 'inner';
  /** The middle of its foot. */
  at: Vec3;
  /** The way that it faces, into the room. */
  yaw: number;
  length: number;
}

/** A part of a face that lies in one room. */
export interface Stretch {
  from: number;
  to: number;
  room: number;
}

const SAMPLE_METRES = 0.25;

/** Inside it, x runs along the face and +z points into the room. */
export const placingOf = ({ at, yaw }: Pick<Face, 'at' | 'yaw'>): Placing => ({
  at: [at.x, at.y, at.z],
  turn: [0, yaw, 0],
});

export const pointOn = ({ at, yaw }: Pick<Face, 'at' | 'yaw'>, x: number, y: number, out: number): Vec3 =>
  raised(ahead(ahead(at, yaw + TAU / 4, x), yaw, out), y);

/** The height of the highest deck. What is overhead hangs well above it. */
export const topOf = ({ decks }: StageMap): number => Math.max(0, ...decks.map(({ height }) => height));

export const ceilingOf = (map: StageMap): number => topOf(map) + 8.5;

function edgeFaces(map: StageMap, side: number): Face[] {
  const yaw = (-side * TAU) / 4;
  const [length, across] = side % 2 ? [map.depth, map.width] : [map.width, map.depth];
  const whole = { at: ahead({ x: 0, y: 0, z: 0 }, yaw, -across / 2), yaw, length };
  const isWatched = map.audience.includes(SIDES[side]!);
  if (map.theme === 'rooftop') return [{ ...whole, kind: isWatched ? 'audience' : 'view' }];
  if (map.theme === 'theatre' && isWatched) return [{ ...whole, kind: 'audience' }];
  if (map.theme === 'backstage' && !isWatched) return [{ ...whole, kind: 'wall' }];
  const opening = Math.min(16, length * 0.6);
  const wings = [-1, 1].map(
    (end): Face => ({
      kind: 'wall',
      at: pointOn(whole, (end * (length + opening)) / 4, 0, 0),
      yaw,
      length: (length - opening) / 2,
    }),
  );
  return [{ ...whole, kind: isWatched ? 'audience' : 'backdrop', length: opening }, ...wings];
}

export function facesOf(map: StageMap): Face[] {
  const inner = stageOf(map).walls.flatMap((wall) =>
    [-1, 1].map((side): Face => {
      const yaw = wall.yaw + (side * TAU) / 4;
      return { kind: 'inner', at: ahead(wall, yaw, wall.width / 2), yaw, length: wall.depth - 0.04 };
    }),
  );
  return [...times(4, (side) => edgeFaces(map, side)).flat(), ...inner];
}

/** By the room that it looks into, `y` above its foot. */
export function stretchesOf(map: StageMap, face: Face, y = 0): Stretch[] {
  const samples = Math.ceil(face.length / SAMPLE_METRES);
  const stretches: Stretch[] = [];
  times(samples, (_, share) => {
    const from = (share - 0.5) * face.length;
    const to = from + face.length / samples;
    const room = roomAt(map, pointOn(face, (from + to) / 2, y, 0.3));
    if (stretches.at(-1)?.room === room) stretches.at(-1)!.to = to;
    else stretches.push({ from, to, room });
  });
  return stretches;
}

/** Whether something this wide, hung here, would have nothing standing in front of it. */
export const isBare = (map: StageMap, face: Face, x: number, y: number, width: number): boolean =>
  [-0.5, 0, 0.5].every((share) =>
    fits(
      stageOf(map).scenery,
      { radius: 0.35, height: 0.9, stepHeight: 0 },
      pointOn(face, x + share * (width - 0.6), y - 0.45, 0.4),
    ),
  );

/** The height of the top floor beside a face at each of these places, not counting furniture. */
export function floorsBeside(map: StageMap, face: Face, xs: readonly number[]): number[] {
  const { decks, stairs } = stageOf(map);
  const floors = buildWorld({ width: map.width, depth: map.depth, solids: [...decks, ...stairs] });
  const probe = { radius: 0.2, height: 1, stepHeight: topOf(map) + 1 };
  return xs.map((x) => floorUnder(floors, probe, pointOn(face, x, 0, 0.2)));
}
