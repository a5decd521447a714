// Aiming and throwing. The bot turns at a human rate, and each throw has its own error, which shows in his aim.
import { VIEWS_PER_SECOND } from '../../../src/engine/game.ts';
import { clamp, hypot, radians, turnTowards, wrapAngle } from '../../../src/engine/maths.ts';
import { cos, sin } from '../../../src/engine/quick-angles.ts';
import { between } from '../../../src/engine/random.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { groundAt, type World } from '../../../src/engine/world.ts';
import { has, isInAura } from '../rules/buffs.ts';
import { EYE_METRES } from '../rules/field.ts';
import { type Aim, arcTo } from '../rules/flight.ts';
import { type Input, MAX_PITCH } from '../rules/input.ts';
import { canAfford, costOf, throwReadyAt } from '../rules/throwing.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Mind } from './mind.ts';
import { type Course, courseOf, type Situation, secondsLate } from './perception.ts';
import type { Target } from './targeting.ts';

// Where to throw: ahead of a moving target, high enough for the arc, and past no wall or teammate.

/** An arc is tested as straight lines of about this length. */
const CHORD_METRES = 4;
/** A teammate this near to the line of a throw is in the way, and more so the further off he is. */
const CLEARANCE_METRES = 1.1;
const CLEARANCE_PER_METRE = 0.08;
/** A miss flies on for about this far. */
const OVERSHOOT_METRES = 7;

/**
 * Where someone will be when a snowball thrown now reaches him. `share` is the fraction of his movement to allow for.
 */
function lead(from: Vec3, course: Course, lateSeconds: number, share: number, mind: Mind): Vec3 {
  const { world } = mind.nav.field;
  let { x, z } = course;
  for (let pass = 0; pass < 3; pass++) {
    const seconds = (lateSeconds + hypot(from.x - x, from.z - z) / mind.config.tuning.snowballMetresPerSecond) * share;
    x = clamp(course.x + course.vx * seconds, -world.width / 2, world.width / 2);
    z = clamp(course.z + course.vz * seconds, -world.depth / 2, world.depth / 2);
  }
  return { x, y: course.y + (groundAt(world, x, z) - groundAt(world, course.x, course.z)), z };
}

function isArcClear(world: World, feet: Vec3, { yaw, pitch, metres }: Aim, tuning: Tuning): boolean {
  const alongX = sin(yaw);
  const alongZ = cos(yaw);
  const flatSpeed = cos(pitch) * tuning.snowballMetresPerSecond;
  const upSpeed = sin(pitch) * tuning.snowballMetresPerSecond;
  const chords = Math.ceil(metres / CHORD_METRES);
  let from = { x: feet.x, y: feet.y + EYE_METRES, z: feet.z };
  for (let chord = 1; chord <= chords; chord++) {
    const flown = (metres * chord) / chords;
    const seconds = flown / flatSpeed;
    const y = feet.y + EYE_METRES + (upSpeed - (tuning.snowballGravityMetresPerSecond2 * seconds) / 2) * seconds;
    const to = { x: feet.x + alongX * flown, y, z: feet.z + alongZ * flown };
    if (firstHit(world, from, to) !== undefined) return false;
    from = to;
  }
  return true;
}

/** `burstMetres` also keeps teammates that far from where it should land. */
function isTeammateInTheWay(situation: Situation, { yaw, metres }: Aim, burstMetres: number, mind: Mind): boolean {
  const { own, noticed } = situation;
  const alongX = sin(yaw);
  const alongZ = cos(yaw);
  const late = secondsLate(situation);
  for (let at = 0; at < mind.teammates.length; at++) {
    const seat = mind.teammates[at]!;
    if (noticed.scene.figures[seat]!.diedAt !== undefined) continue;
    const { x, z, vx, vz } = courseOf(situation, seat);
    const seconds = late + hypot(own.x - x, own.z - z) / mind.config.tuning.snowballMetresPerSecond;
    // Where he was seen, where he will be when the snowball gets there, and half way between.
    for (let part = 0; part <= 1; part += 0.5) {
      const offsetX = x + vx * seconds * part - own.x;
      const offsetZ = z + vz * seconds * part - own.z;
      const along = offsetX * alongX + offsetZ * alongZ;
      const aside = Math.abs(offsetX * alongZ - offsetZ * alongX);
      if (burstMetres && hypot(along - metres, aside) < burstMetres) return true;
      if (aside < CLEARANCE_METRES + along * CLEARANCE_PER_METRE && along > 0 && along < metres + OVERSHOOT_METRES)
        return true;
    }
  }
  return false;
}

export type AimInput = Pick<Input, 'yaw' | 'pitch' | 'throw' | 'throwSuper'>;

const CHEST_METRES = 1.05;
const HEAD_METRES = 1.7;
/** A turn slows as it nears its end, and the last of it is made in one go. */
const SETTLING = radians(5);
const ON_AIM = radians(1.5);
/** For each other thrower who is on his target, he waits this much longer between throws, so a mob takes turns. */
const CROWD_PAUSE_SECONDS = 0.55;
/** His error on a new target is greater by this fraction, and settles over this time. */
const FLUSTER = 0.8;
const FLUSTER_SECONDS = 3;
/** After deciding not to throw, he checks again after this long. */
const HOLD_SECONDS = 0.25;
/** A super snowball is thrown from outside most of its burst, and from near enough to hit. */
const BURST_METRES = 5;
const SUPER_METRES = 12;

