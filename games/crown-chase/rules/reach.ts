// Where a contestant can get to by walking, jumping and dropping, which is all that a bot knows how to do.
import { distance, type Vec3 } from '../../../src/engine/vector.ts';
import {
  buildWalkGraph,
  footingAt,
  keepOnly,
  leadingTo,
  reachableFrom,
  type WalkGraph,
} from '../../../src/engine/walks.ts';
import { BUILD, type StageMap, stageOf, startingPlaces } from './stage.ts';
import type { Tuning } from './tuning.ts';

/** A jump played in ticks peaks a little under its setting, and needs a moment up there to get over the edge. */
const JUMP_SHARE = 0.85;

/** The very rim of a table is as good as reached from this near, which is well within a swipe. */
const NEAR_METRES = 1;
const MAX_NAMED = 5;

/** Every place where a body can stand, and those of them that have a way from the start and a way back. */
export function reachOf(map: StageMap, { jumpMetres }: Tuning): { all: WalkGraph; reached: WalkGraph } {
  const all = buildWalkGraph(stageOf(map).world, BUILD, { jumpMetres: jumpMetres * JUMP_SHARE });
  const start = footingAt(all, startingPlaces(map, 2)[0]!);
  const back = leadingTo(all, start);
  return { all, reached: keepOnly(all, new Set([...reachableFrom(all, [start])].filter((at) => back.has(at)))) };
}

export function isReached(reached: WalkGraph, place: Vec3): boolean {
  const nearest = reached.footings[footingAt(reached, place)];
  return nearest !== undefined && distance(nearest, place) <= NEAR_METRES;
}

/** A person might leap a long way, so every place that is low enough counts, however far it is from a take-off. */
export function mapFaults(map: StageMap, tuning: Tuning): string[] {
  const { all, reached } = reachOf(map, tuning);
  const highest = reached.footings.reduce((max, { y }) => Math.max(max, y), 0) + tuning.jumpMetres + BUILD.stepHeight;
  const named: Vec3[] = [];
  for (const footing of all.footings) {
    if (footing.y > highest || named.length === MAX_NAMED || isReached(reached, footing)) continue;
    if (named.every((other) => distance(other, footing) > 4)) named.push(footing);
  }
  return named.map(({ x, y, z }) => {
    const where = `x ${x.toFixed(1)}, z ${z.toFixed(1)}, at a height of ${y.toFixed(1)}`;
    return `Bots have no way to and from ${where}, so a holder could be safe from them.`;
  });
}
