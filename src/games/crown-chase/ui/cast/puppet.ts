// Plays one contestant's role: blends her poses, swings her hair and skirt, and keeps her face towards the camera.
import { type Bone, type Group, Object3D } from 'three';
import { damp, dampAngle, Spring } from '../../../../kit/toon/motion.ts';
import { faceMesh, Painting } from '../../../../kit/toon/painting.ts';
import type { Seat } from '../../../../sim/game.ts';
import { clamp, wrapAngle } from '../../../../sim/maths.ts';
import { type Expression, type Mood, paintFace } from './face.ts';
import { buildFigure, HEAD, HIP_HEIGHT, type Joint } from './figure.ts';
import { crownPerch } from './hair.ts';
import { type Look, lookOf } from './looks.ts';
import * as poses from './poses.ts';
import type { Act, Role } from './roles.ts';

/** Brings the figure's body to about the size of the one in the rules. */
const FIGURE_SCALE = 0.81;
const HEAD_SCALE = 1.07;
/** Nearly nothing: at 0 a joint's matrix could not be inverted. */
const TUCKED_AWAY = 0.001;

const MOODS: Partial<Record<Act, Mood>> = {
  pose: 'sweet',
  swipe: 'fierce',
  stumble: 'fierce',
  wade: 'fierce',
  stunned: 'stunned',
  touchUp: 'primping',
  victory: 'crowned',
  defeat: 'sad',
};

const { stumble, stunned, touchUp, victory, defeat } = poses;
/** The acts that depend on nothing but time. */
const LOOPS = { stumble, stunned, touchUp, victory, defeat };

/** Where the camera is, as seen from the stage. */
export interface Audience {
  yaw: number;
  pitch: number;
}

export class Puppet {
  readonly root: Group;
  readonly joints: Record<Joint, Bone>;
  /** Where the crown sits. */
  readonly perch = new Object3D();
  private readonly look: Look;
  private readonly face = new Painting(320);
  private readonly pose = { ...poses.REST };
  private readonly squash = new Spring(260, 13);
  private readonly bounce = new Spring(150, 7);
  private readonly stream = new Spring(70, 7);
  private readonly sway = new Spring(90, 7);
  private readonly horns = new Spring(200, 14);
  private readonly claw = new Spring(900, 40);
  private painted = '';
  private act: Act = 'pose';
  private time: number;
  private stride = 0;
  private glance = 0;

  constructor(seat: Seat) {
    this.look = lookOf(seat);
    ({ root: this.root, joints: this.joints } = buildFigure(this.look));
    this.perch.position.set(...crownPerch(this.look.hairstyle));
    this.perch.rotation.set(0.12, 0, -0.16);
    this.joints.head.add(faceMesh(this.face, HEAD), this.perch);
    this.joints.neck.scale.setScalar(HEAD_SCALE);
    this.time = seat * 1.37;
  }

  /** A jolt that she springs back from. Negative squashes her. */
  jolt(amount: number): void {
    this.squash.velocity += amount;
  }

  perform(role: Role, audience: Audience, seconds: number): void {
    const { root, pose } = this;
    this.time += seconds;
    this.stride += seconds * (role.act === 'wade' ? 11 : 7 + role.effort * 10);
    if (role.act !== this.act && (role.act === 'stunned' || this.act === 'touchUp')) this.jolt(-5);
    this.act = role.act;

    const target = this.poseFor(role);
    const rate = role.act === 'swipe' ? 55 : 26;
    for (const key of Object.keys(pose) as (keyof poses.Pose)[])
      pose[key] = damp(pose[key], target[key], rate, seconds);

    const yaw = dampAngle(root.rotation.y, role.facing ?? audience.yaw, role.facing === undefined ? 10 : 30, seconds);
    const turning = seconds ? wrapAngle(yaw - root.rotation.y) / seconds : 0;
    root.position.copy(role);
    root.rotation.y = yaw;
    this.sway.follow(clamp(turning * 0.06, -0.45, 0.45) * Math.min(1, role.effort), seconds);
    this.stream.follow(role.act === 'run' || role.act === 'swipe' ? role.effort : 0, seconds);
    this.bounce.follow(pose.lift, seconds);
    const tall = 1 + pose.stretch + this.squash.follow(0, seconds);
    root.scale.set(tall ** -0.5, tall, tall ** -0.5).multiplyScalar(FIGURE_SCALE);

    this.bend();
    this.turnHead(audience, seconds);
    this.bare(role, seconds);
    const mood = MOODS[role.act] ?? (role.isCrowned ? 'crowned' : role.effort > 0.15 ? 'hunting' : 'sweet');
    this.express({ decay: role.decay, mood, isBlinking: this.time % 3.4 > 3.28 });
  }

