// With the crown, take the route that keeps her furthest ahead of every hunter and leaves her somewhere to go next.
// Hunters must go round furniture too, so the best routes are loops that put it between her and them.

import { cos, hypot, sin, TAU } from '../../../../src/engine/maths.ts';
import { nextFloat } from '../../../../src/engine/random.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { footingNear } from '../../../../src/engine/walks.ts';
import { frenzyFactor } from '../../rules/frenzy.ts';
import { makeupSpeedFactor } from '../../rules/makeup.ts';
import { type Mind, type Tactic, unexpired } from '../mind.ts';
import type { Haven } from '../nav-map.ts';
import type { Scene, Sighting } from '../perception.ts';

const NEAREST_METRES = 4;
const AIM_METRES = 7;
const FURTHEST_METRES = 9;
/** Hunters further off than this are measured in a straight line, which saves searching a large stage. */
const WATCHED_METRES = 16;
/** A lead of more than this is as good as any. */
const AMPLE_SECONDS = 1.5;

// What each of these is worth, in seconds of lead.
const FREEDOM = 0.7;
const KEEPING_ON = 0.3;
const LEAD_AT_END = 0.8;

interface Threat {
  at: Sighting;
  footing: number;
  /** How long before she can set off. */
  delay: number;
  speed: number;
}

function threatsIn({ hunters, tick }: Scene, { nav, config, speeds }: Mind): Threat[] {
  return hunters.map((hunter) => {
    const busyUntil = hunter.touchUp ? hunter.touchUp.startedAt + ticksIn(config.tuning.touchUpSeconds) : 0;
    const footing = hunter.metres < WATCHED_METRES ? footingNear(nav.paths.graph, hunter.x, hunter.y, hunter.z) : -1;
    const delay = Math.max(0, hunter.stunnedUntil - tick, (busyUntil - tick) / 2) * TICK_SECONDS;
    return { at: hunter, footing, delay, speed: speeds[hunter.seat]! * frenzyFactor(tick, config.tuning) };
  });
}

/**
 * Simulates the run to a haven, and scores it by her narrowest lead and by how it ends. It stops early once the score
 * cannot reach `min`.
 */
function worthOf(
  haven: Haven,
  start: number,
  threats: readonly Threat[],
  scene: Scene,
  mind: Mind,
  min: number,
): number {
  const { own, tick, crown } = scene;
  const { tuning } = mind.config;
  const { paths } = mind.nav;
  const way = paths.way(start, haven.footing, FURTHEST_METRES * 3);
  if (way.at(-1) !== haven.footing) return Number.NEGATIVE_INFINITY;
  const speed = mind.speed * tuning.holderSpeedFactor * makeupSpeedFactor(own.makeup, tuning);
  const wetCost = 1 + (1 / tuning.trailSpeedFactor - 1) * mind.skill.trailCare;
  const safeSeconds = (crown.takenAt - tick) * TICK_SECONDS + tuning.safeSeconds;

  // Starting in a different direction from her current one costs the time to change velocity.
  const first = paths.graph.footings[way[Math.min(3, way.length - 1)]!]!;
  const scale = speed / Math.max(0.1, hypot(own.x - first.x, own.z - first.z));
  const change = hypot((first.x - own.x) * scale - own.vx, (first.z - own.z) * scale - own.vz);
  let seconds = (change / mind.grip) * 0.7;

  let { x, z } = own;
  let narrowest = AMPLE_SECONDS;
  let lead = AMPLE_SECONDS;
  for (let step = 0; step < way.length; step++) {
    const place = paths.graph.footings[way[step]!]!;
    const isWet = mind.trails.isWet(place, tick + seconds * TICKS_PER_SECOND);
    seconds += (hypot(x - place.x, z - place.z) / speed) * (isWet ? wetCost : 1);
    x = place.x;
    z = place.z;
    if ((way.length - 1 - step) % 3 || step < 2) continue;
    lead = AMPLE_SECONDS;
    for (let index = 0; index < threats.length; index++) {
      const { at, footing, delay, speed: chasing } = threats[index]!;
      const metres = footing < 0 ? hypot(at.x - x, at.z - z) : paths.metres(way[step]!, footing);
      lead = Math.min(lead, delay + (metres - tuning.swipeReachMetres) / chasing - seconds);
    }
    // Nobody can rob her while she is safe, however near they come.
    narrowest = Math.min(narrowest, lead + Math.max(0, safeSeconds - seconds));
    if (narrowest + AMPLE_SECONDS * LEAD_AT_END + haven.freedom * FREEDOM < min) return Number.NEGATIVE_INFINITY;
  }
  return narrowest + lead * LEAD_AT_END + haven.freedom * FREEDOM;
}

function nearestTo(havens: readonly Haven[], x: number, z: number): Haven {
  let best = havens[0]!;
  let min = Number.POSITIVE_INFINITY;
  for (let at = 0; at < havens.length; at++) {
    const haven = havens[at]!;
    const square = (haven.x - x) * (haven.x - x) + (haven.z - z) * (haven.z - z);
    if (square >= min) continue;
    best = haven;
    min = square;
  }
  return best;
}

/** One haven in each of several directions. */
function havensAround(own: Vec3, { nav, skill, random }: Mind): Haven[] {
  const { x, z } = own;
  const near = nav.havens.filter((haven) => {
    if (Math.abs(x - haven.x) > FURTHEST_METRES) return false;
    const metres = hypot(x - haven.x, z - haven.z);
    return metres >= NEAREST_METRES && metres <= FURTHEST_METRES;
  });
  if (!near.length) return nav.havens.slice(0, skill.escapesWeighed);
  const turn = nextFloat(random);
  const chosen: Haven[] = [];
  for (let index = 0; index < skill.escapesWeighed; index++) {
    const yaw = (index / skill.escapesWeighed + turn) * TAU;
    const best = nearestTo(near, x + sin(yaw) * AIM_METRES, z + cos(yaw) * AIM_METRES);
    if (!chosen.includes(best)) chosen.push(best);
  }
  return chosen;
}

export const flee: Tactic = (scene, mind) => {
  const { own, crown, tick } = scene;
  if (crown.holder !== own.seat) return undefined;
  const begun = unexpired(mind, 'flee', tick);
  if (begun && flatDistance(own, begun.goal) > 1) return begun;

  const threats = threatsIn(scene, mind);
  const start = footingNear(mind.nav.paths.graph, own.x, own.y, own.z);
  const present = mind.objective?.tactic === 'flee' ? (mind.objective.goal as Haven) : undefined;
  const havens = havensAround(own, mind);
  if (present && flatDistance(own, present) >= NEAREST_METRES && !havens.includes(present)) havens.push(present);
  let goal: Haven | undefined;
  let max = Number.NEGATIVE_INFINITY;
  for (const haven of havens) {
    const bonus = haven === present ? KEEPING_ON : 0;
    const worth = worthOf(haven, start, threats, scene, mind, max - bonus) + bonus;
    if (goal && worth <= max) continue;
    goal = haven;
    max = worth;
  }
  return goal && { tactic: 'flee', goal, until: tick + ticksIn(mind.skill.rethinkSeconds) };
};
