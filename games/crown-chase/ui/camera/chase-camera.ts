// The third-person camera. Left alone it comes round behind her as she runs, so nobody has to steer it.
import { clamp, lerp, wrapAngle } from '../../../../src/engine/maths.ts';
import { ahead, distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { damp, ease } from '../../../../src/kit/toon/motion.ts';
import type { Stage } from '../../rules/stage.ts';
import type { Shot } from './camera.ts';
import { boomEnd, boomWithView, CHIN_METRES, crampOf, PITCHES, placeCamera, withinEdges } from './collision.ts';

const WIDE = { pitch: 0.45, metres: 7, degrees: 52 };
const TALL = { pitch: 0.6, metres: 8, degrees: 78 };
const REACH = { min: 6, max: 8 };
/** For a spectator it is higher and further back, to include the chasers. */
const SPECTATOR_OFFSET = { pitch: 0.22, metres: 3 };
/** It begins the countdown in front of her face. */
const GREETING = { turn: 2.5, pitch: 0.1, metres: 3.6 };
/** It comes round by this for each metre that she runs across the picture, but no faster in the frenzy. */
const RADIANS_PER_METRE = 0.17;
const MAX_RADIANS_PER_SECOND = 0.85;
/** After the player has steered, it is left where she put it for this long. */
const HANDS_OFF_SECONDS = 2.5;
/** It aims where she will be after this long, which makes up for its own lag. */
const LEAD_SECONDS = 0.14;
const MAX_LAG_METRES = 1.6;
/** A longer move means a new subject, so the camera cuts instead of sweeping through things. */
const CUT_METRES = 9;

export interface Subject extends Vec3 {
  vx: number;
  vz: number;
  isGrounded: boolean;
}

export interface ChaseInput {
  subject: Subject;
  aspect: number;
  /** From 1 to 0 through the countdown. */
  greeting: number;
  isFrenzy: boolean;
  isWatched?: boolean;
}

export class ChaseCamera {
  /** The direction that "forward" runs along. */
  heading = Math.PI;
  private tilt = 0;
  private sinceSteered = HANDS_OFF_SECONDS;
  /** All of these are eased. */
  private focus: Vec3 | undefined;
  private stoodAt = 0;
  private rise = 0;
  private reach = 1;
  private swing = 0;
  private retreat = 0;
  private haste = 0;

  constructor(private readonly stage: Stage) {}

  /** Radians to the right, and up. */
  steer(yaw: number, pitch: number): void {
    if (!yaw && !pitch) return;
    this.heading = wrapAngle(this.heading - yaw);
    this.tilt = clamp(this.tilt - pitch, -0.25, 0.6);
    this.sinceSteered = 0;
    this.swing = 0;
  }

  /** The next shot does not ease from the last. */
  cut(): void {
    this.focus = undefined;
  }

  follow({ subject, aspect, greeting, isFrenzy, isWatched }: ChaseInput, elapsed: number): Shot {
    const { stage } = this;
    const chin = raised(subject, CHIN_METRES);
    const from = this.focus && distance(this.focus, chin) < CUT_METRES ? this.focus : undefined;
    const seconds = from ? elapsed : Number.POSITIVE_INFINITY;
    if (!isWatched) this.comeRound(subject, elapsed);
    const focus = this.track(from ?? chin, subject, seconds);
    this.focus = focus;
    this.haste = damp(this.haste, Number(isFrenzy), 1.5, seconds);

    const tallness = ease(aspect, 1.3, 0.6);
    const pitch = lerp(WIDE.pitch, TALL.pitch, tallness) + this.tilt + this.retreat * 0.2 + this.haste * 0.08;
    // Lowered, it comes closer.
    const metres = lerp(WIDE.metres, TALL.metres, tallness) + this.haste + this.tilt * 4;
    const extra = isWatched ? SPECTATOR_OFFSET : { pitch: 0, metres: 0 };
    const wanted = {
      yaw: this.heading + GREETING.turn * greeting,
      pitch: lerp(pitch + extra.pitch, GREETING.pitch, greeting),
      metres: lerp(clamp(metres, REACH.min, REACH.max) + extra.metres, GREETING.metres, greeting),
    };
    const clear = boomWithView(stage, subject, wanted);
    const [rise, reach] = [clear.pitch - wanted.pitch, clear.metres / wanted.metres];
    // It avoids obstacles quickly and returns slowly, so that a row of doorways does not make it bob.
    this.rise = damp(this.rise, rise, Math.abs(rise) > Math.abs(this.rise) ? 5.5 : 1.8, seconds);
    this.reach = damp(this.reach, reach, reach < this.reach ? 10 : 2.5, seconds);
    const boom = {
      yaw: wanted.yaw,
      pitch: clamp(wanted.pitch + this.rise, PITCHES.lowest, PITCHES.highest),
      metres: wanted.metres * this.reach,
    };
    const eye = placeCamera(stage, boomEnd(stage, focus, boom), chin);
    // From overhead it looks past her and more widely, to show where she is going.
    const cramp = crampOf(stage, focus, boom);
    const past = (0.4 + cramp * 0.5) * (1 - greeting) * Math.min(1, distance(eye, focus) / 5);
    return {
      eye,
      aim: raised(ahead(focus, boom.yaw, past), 0.45 * (1 - cramp)),
      degrees: lerp(WIDE.degrees, TALL.degrees, tallness) + Math.max(cramp, 1 - this.reach) * 12 + this.haste * 3,
    };
  }

  private comeRound({ vx, vz }: Subject, seconds: number): void {
    const [sine, cosine] = [Math.sin(this.heading), Math.cos(this.heading)];
    this.sinceSteered += seconds;
    const freedom = ease(this.sinceSteered, HANDS_OFF_SECONDS - 1, HANDS_OFF_SECONDS);
    const across = (vx * cosine - vz * sine) * RADIANS_PER_METRE;
    const pace = clamp(across, -MAX_RADIANS_PER_SECOND, MAX_RADIANS_PER_SECOND) * freedom;
    this.swing = damp(this.swing, pace, 4, seconds);
    this.heading = wrapAngle(this.heading + this.swing * seconds);
    // When she runs at it, it rises to show the floor between them.
    this.retreat = damp(this.retreat, clamp(-(vx * sine + vz * cosine) / 4, 0, 1) * freedom, 1.6, seconds);
  }

  /** It follows only a third of a jump's height, but follows a fall at once. */
  private track(from: Vec3, subject: Subject, seconds: number): Vec3 {
    const { x, y, z, vx, vz, isGrounded } = subject;
    if (isGrounded || y < this.stoodAt || !Number.isFinite(seconds)) this.stoodAt = y;
    const height = lerp(this.stoodAt, y, 0.33) + CHIN_METRES;
    return withinEdges(this.stage, {
      x: damp(from.x, x + vx * LEAD_SECONDS, 7, seconds),
      y: Math.min(damp(from.y, height, 6, seconds), height + MAX_LAG_METRES),
      z: damp(from.z, z + vz * LEAD_SECONDS, 7, seconds),
    });
  }
}
