// Where to throw: ahead of a moving target, high enough for the arc, and past no wall or teammate.
import { clamp, cos, hypot, sin } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { flatDistance, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { groundAt, type World } from '../../../src/engine/world.ts';
import { EYE_METRES } from '../rules/field.ts';
import type { Aim } from '../rules/flight.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Mind } from './mind.ts';
import { type Course, courseOf, type Situation, secondsLate } from './perception.ts';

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
export function lead(from: Vec3, course: Course, lateSeconds: number, share: number, mind: Mind): Vec3 {
  const { world } = mind.nav.field;
  const at = { x: course.x, y: course.y, z: course.z };
  for (let pass = 0; pass < 3; pass++) {
    const seconds = (lateSeconds + flatDistance(from, at) / mind.config.tuning.snowballMetresPerSecond) * share;
    at.x = clamp(course.x + course.vx * seconds, -world.width / 2, world.width / 2);
    at.z = clamp(course.z + course.vz * seconds, -world.depth / 2, world.depth / 2);
  }
  at.y += groundAt(world, at.x, at.z) - groundAt(world, course.x, course.z);
  return at;
}

export function isArcClear(world: World, feet: Vec3, { yaw, pitch, metres }: Aim, tuning: Tuning): boolean {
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
export function isTeammateInTheWay(
  situation: Situation,
  { yaw, metres }: Aim,
  burstMetres: number,
  mind: Mind,
): boolean {
  const { own, noticed } = situation;
  const alongX = sin(yaw);
  const alongZ = cos(yaw);
  const isInLine = ({ x, z }: Spot): boolean => {
    const along = (x - own.x) * alongX + (z - own.z) * alongZ;
    const aside = Math.abs((x - own.x) * alongZ - (z - own.z) * alongX);
    if (hypot(along - metres, aside) < burstMetres) return true;
    return along > 0 && along < metres + OVERSHOOT_METRES && aside < CLEARANCE_METRES + along * CLEARANCE_PER_METRE;
  };
  const late = secondsLate(situation);
  return mind.teammates.some((seat) => {
    const figure = noticed.scene.figures[seat]!;
    if (figure.diedAt !== undefined) return false;
    if (isInLine(figure)) return true;
    const course = courseOf(situation, seat);
    const seconds = late + flatDistance(own, course) / mind.config.tuning.snowballMetresPerSecond;
    const isInLineAfter = (part: number): boolean =>
      isInLine({ x: course.x + course.vx * seconds * part, z: course.z + course.vz * seconds * part });
    return isInLineAfter(0.5) || isInLineAfter(1);
  });
}
