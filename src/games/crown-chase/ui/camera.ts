// The camera: it follows from +z unless the player steers it, sweeps in during the countdown, and frames the winner.
import { PerspectiveCamera, Vector3 } from 'three';
import { damp, dampAngle, ease, prefersCalm } from '../../../kit/toon/motion.ts';
import { clamp, lerp, radians, wrapAngle } from '../../../sim/maths.ts';
import type { Vec3 } from '../../../sim/vector.ts';
import { type StageMap, stageOf } from '../rules/stage.ts';

/** Radians above the horizon. */
const PITCHES = { wide: 0.55, tall: 0.8, lowest: 0.36, highest: 1.25, opening: 0.36, finale: 0.27 };
const FOV_DEGREES = { wide: 42, tall: 60 };
const FOLLOW_METRES = 12.2;
/** On a narrow screen it backs off until it sees this far to each side. */
const LEAST_REACH_METRES = 5.6;
/** It aims this much nearer than her, because perspective shows less in front of her than behind. */
const AIM_NEARER_METRES = 0.7;
/** It aims at where she will be in this long, which makes up for its own lag. */
const LEAD_SECONDS = 0.16;
/** It stops this far short of the edge of the stage that it looks over. */
const NEAR_EDGE_METRES = 4;

export interface Shot {
  /** Whom to follow. */
  subject: Vec3 & { vx?: number; vz?: number };
  /** From 0 to 1 through the countdown. */
  opening: number;
  /** From 0 to 1 as it moves in on the winner. */
  finale: number;
}

export class FollowCamera extends PerspectiveCamera {
  /** The direction from the stage towards the camera. */
  readonly bearing = { yaw: 0, pitch: PITCHES.wide };
  readonly aim = new Vector3();
  private readonly map: StageMap;
  private readonly tracked = new Vector3();
  private readonly steered = { yaw: 0, pitch: 0 };
  private hasSubject = false;
  private tremor = 0;

  constructor(map: StageMap) {
    super(FOV_DEGREES.wide, 1, 1, 120);
    this.map = map;
  }

  /** The direction that "forward" runs along. The opening sweep leaves it alone. */
  get heading(): number {
    return wrapAngle(this.steered.yaw + Math.PI);
  }

  /** Without a `look`, it drifts back to the fixed direction. */
  steer(look: { yaw: number; pitch: number } | undefined, seconds: number): void {
    const { steered } = this;
    const base = this.aspect < 1 ? PITCHES.tall : PITCHES.wide;
    steered.yaw = look ? wrapAngle(steered.yaw - look.yaw) : dampAngle(steered.yaw, 0, 6, seconds);
    const pitch = look ? steered.pitch - look.pitch : damp(steered.pitch, 0, 6, seconds);
    steered.pitch = clamp(pitch, PITCHES.lowest - base, PITCHES.highest - base);
  }

  shake(metres: number): void {
    if (!prefersCalm()) this.tremor = Math.max(this.tremor, metres);
  }

  film(shot: Shot, { width, height }: { width: number; height: number }, seconds: number): void {
    const { tracked, aim, bearing, steered } = this;
    const { pedestal } = stageOf(this.map);
    const isCalm = prefersCalm();
    const sweep = isCalm ? 0 : 1 - ease(shot.opening, 0.1, 0.95);
    const finale = isCalm ? Math.ceil(shot.finale) : ease(shot.finale, 0, 1);
    const aspect = width / height;
    const tallness = ease(aspect, 1.3, 0.6);
    this.fov = lerp(FOV_DEGREES.wide, FOV_DEGREES.tall, tallness);
    const slope = Math.tan(radians(this.fov / 2));
    let metres = Math.max(FOLLOW_METRES, LEAST_REACH_METRES / (slope * aspect));

    // Near a wall it stops short, to show more of the room and less of the wallpaper.
    const edgeX = Math.max(0, this.map.width / 2 - metres * slope * aspect * 0.6);
    const { x, y, z, vx = 0, vz = 0 } = shot.subject;
    const wanted = { x: clamp(x + vx * LEAD_SECONDS, -edgeX, edgeX), y, z: z + vz * LEAD_SECONDS };
    wanted.z = Math.min(wanted.z, this.map.depth / 2 - NEAR_EDGE_METRES * Math.max(0, Math.cos(steered.yaw)));
    tracked.lerp(wanted, this.hasSubject ? 1 - Math.exp(-5.5 * seconds) : 1);
    this.hasSubject = true;

    bearing.yaw = (steered.yaw - sweep * 0.3) * (1 - finale);
    const pitch = lerp(lerp(PITCHES.wide, PITCHES.tall, tallness) + steered.pitch, PITCHES.opening, sweep);
    bearing.pitch = lerp(pitch, PITCHES.finale, finale);
    aim.setFromSphericalCoords(AIM_NEARER_METRES, Math.PI / 2, bearing.yaw).add(tracked).y += 0.9;
    aim.lerp({ x: pedestal.x, y: pedestal.y + 1.7, z: pedestal.z }, Math.max(sweep, finale));

    // The results take the right half of a wide screen and the lower half of a tall one.
    const isWide = aspect > 1;
    const finaleMetres = isWide ? Math.max(9.4, 6 / (slope * aspect)) : Math.max(6 / slope, 3 / (slope * aspect));
    metres = lerp(metres * (1 + sweep * 0.1), finaleMetres, finale);
    const [shiftX, shiftY] = isWide ? [0.25, -0.02] : [0, 0.22];
    this.setViewOffset(width, height, width * shiftX * finale, height * shiftY * finale, width, height);

    this.tremor = damp(this.tremor, 0, 9, seconds);
    this.position.setFromSphericalCoords(metres, Math.PI / 2 - bearing.pitch, bearing.yaw).add(aim);
    this.lookAt(aim);
    // The tremor decays steadily, so its logarithm serves as a clock.
    const phase = Math.log(this.tremor + 1e-6) * 7;
    this.translateX(Math.sin(phase) * this.tremor).translateY(Math.cos(phase * 1.3) * this.tremor);
    this.updateMatrixWorld();
  }
}
