// The first-person view model: a twig arm. It is tiny and nearer to the camera than any wall can come, so it never
// clips.

import { Group, type PerspectiveCamera, Vector3 } from 'three';
import { clamp, lerp, radians, wrapAngle } from '../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { Model, matrixOf } from '../../../src/kit/toon/model.ts';
import { damp, ease } from '../../../src/kit/toon/motion.ts';
import type { Triple } from '../../../src/kit/toon/shapes.ts';
import type { Config, Snowman } from '../rules/state.ts';
import { tuningOf } from '../rules/teams.ts';
import { canAfford } from '../rules/throwing.ts';
import type { Camera } from './camera.ts';
import { BARK, BUFF_COLOURS, CLOTH, dyeOf } from './palette.ts';

/** How deep the hand is, in its own units, and how large those are in metres. */
const DEPTH = 1.7;
const MINIATURE = 0.17;
/** The shorter side of the screen spans this many of them at that depth. */
const SPAN = 2;
/** From the wrist, which is the origin. */
const BALL: Triple = [-0.085, 0.2, -0.1];
const FINGERS: readonly (readonly Triple[])[] = [
  [
    [-0.2, 0.02, -0.01],
    [-0.28, 0.16, -0.04],
  ],
  [
    [-0.11, 0.09, 0.09],
    [-0.17, 0.21, 0.085],
  ],
  [
    [0.04, 0.12, 0.07],
    [0.02, 0.26, 0.05],
  ],
];
const STYLE = { ink: 0.008, castsShadow: false, detail: 2, rim: 0.12 };

function handModel(): Model {
  const model = new Model(STYLE);
  const round = { sides: 10 };
  model.noodle(
    BARK,
    [
      [0.75, -0.95, 0.3],
      [0.42, -0.42, 0.17],
      [0.2, -0.17, 0.08],
      [0, 0, 0],
    ],
    [0.08, 0.06, 0.045, 0.05],
    round,
  );
  model.noodle(
    BARK,
    [
      [0.27, -0.24, 0.1],
      [0.32, -0.08, 0.1],
      [0.39, 0, 0.1],
    ],
    [0.028, 0.02, 0.013],
    round,
  );
  model.ball('#3fc08e', [0.42, 0.035, 0.1], [0.058, 0.028, 0.012], { turn: [0, 0, 0.8] });
  for (const along of [0, 0.04]) {
    model.group({ at: [0.1 + along, -0.08 - along * 0.85, 0.04 + along * 0.4], turn: [0, 0, 0.87] }, () =>
      model.hoop(CLOTH, [0, 0, 0], 0.052, 0.025, { dye: 1, glow: 0.3 }),
    );
  }
  for (const finger of FINGERS) {
    model.noodle(BARK, [[0, 0, 0], ...finger], [0.036, 0.028, 0.022], round).ball(BARK[1], finger[1]!, 0.022);
  }
  return model;
}

function ballModel(): Model {
  const model = new Model(STYLE).ball(['#93a8f2', '#ffffff'], [0, 0, 0], 0.18, { glow: 0.35, dye: 1, sides: 28 });
  for (const [x, y] of [
    [-0.13, 0.06],
    [-0.07, 0.12],
    [0.02, 0.13],
    [0.1, 0.05],
  ] as const) {
    model.ball('#c9d6ff', [x, y, Math.sqrt(0.172 ** 2 - x * x - y * y)], [0.017, 0.013, 0.013], {
      ink: 0,
      glow: 0.4,
      dye: 1,
    });
  }
  return model;
}

export class ViewModel {
  readonly root = new Group();
  /** From the eye to where a ball seems to leave the hand, in the world. */
  readonly reach = new Vector3();
  private readonly hand = handModel().buildCopies(1);
  private readonly ball = ballModel().buildCopies(1);
  private readonly sway = { x: 0, y: 0, yaw: 0, pitch: 0 };
  private size = 0;
  private lowered = 1;

  constructor(private readonly config: Config) {
    this.root.add(this.hand, this.ball);
  }

