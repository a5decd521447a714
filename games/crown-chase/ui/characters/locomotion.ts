// Each contestant's locomotion poses, and which pose goes with which act.
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import type { AnimationState } from './animation.ts';
import type { Gait } from './contestants.ts';
import { defeat, idle, type Pose, REST, stumble, stunned, sulk, swipe, touchUp, victory, wave } from './poses.ts';

const { sin, cos, abs, max, min } = Math;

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
