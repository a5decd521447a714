// A contestant's gestures and gaits. Each gives the target pose at one moment, and the avatar blends between them.
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import type { AnimationState } from './animation.ts';
import type { Gait } from './contestants.ts';

/** Angles are radians. An arm is raised out to the side, swung (backwards is positive), and swept round. */
export const REST = {
  lift: 0,
  /** Positive is tall and thin. */
  stretch: 0,
  lean: 0,
  roll: 0,
  twist: 0,
  nod: 0,
  tilt: 0,
  flare: 0,
  leftRaise: 0.75,
  leftSwing: 0,
  rightRaise: 0.75,
  rightSwing: 0,
  rightSweep: 0,
  leftLeg: 0,
  rightLeg: 0,
  leftKnee: 0,
  rightKnee: 0,
};

export type Pose = typeof REST;

const FIELDS = Object.keys(REST) as (keyof Pose)[];

/** Moves `pose` a fraction of the way to `target`. */
export function blendPose(pose: Pose, target: Pose, amount: number): void {
  for (const field of FIELDS) pose[field] += (target[field] - pose[field]) * amount;
}

const { sin, cos, abs, max, min } = Math;
const EASY = { hover: 0, waddle: 0, arms: 0.85 };

const idle = (time: number, { hover, waddle, arms }: Pick<Gait, 'hover' | 'waddle' | 'arms'> = EASY): Pose => ({
  ...REST,
  lift: hover * (1 + sin(time * 4.4) * 0.4),
  stretch: sin(time * 4.4) * 0.02,
  roll: sin(time * 2.2) * (0.05 + abs(waddle) * 0.25),
  tilt: -sin(time * 2.2 - 0.6) * 0.11,
  leftRaise: 0.55 + arms * 0.35 + sin(time * 4.4) * 0.08,
  rightRaise: 0.55 + arms * 0.35 + sin(time * 4.4) * 0.08,
  rightLeg: -0.18,
  rightKnee: 0.45,
});

const wave = (time: number): Pose => ({
  ...idle(time),
  roll: -0.14,
  tilt: -0.2 + sin(time * 5) * 0.05,
  rightRaise: 1.85 + sin(time * 10) * 0.28,
  rightSweep: 0.45,
  leftLeg: 0.3,
  leftKnee: 1.2,
  rightLeg: 0,
  rightKnee: 0,
});

/** Fists down and chin away, stamping a foot. */
function sulk(time: number): Pose {
  const stamp = max(0, sin(time * 7));
  return {
    ...REST,
    stretch: stamp * 0.04 - 0.04,
    lean: 0.12,
    twist: 0.25,
    nod: 0.12,
    tilt: 0.16,
    leftRaise: 0.55,
    rightRaise: 0.55,
    leftSwing: 0.5,
    rightSwing: 0.5,
    leftLeg: -stamp * 0.8,
    leftKnee: stamp * 1.1,
  };
}

/** The first quarter winds up, and the rest strikes. */
function swipe(progress: number): Pose {
  const strike = ease(progress, 0.25, 0.7);
  return {
    ...REST,
    lift: strike * 0.16,
    stretch: lerp(-0.2, 0.12, strike),
    lean: lerp(-0.15, 0.55, strike),
    twist: lerp(-0.9, 0.9, strike),
    flare: strike * 0.25,
    leftSwing: strike,
    rightRaise: 1.75,
    rightSweep: lerp(-0.9, 1.9, strike),
    leftLeg: -1.1 * strike,
    rightLeg: 0.7 * strike,
    rightKnee: 0.7,
  };
}

const stumble = (time: number): Pose => ({
  ...REST,
  lean: 0.7,
  roll: sin(time * 16) * 0.16,
  stretch: -0.06,
  leftRaise: 1.4 + sin(time * 30) * 0.6,
  rightRaise: 1.4 - sin(time * 30) * 0.6,
  leftSwing: cos(time * 30),
  rightSwing: -cos(time * 30),
  leftLeg: -0.7,
  rightLeg: 0.8,
  rightKnee: 0.9,
});

const stunned = (time: number): Pose => ({
  ...REST,
  lift: -0.1,
  lean: -0.18 + sin(time * 13) * 0.14,
  roll: cos(time * 13) * 0.22,
  tilt: cos(time * 13 - 1) * 0.3,
  leftRaise: 1.3,
  rightRaise: 1.3,
  leftLeg: -0.5,
  rightLeg: -0.3,
  leftKnee: 0.9,
  rightKnee: 0.8,
});

const touchUp = (time: number): Pose => ({
  ...idle(time * 2),
  tilt: 0.16 + sin(time * 17) * 0.05,
  leftRaise: 0.45,
  leftSwing: -1.85 - sin(time * 17) * 0.25,
  rightRaise: 1.3,
  rightLeg: 0.35,
  rightKnee: 1.5,
});

function victory(time: number): Pose {
  const hop = sin(time * 6);
  const air = max(0, hop);
  return {
    ...REST,
    lift: air * 0.42,
    stretch: hop * (hop > 0 ? 0.06 : 0.12),
    roll: sin(time * 3) * 0.1,
    tilt: sin(time * 3) * 0.16,
    flare: air * 0.18,
    leftRaise: 1.9 + sin(time * 12) * 0.25,
    rightRaise: 1.6 + air * 0.5,
    leftSwing: -0.3,
    rightSwing: -0.3,
    leftKnee: air * 1.5,
    rightKnee: air * 0.4,
  };
}