  private poseFor({ act, effort, progress, isCrowned }: Role): poses.Pose {
    if (act === 'swipe') return poses.swipe(progress);
    if (act !== 'pose' && act !== 'run' && act !== 'wade') return LOOPS[act](this.time);
    if (act === 'pose' || effort < 0.08) return poses.idle(this.time);
    return act === 'wade' ? poses.wade(this.stride) : poses.run(this.stride, Math.min(1, effort + 0.15), isCrowned);
  }

  private bend(): void {
    const { joints, pose } = this;
    const [sway, stream, lag] = [this.sway.value, this.stream.value, this.bounce.value - pose.lift];
    joints.hips.position.y = HIP_HEIGHT + pose.lift;
    joints.hips.rotation.set(pose.lean, 0, pose.roll - sway);
    joints.chest.rotation.y = pose.twist;
    joints.skirt.rotation.set(stream * 0.12 - pose.lean * 0.7, -pose.twist - sway, sway * 0.6);
    joints.skirt.scale.set(1 + pose.flare + lag * 0.5, 1 - lag * 1.2, 1 + pose.flare + lag * 0.5);
    joints.leftArm.rotation.set(pose.leftSwing, 0, pose.leftRaise);
    joints.rightArm.rotation.set(pose.rightSwing, pose.rightSweep, -pose.rightRaise);
    joints.leftLeg.rotation.x = pose.leftLeg;
    joints.rightLeg.rotation.x = pose.rightLeg;
    joints.leftShin.rotation.x = pose.leftKnee;
    joints.rightShin.rotation.x = pose.rightKnee;
    joints.leftLock.rotation.set(stream * 0.6, 0, lag * 1.6 - sway);
    joints.rightLock.rotation.set(stream * 0.6, 0, -lag * 1.6 - sway);
  }

  /** Like any performer she cheats towards the house: her head turns and tilts up, so that her face reads. */
  private turnHead(audience: Audience, seconds: number): void {
    const { pose } = this;
    const towards = wrapAngle(audience.yaw - this.root.rotation.y);
    // With her back square to the camera she looks where she is going, instead of dithering between shoulders.
    const reach = clamp((Math.PI - Math.abs(towards)) * 1.5, 0, 1.05);
    this.glance = damp(this.glance, clamp(towards * 0.62, -reach, reach), 9, seconds);
    const chinUp = audience.pitch * 0.8 * Math.max(0, Math.cos(towards - this.glance));
    const { neck } = this.joints;
    neck.rotation.set(pose.nod - chinUp, this.glance - pose.twist, pose.tilt);
    neck.rotation.x -= pose.lean * Math.cos(this.glance) * 0.85;
    neck.rotation.z -= pose.lean * Math.sin(this.glance) * 0.7;
  }

  /** Horns come with bare makeup. The claw comes then too, and for the instant of any swipe. */
  private bare({ decay, act }: Role, seconds: number): void {
    const { horns, claw, puff } = this.joints;
    const isMonster = decay === 'monster';
    horns.scale.setScalar(Math.max(TUCKED_AWAY, this.horns.follow(Number(isMonster), seconds)));
    const clawSize = act === 'swipe' ? 1.25 : isMonster && act !== 'defeat' ? 0.9 : 0;
    claw.scale.setScalar(Math.max(TUCKED_AWAY, this.claw.follow(clawSize, seconds)));
    puff.scale.setScalar(act === 'touchUp' ? 1 : TUCKED_AWAY);
  }

  private express(expression: Expression): void {
    const key = Object.values(expression).join();
    if (key !== this.painted) this.face.paint((pen) => paintFace(pen, this.look, expression));
    this.painted = key;
  }

  /** Holds still and upright at the origin, for a portrait. */
  sit(decay: Role['decay']): void {
    this.root.position.set(0, 0, 0);
    this.root.rotation.y = 0;
    this.root.scale.setScalar(1);
    Object.assign(this.pose, poses.REST);
    this.bend();
    const { neck, horns, claw, puff } = this.joints;
    neck.rotation.set(0, 0, 0.08);
    horns.scale.setScalar(decay === 'monster' ? 1 : TUCKED_AWAY);
    for (const joint of [claw, puff]) joint.scale.setScalar(TUCKED_AWAY);
    this.express({ decay, mood: 'crowned', isBlinking: false });
  }
}
