// The places where a holder might try to sit out a match, found from the stage itself.
import { cached } from '../../../src/engine/cached.ts';
import { bestBy } from '../../../src/engine/maths.ts';
import { distance, flatDistance, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { type Footing, footingAt, reachableFrom, type WalkGraph } from '../../../src/engine/walks.ts';
import { isReached, reachOf } from '../rules/reach.ts';
import { BUILD, stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { Tuning } from '../rules/tuning.ts';

export interface Perch extends Vec3 {
  /** For one that bots have no path to: the jump by which a person gets there. */
  leap?: { from: Vec3; to: Vec3 };
}

const MAX_LEAPS = 2;
/** A leap is only tried if this share of the furthest jump is enough, which allows for a standing start. */
const LEAP_SHARE = 0.8;
/** Two perches nearer than this are the same. */
const APART_METRES = 2;

/** How much further than she needs to a holder could jump from one place to another. */
function spareMetres(from: Vec3, to: Vec3, tuning: Tuning): number {
  const headroom = tuning.jumpMetres + BUILD.stepHeight - (to.y - from.y);
  if (headroom < 0) return Number.NEGATIVE_INFINITY;
  const falling = (metres: number): number => Math.sqrt((2 * metres) / tuning.gravityMetresPerSecond2);
  const seconds = falling(tuning.jumpMetres) + falling(headroom);
  return seconds * tuning.runMetresPerSecond * tuning.holderSpeedFactor * LEAP_SHARE - flatDistance(from, to);
}

/** The middle of a surface that bots cannot get to, if a jump from where they can would land on it. */
function perchOn(surface: readonly Footing[], reached: WalkGraph, tuning: Tuning): Perch | undefined {
  const mean = (axis: 'x' | 'z'): number => surface.reduce((sum, footing) => sum + footing[axis], 0) / surface.length;
  const middle = { x: mean('x'), z: mean('z') };
  const { x, y, z } = bestBy(surface, (footing) => -flatDistance(footing, middle))!;
  const leaps = surface.map((to) => ({ from: bestBy(reached.footings, (from) => spareMetres(from, to, tuning)), to }));
  const { from, to } = bestBy(leaps, (leap) => (leap.from ? spareMetres(leap.from, leap.to, tuning) : -1))!;
  return from && spareMetres(from, to, tuning) >= 0 ? { x, y, z, leap: { from, to } } : undefined;
}

/** The largest first, since its middle is the furthest from a swipe. */
function unreachedPerches(all: WalkGraph, reached: WalkGraph, tuning: Tuning): Perch[] {
  const isOut = all.footings.map((footing) => !isReached(reached, footing));
  const within = { ...all, links: all.links.map((to) => (isOut[to] ? to : -1)) };
  const surfaces: Footing[][] = [];
  const seen = new Set<number>();
  for (const start of all.footings.keys()) {
    if (!isOut[start] || seen.has(start)) continue;
    const surface = [...reachableFrom(within, [start])];
    for (const footing of surface) seen.add(footing);
    surfaces.push(surface.map((footing) => all.footings[footing]!));
  }
  const highest = bestBy(reached.footings, ({ y }) => y)!.y + tuning.jumpMetres + BUILD.stepHeight;
  return surfaces
    .filter((surface) => surface[0]!.y <= highest)
    .sort((a, b) => b.length - a.length)
    .flatMap((surface) => perchOn(surface, reached, tuning) ?? [])
    .slice(0, MAX_LEAPS);
}

/** Surfaces that only a leap reaches, then the highest furniture, the highest floor and the remotest place. */
export const perchesOf = cached(({ map, tuning }: Config): Perch[] => {
  const { all, reached } = reachOf(map, tuning);
  const { props, pedestal } = stageOf(map);
  const tops = props.map(({ x, y, z, height }) => ({ x, y: y + height, z })).filter((top) => isReached(reached, top));
  const floor = reached.footings.filter(({ isRoomy }) => isRoomy);
  const found = [
    bestBy(tops, ({ y }) => y),
    bestBy(floor, ({ y }) => y),
    bestBy(floor, (footing) => flatDistance(footing, pedestal)),
  ].flatMap((place) => (place ? [reached.footings[footingAt(reached, place)]!] : []));
  const perches: Perch[] = [...unreachedPerches(all, reached, tuning), ...found];
  return perches.filter((perch, index) =>
    perches.slice(0, index).every((other) => distance(perch, other) > APART_METRES),
  );
});

/** A post names a place on the floor plan. This is the perch there, or else that place on the floor. */
export const perchAt = (config: Config, { x, z }: Spot): Perch =>
  perchesOf(config).find((perch) => flatDistance(perch, { x, z }) < 0.5) ?? { x, y: 0, z };