/** Slumped on the floor, sobbing. */
const defeat = (time: number): Pose => ({
  ...REST,
  lift: -0.6,
  stretch: sin(time * 11) * 0.03,
  tilt: sin(time * 2.5) * 0.16,
  nod: 0.12,
  flare: 0.2,
  leftRaise: 1 + sin(time * 11) * 0.2,
  rightRaise: 1 - sin(time * 11) * 0.2,
  leftSwing: -0.7,
  rightSwing: -0.7,
  leftLeg: -1.3 + sin(time * 11) * 0.12,
  rightLeg: -1.3 - sin(time * 11) * 0.12,
});

/** Radians a second. Past full speed her steps grow longer instead of quicker, or they would only blur. */
export const strideRate = ({ act, effort }: AnimationState, gait: Gait): number =>
  act === 'wade' ? 11 : min(23, (7 + min(effort, 1) * 10 + max(0, effort - 1) * 3) * gait.tempo);

/** `stride` goes round once for two steps. */
function run(stride: number, speed: number, isCrowned: boolean, gait: Gait): Pose {
  const effort = min(1, speed + 0.15);
  const dash = clamp((speed - 1.2) / 0.6, 0, 1);
  const swing = sin(stride) * effort;
  const reach = gait.hover ? 0.25 : 1.15 + dash * 0.25;
  // The holder prances with her arms out. In a dash, everyone's stream behind her.
  const raise = (side: number): number => (isCrowned ? 1.6 + side * swing * 0.35 : gait.arms);
  const pump = (side: number): number =>
    lerp(isCrowned ? 0.2 : gait.trail - side * swing * 1.2 * gait.pump, 1.1 - side * swing * 0.25, dash);
  return {
    ...REST,
    lift: gait.hover + abs(swing) * (0.17 * gait.bounce + dash * 0.08),
    stretch: (abs(sin(stride)) - 0.6) * 0.1 * effort * gait.bounce,
    lean: gait.lean * effort * (isCrowned ? 0.4 : 1) + dash * 0.3,
    roll: swing * gait.waddle,
    twist: swing * 0.22 * gait.pump,
    tilt: swing * (0.07 - gait.waddle),
    flare: effort * 0.08,
    leftRaise: raise(1),
    rightRaise: raise(-1),
    leftSwing: pump(1),
    rightSwing: pump(-1),
    leftLeg: swing * reach - 0.25 * effort,
    rightLeg: -swing * reach - 0.25 * effort,
    leftKnee: max(0.1, 0.45 - cos(stride - 0.6)) * effort * gait.knees,
    rightKnee: max(0.1, 0.45 + cos(stride - 0.6)) * effort * gait.knees,
  };
}

/** Knees high and arms up, pulling each foot out of the polish. */
function wade(stride: number): Pose {
  const [left, right] = [max(0, sin(stride)), max(0, -sin(stride))];
  return {
    ...REST,
    lift: -0.08,
    stretch: -0.07,
    lean: 0.2,
    roll: sin(stride) * 0.2,
    tilt: -sin(stride) * 0.2,
    leftRaise: 1.7 + left * 0.5,
    rightRaise: 1.7 + right * 0.5,
    leftLeg: -left * 1.5,
    rightLeg: -right * 1.5,
    leftKnee: left * 1.6,
    rightKnee: right * 1.6,
  };
}

/** A dancer's leap. */
const JUMP: Pose = {
  ...REST,
  stretch: 0.08,
  lean: 0.1,
  leftRaise: 2.1,
  rightRaise: 1.4,
  leftSwing: -0.4,
  rightSwing: 0.6,
  leftLeg: -1.3,
  leftKnee: 1.3,
  rightLeg: 0.9,
  rightKnee: 0.4,
};

const fall = (time: number): Pose => ({
  ...REST,
  lean: -0.1,
  nod: 0.15,
  flare: 0.12,
  leftRaise: 1.9 + sin(time * 24) * 0.3,
  rightRaise: 1.9 - sin(time * 24) * 0.3,
  leftLeg: -0.35 + sin(time * 18) * 0.35,
  rightLeg: -0.35 - sin(time * 18) * 0.35,
  leftKnee: 0.5,
  rightKnee: 0.5,
});

/** The acts that depend on nothing but time. */
const LOOPS = { jump: () => JUMP, fall, stumble, stunned, touchUp, wave, victory, defeat, sulk };

/** Each contestant's locomotion poses, and which pose goes with which act. */
export function poseFor(
  { act, effort, progress, isCrowned }: AnimationState,
  gait: Gait,
  time: number,
  stride: number,
): Pose {
  if (act === 'swipe') return swipe(progress);
  if (act !== 'pose' && act !== 'run' && act !== 'wade') return LOOPS[act](time);
  if (act === 'pose' || effort < 0.08) return idle(time * gait.tempo, gait);
  return act === 'wade' ? wade(stride) : run(stride, effort, isCrowned, gait);
}