export class Thrower {
  private error = { yaw: 0, pitch: 0, lead: 1 };
  private height = CHEST_METRES;
  private pauseSeconds = 0;
  private looksAgainAt = 0;

  constructor(private readonly mind: Mind) {
    this.misjudge();
  }

  /** Turns towards `yaw`, with his eyes level. */
  look({ own }: Situation, yaw: number): AimInput {
    return { yaw: this.turn(own.yaw, yaw), pitch: this.turn(own.pitch, 0), throw: false, throwSuper: false };
  }

  /** Turns towards his target, and throws if the throw is a good one. */
  attack(situation: Situation, target: Target): AimInput {
    const { own, tick } = situation;
    const { mind, error } = this;
    const { tuning } = mind.config;
    const place = lead(own, courseOf(situation, target.seat), secondsLate(situation), error.lead, mind);
    const meant = arcTo(own, place, this.height, tuning);
    const fluster = 1 + FLUSTER * Math.max(0, 1 - (tick - target.chosenAt) / ticksIn(FLUSTER_SECONDS));
    const wantedYaw = meant.yaw + error.yaw * fluster;
    const wantedPitch = clamp(meant.pitch + error.pitch * fluster, -MAX_PITCH, MAX_PITCH);
    const yaw = this.turn(own.yaw, wantedYaw);
    const pitch = this.turn(own.pitch, wantedPitch);
    const aimInput = { yaw, pitch, throw: false, throwSuper: false };
    const isOnAim = Math.abs(wrapAngle(wantedYaw - yaw)) + Math.abs(wantedPitch - pitch) < ON_AIM;
    if (!isOnAim || !this.isReady(situation, target) || !this.isWorthAThrow(situation, target)) return aimInput;

    const made = { yaw, pitch, metres: meant.metres };
    if (!this.isOpen(situation, meant, made) || isTeammateInTheWay(situation, made, 0, mind)) {
      this.looksAgainAt = tick + ticksIn(HOLD_SECONDS);
      this.misjudge();
      return aimInput;
    }
    const isSuper = this.suitsSuper(situation, target, made);
    this.misjudge();
    return { yaw, pitch, throw: !isSuper, throwSuper: isSuper };
  }

  private turn(from: number, to: number): number {
    const easing = Math.max(SETTLING, Math.abs(wrapAngle(to - from)) / 2);
    return turnTowards(from, to, Math.min(easing, radians(this.mind.skill.turnDegreesPerSecond) / VIEWS_PER_SECOND));
  }

  private misjudge(): void {
    const { random, skill } = this.mind;
    const max = radians(skill.aimErrorDegrees);
    const stray = (): number => between(random, 0, max) - between(random, 0, max);
    this.error = { yaw: stray(), pitch: stray() / 2, lead: between(random, skill.minLead, 1) };
    this.pauseSeconds = skill.pauseSeconds * between(random, 0.4, 1.6);
  }

  private isReady({ own, tick, noticed }: Situation, { lastSeen, chosenAt, crowd }: Target): boolean {
    const { tuning } = this.mind.config;
    if (noticed.tick < chosenAt + ticksIn(this.pauseSeconds) || tick < this.looksAgainAt) return false;
    // He does not wait for his turn when the target is about to die, or while a buff makes his throws free.
    const isUrgent =
      lastSeen.health < tuning.retreatBelowHealth || has(own, 'infiniteHealth') || has(own, 'infiniteAmmo');
    const seconds = isUrgent ? this.pauseSeconds / 3 : this.pauseSeconds + crowd * CROWD_PAUSE_SECONDS;
    return !own.lastThrow || tick + 1 >= throwReadyAt(own, tuning) + ticksIn(seconds);
  }

  private isWorthAThrow({ own }: Situation, { lastSeen }: Target): boolean {
    const { config, reachMetres } = this.mind;
    const isFree = costOf(own, 'snowball', config.tuning) === 0;
    if (!canAfford(own, 'snowball', config.tuning) || isInAura(lastSeen.aura, 'infiniteHealth')) return false;
    return hypot(own.x - lastSeen.x, own.z - lastSeen.z) < reachMetres * (isFree ? 1.4 : 1);
  }

  /** Whether the intended throw is clear, and the actual one, with its error, is at least clear of nearby obstacles. */
  private isOpen({ own }: Situation, meant: Aim, made: Aim): boolean {
    const { nav, config } = this.mind;
    if (isArcClear(nav.field.world, own, meant, config.tuning)) {
      return isArcClear(nav.field.world, own, { ...made, metres: made.metres / 2 }, config.tuning);
    }
    // A head may show over cover that hides a chest, and a chest under something that hides a head.
    this.height = this.height === CHEST_METRES ? HEAD_METRES : CHEST_METRES;
    return false;
  }

  private suitsSuper(situation: Situation, { lastSeen }: Target, made: Aim): boolean {
    const { own } = situation;
    const { tuning } = this.mind.config;
    if (!canAfford(own, 'super', tuning) || made.metres < BURST_METRES || made.metres > SUPER_METRES) return false;
    const canSpare = own.health - costOf(own, 'super', tuning) > tuning.retreatBelowHealth + tuning.snowballDamage;
    const isNeeded = lastSeen.health > tuning.snowballDamage;
    return canSpare && isNeeded && !isTeammateInTheWay(situation, made, BURST_METRES, this.mind);
  }
}
