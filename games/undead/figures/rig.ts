// Turns a stance into a matrix for each joint. Hands and feet are placed, and the limbs stretch to reach them.
import { Matrix4, Vector3 } from 'three';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { hang, stretch as scaleJoint, WORLD } from '../../../src/kit/toon/joints.ts';
import { JOINTS, type Joint } from './piece.ts';
import type { Stance } from './stance.ts';

const HIPS = 0.55;

/** Figures turn their heads towards the camera, so that their faces can be seen. */
export interface HeadTurn {
  /** The yaw of someone who faces the camera. */
  yaw: number;
  /** The most that a head turns, and tips back, in radians. */
  turn: number;
  tip: number;
}

const matrices = JOINTS.map(() => new Matrix4());
const joints = Object.fromEntries(JOINTS.map((name, index) => [name, matrices[index]])) as Record<Joint, Matrix4>;
const root = new Matrix4();
const [along, across, over, size] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Stretches a limb from a point on the chest to its end. */
function reach(limb: Matrix4, x: number, y: number, end: Matrix4, girth: number): void {
  const { chest } = joints;
  size.set(x, y, 0).applyMatrix4(chest);
  along.setFromMatrixPosition(end).sub(size);
  over.crossVectors(along, across.setFromMatrixColumn(chest, 0)).setLength(girth);
  across.crossVectors(over, along).setLength(girth);
  limb.makeBasis(across, over, along).setPosition(size);
}

/** The matrices are in the order of `JOINTS`, and last until the next call. */
export function jointsOf(stance: Stance, at: Vec3, yaw: number, scale: number, headTurn: HeadTurn): readonly Matrix4[] {
  const { chest, head, left, right, both, leftFoot, rightFoot } = joints;
  const { advance, stretch, lean, twist, grip, step, sidestep, leftKick, rightKick } = stance;
  const { leftOut, leftUp, leftAhead, rightOut, rightUp, rightAhead } = stance;
  const girth = scale * (1 - stretch / 2);
  const y = at.y + stance.lift * scale;
  hang(root, WORLD, at.x + Math.sin(yaw) * advance, y, at.z + Math.cos(yaw) * advance, stance.topple, yaw, stance.roll);
  scaleJoint(root, girth, scale * (1 + stretch), girth);
  hang(chest, root, 0, HIPS - stance.crouch, 0, lean, twist, stance.tilt);

  const upright = Math.max(0, Math.cos(stance.topple));
  const turn = Math.sin(headTurn.yaw - yaw) * headTurn.turn * upright;
  const tip = headTurn.tip * upright * Math.max(0, 0.35 + 0.65 * Math.cos(headTurn.yaw - yaw - turn));
  // The neck undoes the lean before it turns, so that a runner who looks aside keeps his head level.
  hang(head, chest, 0, 0.62, 0, -lean * 0.8);
  hang(head, head, 0, 0.14, 0, stance.nod - tip, stance.turn + turn - twist * 0.7, stance.cock);
  hang(head, head, 0, 0.28, 0.02);

  hang(left, chest, leftOut, leftUp, leftAhead, -grip);
  hang(right, chest, -rightOut, rightUp, rightAhead, -grip);
  hang(both, chest, (leftOut - rightOut) / 2, (leftUp + rightUp) / 2, (leftAhead + rightAhead) / 2, -grip);
  hang(leftFoot, root, 0.18 + sidestep, 0.13 + leftKick, step, -step * 0.9);
  hang(rightFoot, root, -0.18 - sidestep, 0.13 + rightKick, -step, step * 0.9);
  reach(joints.leftArm, 0.25, 0.46, left, scale);
  reach(joints.rightArm, -0.25, 0.46, right, scale);
  reach(joints.leftLeg, 0.15, 0.12, leftFoot, scale);
  reach(joints.rightLeg, -0.15, 0.12, rightFoot, scale);
  return matrices;
}
