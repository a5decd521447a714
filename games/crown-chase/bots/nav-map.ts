// Navigation data that all bots share: the paths across a stage, and the open places to flee to.
import { hypot } from '../../../src/engine/maths.ts';
import { Paths } from '../../../src/engine/paths.ts';
import { flatDistance, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { CELL_METRES, cellAt, type Footing, footingAt, middleOf, type WalkGraph } from '../../../src/engine/walks.ts';
import { reachOf } from '../rules/reach.ts';
import { BALCONY, BUILD, type StageMap, stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';

/** An open place that a holder may run to. */
export interface Haven extends Vec3 {
  footing: number;
  /** The fraction of the surrounding area that is on the stage: 1 in the middle, and about a third in a corner. */
  freedom: number;
}

export interface NavMap {
  paths: Paths;
  havens: readonly Haven[];
  /** By cell: its footing, if it has only one and that is roomy. Most have, and need no search. */
  openFloor: readonly (Footing | undefined)[];
  /** By vanity: the footing of its mat. */
  mats: readonly number[];
}

const HAVEN_SPACING_METRES = 2.5;
const FREEDOM_METRES = 5;

function highestIn(
  { footings, firstInCell }: WalkGraph,
  cell: number,
  x: number,
  y: number,
  z: number,
): Footing | undefined {
  let best: Footing | undefined;
  for (let index = firstInCell[cell]!; index < firstInCell[cell + 1]!; index++) {
    const footing = footings[index]!;
    const isHere = Math.abs(footing.x - x) < CELL_METRES && Math.abs(footing.z - z) < CELL_METRES;
    if (isHere && footing.y <= y + BUILD.stepHeight && footing.y > (best ? best.y : -1)) best = footing;
  }
  return best;
}

function openFloorOf({ footings, firstInCell }: WalkGraph): NavMap['openFloor'] {
  return Array.from(firstInCell, (first, cell) =>
    firstInCell[cell + 1] === first + 1 && footings[first]!.isRoomy ? footings[first] : undefined,
  );
}

/** The walk graph node that someone at this point would stand on or fall to, if the point is not inside furniture. */
export function footingUnder(nav: NavMap, x: number, y: number, z: number): Footing | undefined {
  const cell = cellAt(nav.paths.graph, x, z);
  const only = nav.openFloor[cell];
  return only && only.y <= y ? only : highestIn(nav.paths.graph, cell, x, y, z);
}

/** Where someone will stand in `seconds` if she keeps her course, stopping short of whatever is in the way. */
export function runOn(nav: NavMap, runner: Vec3 & { vx: number; vz: number }, seconds: number): Vec3 {
  const { vx, vz } = runner;
  const steps = Math.ceil((hypot(vx, vz) * seconds) / CELL_METRES);
  let { x, y, z } = runner;
  for (let step = 0; step < steps; step++) {
    const nextX = x + (vx * seconds) / steps;
    const nextZ = z + (vz * seconds) / steps;
    const footing = footingUnder(nav, nextX, y, nextZ);
    if (!footing) break;
    x = nextX;
    y = footing.y;
    z = nextZ;
  }
  return { x, y, z };
}

function freedomAt({ width, depth }: StageMap, { x, z }: Spot): number {
  const share = (at: number, extent: number): number =>
    0.5 + Math.min(0.5, (extent / 2 - Math.abs(at)) / FREEDOM_METRES / 2);
  return share(x, width) * share(z, depth);
}

/** In each square of the floor and of the balconies, the roomy walk graph node nearest to its middle. */
function havensOf(map: StageMap, graph: WalkGraph): Haven[] {
  const squareOf = (metres: number): number => Math.round(metres / HAVEN_SPACING_METRES) * HAVEN_SPACING_METRES;
  const best = new Map<string, { offset: number; haven: Haven }>();
  for (const [footing, { x, y, z, cell, isRoomy }] of graph.footings.entries()) {
    if (!isRoomy) continue;
    const square = { x: squareOf(x), z: squareOf(z) };
    const key = `${square.x} ${square.z} ${y >= BALCONY.minHeight}`;
    const offset = flatDistance(middleOf(graph, cell), square);
    if (offset >= (best.get(key)?.offset ?? HAVEN_SPACING_METRES)) continue;
    best.set(key, { offset, haven: { x, y, z, footing, freedom: freedomAt(map, { x, z }) } });
  }
  return [...best.values()].map(({ haven }) => haven);
}

/** A cache by map and jump height. */
const navMaps = new WeakMap<StageMap, Map<number, NavMap>>();

/** Its `paths.waypoint(from, goal)` is the point to run straight at, on the shortest way. */
export function navMapOf({ map, tuning }: Config): NavMap {
  const known = navMaps.get(map) ?? new Map<number, NavMap>();
  navMaps.set(map, known);
  if (!known.has(tuning.jumpMetres)) {
    const { reached } = reachOf(map, tuning);
    const mats = stageOf(map).vanities.map(({ mat }) => footingAt(reached, mat));
    known.set(tuning.jumpMetres, {
      paths: new Paths(reached),
      havens: havensOf(map, reached),
      openFloor: openFloorOf(reached),
      mats,
    });
  }
  return known.get(tuning.jumpMetres)!;
}
