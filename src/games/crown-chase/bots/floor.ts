// What every bot knows of a stage before the match: the ways across it, and the open places to run to.
import { hypot } from '../../../sim/maths.ts';
import { Paths } from '../../../sim/paths.ts';
import { flatDistance, type Spot, type Vec3 } from '../../../sim/vector.ts';
import { buildWalkGraph, CELL_METRES, cellAt, type Footing, footingAt, middleOf } from '../../../sim/walks.ts';
import { BUILD, type StageMap, stageOf, startingPlaces } from '../rules/stage.ts';

/** An open place that a holder may run to. */
export interface Haven extends Vec3 {
  footing: number;
  /** The share of the floor around it that is on the stage: 1 in the middle, and about a third in a corner. */
  freedom: number;
}

export interface Floor {
  paths: Paths;
  havens: readonly Haven[];
}

const HAVEN_SPACING_METRES = 2.5;
const FREEDOM_METRES = 5;

/** The footing under a point at about its height, if the point is not inside furniture. */
export function footingUnder({ paths: { graph } }: Floor, x: number, y: number, z: number): Footing | undefined {
  const cell = cellAt(graph, x, z);
  for (let index = graph.firstInCell[cell]!; index < graph.firstInCell[cell + 1]!; index++) {
    const footing = graph.footings[index]!;
    const isHere = Math.abs(footing.x - x) < CELL_METRES && Math.abs(footing.z - z) < CELL_METRES;
    if (isHere && Math.abs(footing.y - y) <= BUILD.stepHeight) return footing;
  }
  return undefined;
}

/** Where someone will be in `seconds` if she keeps her course, stopping short of whatever is in the way. */
export function runOn(floor: Floor, runner: Vec3 & { vx: number; vz: number }, seconds: number): Vec3 {
  const { y, vx, vz } = runner;
  const steps = Math.ceil((hypot(vx, vz) * seconds) / CELL_METRES);
  let { x, z } = runner;
  for (let step = 0; step < steps; step++) {
    const nextX = x + (vx * seconds) / steps;
    const nextZ = z + (vz * seconds) / steps;
    if (!footingUnder(floor, nextX, y, nextZ)) break;
    x = nextX;
    z = nextZ;
  }
  return { x, y, z };
}

function freedomAt({ width, depth }: StageMap, { x, z }: Spot): number {
  const share = (at: number, extent: number): number =>
    0.5 + Math.min(0.5, (extent / 2 - Math.abs(at)) / FREEDOM_METRES / 2);
  return share(x, width) * share(z, depth);
}

/** In each square of the stage, the footing with room that is nearest its middle and can be reached. */
function havensOf(map: StageMap, paths: Paths): Haven[] {
  const { graph } = paths;
  const start = footingAt(graph, startingPlaces(map, 2)[0]!);
  const squareOf = (metres: number): number => Math.round(metres / HAVEN_SPACING_METRES) * HAVEN_SPACING_METRES;
  const best = new Map<string, { offset: number; haven: Haven }>();
  for (const [footing, { x, y, z, cell, isRoomy }] of graph.footings.entries()) {
    // The top of a table leads down to the floor, but nothing leads up to it.
    const isFloor = y <= graph.footings[start]!.y + BUILD.stepHeight && Number.isFinite(paths.metres(footing, start));
    if (!isRoomy || !isFloor) continue;
    const square = { x: squareOf(x), z: squareOf(z) };
    const key = `${square.x} ${square.z}`;
    const offset = flatDistance(middleOf(graph, cell), square);
    if (offset >= (best.get(key)?.offset ?? HAVEN_SPACING_METRES)) continue;
    best.set(key, { offset, haven: { x, y, z, footing, freedom: freedomAt(map, { x, z }) } });
  }
  return [...best.values()].map(({ haven }) => haven);
}

const floors = new WeakMap<StageMap, Floor>();

export function floorOf(map: StageMap): Floor {
  let floor = floors.get(map);
  if (!floor) {
    const paths = new Paths(buildWalkGraph(stageOf(map).world, BUILD));
    floor = { paths, havens: havensOf(map, paths) };
    floors.set(map, floor);
  }
  return floor;
}
