// Turns an objective into stick input: follows the path, and lets each reflex adjust it, the most important last.
import { VIEWS_PER_SECOND } from '../../../src/engine/game.ts';
import { JamWatch } from '../../../src/engine/jam.ts';
import { hypot, TAU } from '../../../src/engine/maths.ts';
import { atan2, cos, sin } from '../../../src/engine/quick-angles.ts';
import { nextFloat } from '../../../src/engine/random.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import { ahead, type Vec3 } from '../../../src/engine/vector.ts';
import { has } from '../rules/buffs.ts';
import { footingOf } from '../rules/field.ts';
import type { Input } from '../rules/input.ts';
import type { Snowman } from '../rules/state.ts';
import type { Mind, Objective } from './mind.ts';
import type { Situation } from './perception.ts';
import { dodging } from './reflexes/dodge.ts';
import { avoidSpikes, isNearSpikes } from './reflexes/spikes.ts';
import { isWaterAlong, keepDry } from './reflexes/water.ts';
import type { Haste } from './skill.ts';

/** The stamina at which a burst may start, and at which it stops. */
const BURSTS = { hurry: { from: 85, to: 55 }, dash: { from: 25, to: 5 } };

/** When to sprint: in bursts that save enough stamina for a retreat, and never to the point of burning out. */
function wantsToSprint(own: Snowman, haste: Haste, { skill }: Mind): boolean {
  if (has(own, 'infiniteStamina')) return true;
  if (haste === 'walk') return false;
  return skill.isKeen && own.stamina > (own.isSprinting ? BURSTS[haste].to : BURSTS[haste].from);
}

/** A keen bot runs flat out in a fight while that costs nothing, or heals him. */
const footworkOf = (own: Snowman, { skill }: Mind): number =>
  skill.isKeen && (has(own, 'infiniteStamina') || has(own, 'healthBoost')) ? 1 : skill.footwork;

const ELBOW_METRES = 2.8;
/** Under 1, so that a crowd bends his way and never turns him back. */
const MAX_LEAN = 0.75;

/** Separation: steer away from whoever is close, so that a team neither queues nor bunches into one target. */
function spreadOut({ own, noticed }: Situation, wanted: number): number {
  const { figures } = noticed.scene;
  // Both places are from the same moment, or someone who ran beside him would seem to be behind.
  const { x: thenX, z: thenZ } = figures[own.seat]!;
  let x = 0;
  let z = 0;
  for (let seat = 0; seat < figures.length; seat++) {
    const other = figures[seat]!;
    const awayX = thenX - other.x;
    const awayZ = thenZ - other.z;
    const square = awayX * awayX + awayZ * awayZ;
    if (square > ELBOW_METRES * ELBOW_METRES || square === 0 || other.diedAt !== undefined) continue;
    const metres = Math.sqrt(square);
    const push = (2 * (1 - metres / ELBOW_METRES)) / metres;
    x += awayX * push;
    z += awayZ * push;
  }
  if (!x && !z) return wanted;
  const share = Math.min(1, MAX_LEAN / hypot(x, z));
  return atan2(sin(wanted) + x * share, cos(wanted) + z * share);
}

export interface MoveInput extends Pick<Input, 'moveX' | 'moveZ' | 'sprint' | 'jump'> {
  /** The direction of the objective, before any reflex. */
  heading: number;
}

/** He keeps to a waypoint for this long, or until he is this near it. */
const LEG_SECONDS = 0.25;
const PASSED_METRES = 1.2;
/** With no path to his goal he goes straight at it, and below this speed he counts as blocked and paces about. */
const HALTED_METRES_PER_SECOND = 1;
const PACE_METRES = 5;
const PACE_SECONDS = 0.6;
const JUMPS_PER_SECOND = 0.25;
/** He neither jumps nor sprints with water this near ahead. */
const RUN_OUT_METRES = 4;

export class Steering {
  private readonly jam: JamWatch;
  private readonly dodge: ReturnType<typeof dodging>;
  private movedAt = 0;
  private leg: { goal: Vec3; waypoint: Vec3; until: number } | undefined;

  constructor(private readonly mind: Mind) {
    this.jam = new JamWatch(mind.random);
    this.dodge = dodging(mind);
  }

  private waypointTo(goal: Vec3, { own, tick }: Situation): Vec3 {
    const { leg } = this;
    const isKept =
      leg?.goal === goal && tick < leg.until && hypot(own.x - leg.waypoint.x, own.z - leg.waypoint.z) > PASSED_METRES;
    if (isKept) return leg.waypoint;
    const { nav, random } = this.mind;
    const waypoint = nav.paths.waypoint(own, goal);
    const isHalted = waypoint === goal && hypot(own.vx, own.vz) < HALTED_METRES_PER_SECOND;
    const isCutOff = isHalted && !Number.isFinite(nav.paths.metresBetween(own, goal));
    this.leg = isCutOff
      ? { goal, waypoint: ahead(own, nextFloat(random) * TAU, PACE_METRES), until: tick + ticksIn(PACE_SECONDS) }
      : { goal, waypoint, until: tick + ticksIn(LEG_SECONDS) };
    return this.leg.waypoint;
  }

  private headingTo(goal: Vec3, situation: Situation): number {
    const { x, z } = this.waypointTo(goal, situation);
    return atan2(x - situation.own.x, z - situation.own.z);
  }

  steer(situation: Situation, { way, haste }: Objective): MoveInput {
    const { own, tick } = situation;
    const { mind } = this;
    const { nav, skill, random } = mind;
    const isStrafing = typeof way === 'number';
    const heading = isStrafing ? way : this.headingTo(way, situation);
    const dodge = this.dodge(situation);
    const hasRested = tick - this.movedAt > TICKS_PER_SECOND / VIEWS_PER_SECOND;
    const free = this.jam.headingFor(dodge ?? spreadOut(situation, heading), own, tick, hasRested);
    const isWary = isNearSpikes(situation, mind);
    const safe = isWary ? avoidSpikes(situation, free, mind) : free;
    if (safe === undefined) return { heading, moveX: 0, moveZ: 0, sprint: false, jump: false };

    this.movedAt = tick;
    const dry = keepDry(own, safe, mind);
    const isUnbent = dry === free && !isWary;
    const push = isStrafing && isUnbent && dodge === undefined ? footworkOf(own, mind) : 1;
    const sprint = wantsToSprint(own, haste, mind);
    const jump = isStrafing && skill.isNimble && nextFloat(random) < JUMPS_PER_SECOND / VIEWS_PER_SECOND;
    const isClear =
      (sprint || jump) &&
      isUnbent &&
      footingOf(nav.field, own) !== 'ice' &&
      !isWaterAlong(nav, own, dry, RUN_OUT_METRES);
    return {
      heading,
      moveX: sin(dry) * push,
      moveZ: cos(dry) * push,
      sprint: sprint && isClear,
      jump: jump && isClear,
    };
  }
}
