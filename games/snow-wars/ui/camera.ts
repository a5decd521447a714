// The camera: first person while the player lives, and otherwise orbiting whatever there is to watch.
import { PerspectiveCamera, Vector3 } from 'three';
import { clamp, radians } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { raised, type Vec3 } from '../../../src/engine/vector.ts';
import type { World } from '../../../src/engine/world.ts';
import { preferences } from '../../../src/kit/preferences.ts';
import { damp, dampAngle, prefersCalm, Spring } from '../../../src/kit/toon/motion.ts';
import { BUILD, EYE_METRES } from '../rules/field.ts';
import type { Snowman } from '../rules/state.ts';

const STRIDE_METRES = 2.3;
const SPRINT_DEGREES = 7;
/** Beyond this a change of subject is a cut, since a sweep would pass through things. */
const CUT_METRES = 8;

export interface Bearing {
  yaw: number;
  pitch: number;
}

/** A third-person shot: its subject, which way the camera looks at it, and from how far. */
export interface Shot extends Bearing {
  subject: Vec3;
  metres: number;
}

export class Camera extends PerspectiveCamera {
  /** Where it looks, as a snowman's yaw and pitch. */
  readonly bearing: Bearing = { yaw: 0, pitch: 0 };
  /** His walk: its phase in radians, how strong it is from 0 to 1, and how far a landing has sunk him. */
  readonly gait = { phase: 0, strength: 0, dip: 0 };
  private readonly subject = new Vector3(0, -100, 0);
  private readonly dip = new Spring(170, 17);
  private readonly roll = new Spring(260, 16);
  private before: Snowman | undefined;
  private metres = 0;
  private stepLeft = 0;
  private widening = 0;

  constructor(private readonly world: World) {
    super(60, 1, 0.08, 700);
    this.rotation.order = 'YXZ';
  }

  /** A hit from this direction. It rolls the view about the crosshair, which leaves the aim alone. */
  kick(yaw: number): void {
    this.roll.velocity += Math.sin(yaw - this.bearing.yaw) > 0 ? -1.1 : 1.1;
    this.dip.velocity -= 0.9;
  }

  inhabit(own: Snowman, aim: Bearing, seconds: number): void {
    const { gait } = this;
    const before = this.before?.spawnedAt === own.spawnedAt ? this.before : own;
    const speed = Math.hypot(own.vx, own.vz);
    const rise = own.y - before.y;
    // A slope is followed exactly. Only what is steeper than any slope is a step.
    const isStep = own.isGrounded && before.isGrounded && Math.abs(rise) > speed * seconds * 0.7 + 0.02;
    if (isStep) this.stepLeft = clamp(this.stepLeft - rise, -BUILD.stepHeight, BUILD.stepHeight);
    if (own.isGrounded && !before.isGrounded) this.dip.velocity += clamp(before.vy, -12, 0) * 0.33;
    this.before = { ...own };
    this.stepLeft = damp(this.stepLeft, 0, 14, seconds);

    const liveliness = prefersCalm() ? 0 : 1;
    gait.phase += (Math.sqrt(speed * 5) * seconds * Math.PI) / STRIDE_METRES;
    gait.strength = damp(gait.strength, own.isGrounded ? Math.min(1, speed / 8) * liveliness : 0, 9, seconds);
    gait.dip = this.dip.follow(0, seconds) * liveliness;
    this.widening = damp(this.widening, own.isSprinting ? SPRINT_DEGREES * liveliness : 0, 7, seconds);
    const bob = Math.cos(gait.phase * 2) * gait.strength * 0.028;
    this.subject.copy(raised(own, EYE_METRES + this.stepLeft + gait.dip + bob));
    this.metres = 0;
    this.bearing.yaw = aim.yaw;
    this.bearing.pitch = aim.pitch;
    this.place(this.roll.follow(0, seconds) * liveliness);
  }

  /** Eases from wherever it was, at `rate`. It stops short of anything that would hide the subject. */
  watch(shot: Shot, rate: number, seconds: number): void {
    const { bearing, subject } = this;
    const isCut = subject.distanceTo(shot.subject) > CUT_METRES || !Number.isFinite(rate);
    const pace = isCut ? 1000 : rate * seconds;
    subject.lerp(shot.subject, 1 - Math.exp(-pace * 3));
    bearing.yaw = dampAngle(bearing.yaw, shot.yaw, pace, 1);
    bearing.pitch = damp(bearing.pitch, shot.pitch, pace, 1);
    const furthest = shot.metres + 0.4;
    const clear = firstHit(this.world, subject, this.behind(furthest)) ?? 1;
    this.metres = Math.min(damp(this.metres, shot.metres, pace * 2, 1), Math.max(0, clear * furthest - 0.4));
    this.widening = damp(this.widening, 0, pace, 1);
    this.before = undefined;
    this.place(0);
  }

  /** `shift` moves the middle of the picture left and up, in fractions of the screen. */
  fit({ width, height }: { width: number; height: number }, degrees?: number, shift = { x: 0, y: 0 }): void {
    const across = degrees ?? clamp(preferences.value.fieldOfViewDegrees, 40, 140) + this.widening;
    const slope = Math.tan(radians(across / 2)) * Math.min(1, height / width);
    this.fov = (Math.atan(slope) * 360) / Math.PI;
    this.setViewOffset(width, height, width * shift.x, height * shift.y, width, height);
  }

  private behind(metres: number): Vector3 {
    const { yaw, pitch } = this.bearing;
    return new Vector3().setFromSphericalCoords(-metres, Math.PI / 2 - pitch, yaw).add(this.subject);
  }

  private place(roll: number): void {
    this.position.copy(this.behind(this.metres));
    this.rotation.set(this.bearing.pitch, this.bearing.yaw + Math.PI, roll);
    this.updateMatrixWorld();
  }
}
