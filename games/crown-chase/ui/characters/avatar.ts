// One contestant's animated model: it wears her look, blends her poses, and keeps her face towards the camera.
import { type Bone, Group, Object3D, type SkinnedMesh } from 'three';
import { clamp, wrapAngle } from '../../../../src/engine/maths.ts';
import { damp, dampAngle, Spring } from '../../../../src/kit/toon/motion.ts';
import { type Act, type AnimationState, moodOf } from './animation.ts';
import { Costume } from './costume.ts';
import { outfitOf } from './dresses.ts';
import type { Decay } from './face.ts';
import { FIGURE_SCALE, hipHeightOf } from './figure.ts';
import { crownPerch } from './hair.ts';
import type { Look } from './looks.ts';
import type { Joint, Side } from './parts.ts';
import { blendPose, type Pose, poseFor, REST, strideRate } from './poses.ts';
import { Swing } from './swing.ts';

/** Nearly nothing: at 0 a joint's matrix could not be inverted. */
const TUCKED_AWAY = 0.001;

type Extra = 'hat' | 'sprouts' | 'back' | `${Side}${'Claw' | 'Glove'}` | 'puff';

/** The size of each part that comes and goes. A claw is bared for the instant of any swipe. */
function extrasFor({
  decay,
  act,
  isCrowned,
}: Pick<AnimationState, 'decay' | 'act' | 'isCrowned'>): Record<Extra, number> {
  const isMonster = decay === 'monster';
  const claw = isMonster && act !== 'touchUp' ? 0.82 : 0;
  return {
    hat: Number(!isCrowned),
    sprouts: isMonster ? 1 : decay === 'cracking' ? 0.8 : 0,
    back: Number(isMonster),
    leftClaw: claw,
    rightClaw: act === 'swipe' ? 1.25 : claw,
    leftGlove: Number(!claw),
    rightGlove: Number(!claw && act !== 'swipe'),
    puff: Number(act === 'touchUp'),
  };
}

/** Where the camera is, as seen from the stage. */
export interface CameraBearing {
  yaw: number;
  pitch: number;
}

export class Avatar {
  readonly root = new Group();
  /** Where the crown sits. */
  readonly perch = new Object3D();
  costume!: Costume;
  /** False for a still picture. */
  blinks = true;
  private readonly pose: Pose = { ...REST };
  private readonly swing = new Swing();
  private readonly squash = new Spring(260, 13);
  private extras: { name: Extra; spring: Spring }[] | undefined;
  private act: Act = 'pose';
  private time = Math.random() * 10;
  private stride = 0;
  private glance = 0;

  /** One for a close-up is built more finely. */
  constructor(
    look: Look,
    private readonly isCloseUp = false,
    private readonly shareBones?: (mesh: SkinnedMesh) => void,
  ) {
    this.perch.rotation.set(0.12, 0, -0.16);
    this.wear(look);
  }

  /** They are new after each change of look. */
  get joints(): Record<Joint, Bone> {
    return this.costume.joints;
  }

  /** Frees what she wore before. `perform` calls this with the look in its animation state. */
  wear(look: Look): void {
    if (look.key === this.costume?.look.key) return;
    this.costume?.dispose();
    this.costume = new Costume(look, this.isCloseUp, this.shareBones);
    this.perch.position.set(...crownPerch(look.hairstyle));
    this.joints.head.add(this.perch);
    this.root.add(this.costume.root);
  }

  /** A jolt that she springs back from. Negative squashes her. */
  jolt(amount: number): void {
    this.squash.velocity += amount;
  }

  perform(animation: AnimationState, camera: CameraBearing, seconds: number): void {
    const { root, pose } = this;
    if (animation.look) this.wear(animation.look);
    const { gait } = this.costume.look;
    this.time += seconds;
    this.stride += seconds * strideRate(animation, gait);
    if (animation.act !== this.act) this.begin(animation.act);

    const target = poseFor(animation, gait, this.time, this.stride);
    const rate = animation.act === 'swipe' ? 55 : 26 * Math.max(1, animation.effort);
    blendPose(pose, target, damp(0, 1, rate, seconds));

    const yaw = dampAngle(
      root.rotation.y,
      animation.facing ?? camera.yaw,
      animation.facing === undefined ? 10 : 30,
      seconds,
    );
    root.position.copy(animation);
    root.rotation.y = yaw;
    this.swing.follow({ x: animation.x, y: animation.y + pose.lift, z: animation.z }, yaw, seconds);
    const tall = Math.max(0.5, 1 + pose.stretch + this.squash.follow(0, seconds));
    root.scale.set(tall ** -0.5, tall, tall ** -0.5).multiplyScalar(FIGURE_SCALE);

    this.bend(pose, this.swing, Math.min(1, animation.effort));
    this.turnHead(camera, seconds);
    this.grow(animation, seconds);
    this.costume.express({
      decay: animation.decay,
      mood: moodOf(animation),
      isBlinking: this.blinks && this.time % 3.4 > 3.28,
    });
  }

