// One figure's animation state between frames: the phase of his stride, and the stance that he is easing out of.
import { clamp } from '../../../src/engine/maths.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { damp, ease } from '../../../src/kit/toon/motion.ts';
import type { Face, Mood } from './faces.ts';
import type { Look } from './looks.ts';
import { DEAD_POSES, LIVING_POSES } from './poses.ts';
import type { Holding } from './props.ts';
import { blend, type PoseInput, restingStance, type Stance } from './stance.ts';

const POSES = { ...LIVING_POSES, ...DEAD_POSES };
const CHANGE_SECONDS = 0.14;
const RUN_METRES_A_SECOND = 3.5;

export type Pose = keyof typeof POSES;

/** What a figure is doing in one frame. Anyone may take any pose. */
export interface Cue {
  at: Vec3;
  yaw: number;
  pose: Pose;
  /** Seconds into the pose, for a game that keeps time itself. Otherwise it counts from when the pose changed. */
  age?: number;
  /** The dead have none. */
  mood?: Mood;
  /** Metres a second, which move the legs, and the way that he goes if it is not the way that he faces. */
  speed?: number;
  course?: number;
  holding?: Holding;
  /** From 0 to 1: the kick of a gun, and the white of a hit. */
  recoil?: number;
  flash?: number;
  /** Multiplies his own size. */
  scale?: number;
}

export class Actor {
  stance: Stance = restingStance();
  private former: Stance | undefined;
  private pose: Pose | undefined;
  private sinceChange = 0;
  private gait: number;
  private readonly input: PoseInput;

  constructor(
    /** It may be changed at any time. */
    public look: Look,
  ) {
    const { quirk } = look;
    this.gait = quirk * 40;
    this.input = { time: quirk * 100, age: 0, stride: 0, effort: 0, recoil: 0, quirk };
  }

  act(cue: Cue, seconds: number): void {
    const { input } = this;
    if (cue.pose !== this.pose) {
      this.former = this.pose && this.stance;
      this.pose = cue.pose;
      this.sinceChange = 0;
    }
    this.sinceChange += seconds;
    input.time += seconds;
    input.age = cue.age ?? this.sinceChange;
    input.recoil = cue.recoil ?? 0;
    this.stance = this.walk(cue, seconds);
    POSES[cue.pose](this.stance, input);
    if (this.former && this.sinceChange < CHANGE_SECONDS) {
      blend(this.stance, this.former, ease(this.sinceChange, CHANGE_SECONDS, 0));
    }
  }

  face({ pose, mood = 'calm' }: Cue): Face {
    const { deadFace } = this.look;
    const { time, age } = this.input;
    if (!deadFace)
      return pose === 'fall' && age > 0.4 ? 'out' : mood === 'calm' && time % 3.4 < 0.13 ? 'blinking' : mood;
    if (pose === 'fall' || (pose === 'stagger' && age < 0.25)) return 'felled';
    const isSnapping = (pose === 'chew' || pose === 'claw') && Math.sin(time * 14) > 0;
    return isSnapping || pose === 'lunge' ? 'biting' : deadFace;
  }

  private walk({ speed = 0, yaw, course = yaw }: Cue, seconds: number): Stance {
    const { input } = this;
    const stance = restingStance();
    input.effort = damp(input.effort, clamp(speed / RUN_METRES_A_SECOND, 0, 1), 12, seconds);
    // Short legs take quick steps, but no quicker than the eye can follow.
    this.gait += Math.min(3.5 + speed * 2.6, 17) * seconds;
    const reach = Math.sqrt(input.effort);
    const rising = Math.cos(this.gait) * reach;
    input.stride = Math.sin(this.gait) * reach;
    stance.step = input.stride * 0.4 * Math.cos(course - yaw);
    stance.sidestep = input.stride * 0.2 * Math.sin(course - yaw);
    stance.leftKick = Math.max(0, rising) * 0.24;
    stance.rightKick = Math.max(0, -rising) * 0.24;
    stance.lift = Math.abs(input.stride) * input.effort * 0.12;
    stance.stretch = Math.sin(input.time * 2.2) * 0.014 + (Math.abs(input.stride) - reach * 0.6) * 0.06;
    return stance;
  }
}