  hide(): void {
    this.hand.dismiss();
    this.ball.dismiss();
    this.lowered = 1;
  }

  draw(own: Snowman, ownTick: number, colour: string, eye: Camera, seconds: number): void {
    const { sway } = this;
    const tuning = tuningOf(own.seat, this.config);
    const lowered = damp(this.lowered, 0, 9, seconds);
    this.hide();
    this.lowered = lowered;
    this.trail(eye, seconds);
    const age = own.lastThrow
      ? Math.max(0, ownTick - own.lastThrow.launchedAt) * TICK_SECONDS
      : Number.POSITIVE_INFINITY;
    // However long the wait between throws, the swing is brisk, and the packing ends as he is ready.
    const swing = age / Math.min(tuning.throwSeconds, 0.5);
    const flung = ease(swing, -0.06, 0.12) * (1 - ease(swing, 0.16, 0.5));
    const scooping = ease(swing, 0.14, 0.45) * (1 - ease(swing, 0.5, 0.95));
    const { phase, strength, dip } = eye.gait;
    const [right, top] = this.frame(eye);
    const x = right * 0.62 + sway.x + Math.sin(phase) * strength * 0.05;
    const y =
      0.2 - top + sway.y - Math.abs(Math.cos(phase)) * strength * 0.05 + dip * 0.5 + Math.sin(ownTick / 40) * 0.006;
    const wrist = matrixOf({
      at: [x - flung * 0.2, y + flung * 0.2 - scooping * 0.3 - lowered * 0.6, -DEPTH - flung * 0.4],
      turn: [-flung * 0.75 + scooping * 0.2, 0, flung * 0.25 + scooping * 0.3 - 0.08],
    });
    this.hand.put(wrist, dyeOf(colour));
    this.reach
      .set(x + BALL[0], y + BALL[1], -DEPTH)
      .multiply(this.root.scale)
      .applyQuaternion(eye.quaternion);
    this.reach.multiplyScalar(0.6 / MINIATURE);

    const isSuper = canAfford(own, 'super', tuning);
    this.size = damp(this.size, isSuper ? 1.35 : Number(canAfford(own, 'snowball', tuning)), 14, seconds);
    const packed = age / tuning.throwSeconds;
    const scale = this.size * ease(packed, 0.42, 0.8) * (1 + 0.14 * ease(packed, 0.6, 0.82) * ease(packed, 1, 0.82));
    if (scale < 0.05) return;
    const at: Triple = [BALL[0] * lerp(1, scale, 0.6), BALL[1] * lerp(1, scale, 0.7), BALL[2] * scale ** 2];
    const tint = dyeOf('#fff')
      .clone()
      .lerp(dyeOf(BUFF_COLOURS.superSnowball), clamp((this.size - 1) * 2, 0, 1));
    this.ball.put(wrist.multiply(matrixOf({ at, scale })), tint);
  }

  /** It lags a little behind a turn of the head. */
  private trail({ bearing }: Camera, seconds: number): void {
    const { sway } = this;
    sway.x = clamp(damp(sway.x + wrapAngle(bearing.yaw - sway.yaw) * 0.25, 0, 11, seconds), -0.1, 0.1);
    sway.y = clamp(damp(sway.y - (bearing.pitch - sway.pitch) * 0.25, 0, 11, seconds), -0.08, 0.08);
    Object.assign(sway, bearing);
  }

  /** Keeps it the same size on the screen at any field of view. Gives the screen's half width and half height. */
  private frame({ fov, aspect, position, quaternion }: PerspectiveCamera): [number, number] {
    const top = SPAN / 2 / Math.min(1, aspect * 1.25);
    const across = (Math.tan(radians(fov / 2)) * DEPTH * MINIATURE) / top;
    this.root.position.copy(position);
    this.root.quaternion.copy(quaternion);
    this.root.scale.set(across, across, MINIATURE);
    return [top * Math.min(aspect, 1.6), top];
  }
}