  /** Holds still and upright at the origin, for a portrait. */
  sit(decay: Decay): void {
    this.root.position.set(0, 0, 0);
    this.root.rotation.y = 0;
    this.root.scale.setScalar(1);
    this.bend(REST, new Swing(), 0);
    this.joints.neck.rotation.set(0, 0, 0);
    for (const [name, size] of Object.entries(extrasFor({ decay, act: 'pose', isCrowned: false }))) {
      this.joints[name as Extra].scale.setScalar(size || TUCKED_AWAY);
    }
    this.costume.turn(Number(decay === 'monster'));
  }

  private begin(act: Act): void {
    const hasLanded = (this.act === 'fall' || this.act === 'jump') && act !== 'fall' && act !== 'swipe';
    if (hasLanded || act === 'stunned' || this.act === 'touchUp') this.jolt(hasLanded ? -6.5 : -5);
    else if (act === 'jump') this.jolt(3);
    this.act = act;
  }

  private bend(pose: Pose, swing: Swing, effort: number): void {
    const { joints, look } = this.costume;
    const { skirt, twirl, left, right } = swing;
    const hipHeight = hipHeightOf(look);
    const flare = 1 + pose.flare + skirt.up.value * 0.7 + Math.abs(twirl.value) * 0.3;
    joints.hips.position.y = hipHeight + pose.lift * Math.min(hipHeight, 1.1);
    joints.hips.rotation.set(pose.lean, 0, pose.roll - twirl.value * effort);
    joints.chest.rotation.y = pose.twist;
    joints.skirt.rotation.set(skirt.back.value - pose.lean * 0.8, -pose.twist - twirl.value * 1.5, skirt.side.value);
    joints.skirt.scale.set(flare, 1 - skirt.up.value * 1.2 + Math.min(0, pose.lift) * 0.8, flare);
    joints.leftArm.rotation.set(pose.leftSwing, 0, pose.leftRaise);
    joints.rightArm.rotation.set(pose.rightSwing, pose.rightSweep, -pose.rightRaise);
    const reach = pose.lift < -0.3 ? 1 : outfitOf(look).stride;
    const beat = Math.sin(this.time * 7) * 0.22;
    joints.leftLeg.rotation.x = pose.leftLeg * reach;
    joints.rightLeg.rotation.x = pose.rightLeg * reach;
    joints.leftShin.rotation.x = pose.leftKnee;
    joints.rightShin.rotation.x = pose.rightKnee;
    joints.leftLock.rotation.set(left.back.value, -twirl.value, left.side.value + left.up.value * 0.8);
    joints.rightLock.rotation.set(right.back.value, -twirl.value, right.side.value - right.up.value * 0.8);
    joints.leftBack?.rotation.set(0, beat, beat * 0.4);
    joints.rightBack?.rotation.set(0, -beat, -beat * 0.4);
  }

  /** Her head turns and tilts towards the camera, so that her face can be seen. */
  private turnHead(camera: CameraBearing, seconds: number): void {
    const { pose } = this;
    const towards = wrapAngle(camera.yaw - this.root.rotation.y);
    // With her back square to the camera she looks where she is going, instead of flipping between shoulders.
    const reach = clamp((Math.PI - Math.abs(towards)) * 1.5, 0, 1.05);
    this.glance = damp(this.glance, clamp(towards * 0.62, -reach, reach), 9, seconds);
    const chinUp = camera.pitch * 0.8 * Math.max(0, Math.cos(towards - this.glance));
    const { neck } = this.joints;
    neck.rotation.set(pose.nod - chinUp, this.glance - pose.twist, pose.tilt);
    neck.rotation.x -= pose.lean * Math.cos(this.glance) * 0.85;
    neck.rotation.z -= pose.lean * Math.sin(this.glance) * 0.7;
  }

  private grow(animation: AnimationState, seconds: number): void {
    const sizes = extrasFor(animation);
    this.extras ??= (Object.keys(sizes) as Extra[]).map((name) => ({
      name,
      spring: Object.assign(new Spring(700, 32), { value: sizes[name] }),
    }));
    for (const { name, spring } of this.extras) {
      this.joints[name].scale.setScalar(Math.max(TUCKED_AWAY, spring.follow(sizes[name], seconds)));
      if (name === 'back') this.costume.turn(spring.value);
    }
  }
}
