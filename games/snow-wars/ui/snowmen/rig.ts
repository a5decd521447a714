// A snowman's joints. One rig is posed for each snowman in turn, and adds its parts to the shared instanced models.
import { type Color, Object3D } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { Triple } from '../../../../src/kit/toon/shapes.ts';
import { dyeOf } from '../palette.ts';
import type { Hat } from './hats.ts';
import type { Mood } from './part-models.ts';
import { BELLY_METRES, HEAD, PALM, type Part, type PartModels } from './part-models.ts';

export interface Outfit {
  hat: Hat;
  colour: string;
}

export interface Pose {
  feet: Vec3;
  yaw: number;
  /** Forwards and to his right, in radians. */
  lean: number;
  tilt: number;
  /** Of his chest against his feet. */
  twist: number;
  /** Above 0 he is taller and thinner. */
  stretch: number;
  /** Up is positive. */
  nod: number;
  /** How much of his snow he has, from 0 to 1. */
  snow: number;
  /** How high each arm is raised, and how far forward it is swung. */
  throwing: { lift: number; swing: number };
  free: { lift: number; swing: number };
  /** The size of the snowball in his hand. */
  held: number;
  hatLift: number;
  /** How far his scarf streams behind him, and its ripple. */
  wind: number;
  flutter: number;
  mood: Mood;
  tint: Color;
  isArmoured: boolean;
}

function joint(parent: Object3D | undefined, at: Triple): Object3D {
  const made = new Object3D();
  made.position.set(...at);
  made.rotation.order = 'YXZ';
  parent?.add(made);
  return made;
}

const root = joint(undefined, [0, 0, 0]);
const base = joint(root, [0, 0.4, 0]);
const chest = joint(root, [0, 0.9, 0]);
const torso = joint(chest, [0, 0, 0]);
const scarf = joint(chest, [0, 0.25, 0]);
const tail = joint(scarf, [0.24, 0, -0.1]);
const throwingArm = joint(chest, [-0.33, 0.06, 0]);
const freeArm = joint(chest, [0.33, 0.04, 0]);
const palm = joint(throwingArm, PALM);
const head = joint(chest, [0, 0.61, 0.02]);
const skull = joint(head, [0, 0, 0]);
skull.scale.set(...HEAD).divideScalar(BELLY_METRES);
const carrot = joint(head, [0, -0.03, 0.37]);
const hat = joint(head, [0.03, 0.33, -0.04]);

const ballFor = (snow: number, chippedBelow: number): Part =>
  snow < chippedBelow - 0.36 ? 'ruined' : snow < chippedBelow ? 'chipped' : 'belly';

function bend(pose: Pose): void {
  const { snow, stretch, throwing, free } = pose;
  // He keeps his height and most of his width, so that he still shows where a snowball will hit.
  const [hips, waist] = [lerp(0.86, 1.12, snow), lerp(0.56, 0.84, snow)];
  root.position.copy(pose.feet);
  root.rotation.set(pose.lean * 0.5, pose.yaw, pose.tilt * 0.6);
  root.scale.set(1 - stretch / 2, 1 + stretch, 1 - stretch / 2);
  base.scale.set(hips, lerp(0.88, 0.96, snow), hips);
  chest.rotation.set(pose.lean * 0.6, pose.twist, pose.tilt * 0.5);
  torso.scale.set(waist, 0.74, waist);
  scarf.scale.setScalar(lerp(0.82, 1, snow));
  tail.rotation.set(pose.flutter * 0.5, 0.5 + pose.wind * 0.8 + pose.flutter * 0.3, lerp(-0.35, 0.15, pose.wind));
  throwingArm.position.x = -waist * 0.42;
  freeArm.position.x = waist * 0.42;
  throwingArm.rotation.set(0, Math.PI + throwing.swing, throwing.lift);
  freeArm.rotation.set(0, -free.swing, free.lift);
  palm.scale.setScalar(Math.max(0.01, pose.held));
  head.rotation.set(-pose.nod - pose.lean * 0.9, -pose.twist, -pose.tilt * 1.3);
  head.scale.setScalar(lerp(0.92, 1, snow));
  carrot.rotation.x = (1 - snow) ** 2 * 0.5;
  hat.position.y = 0.33 + pose.hatLift;
  hat.rotation.set(-0.17, 0, -0.12 - (1 - snow) * 0.22);
  root.updateMatrixWorld(true);
}

/** His arms and his snowball reach beyond his solid, so at close quarters he keeps them out of the viewer's eyes. */
export function tuckIn(pose: Pose, amount: number): void {
  pose.held *= 1 - amount;
  pose.lean *= 1 - amount;
  for (const arm of [pose.throwing, pose.free]) arm.lift = lerp(arm.lift, -0.8, amount);
}

export function dress({ parts }: PartModels, pose: Pose, outfit: Outfit, isFar = false): void {
  const { tint, snow } = pose;
  const cloth = dyeOf(outfit.colour);
  bend(pose);
  if (isFar) for (const ball of [base, torso, skull]) parts.lump.put(ball.matrixWorld, tint);
  else {
    parts[ballFor(snow, 0.72)].put(base.matrixWorld, tint);
    parts[ballFor(snow, 0.58)].put(torso.matrixWorld, tint);
    parts.head.put(head.matrixWorld, tint);
    parts.tail.put(tail.matrixWorld, cloth);
  }
  parts[pose.mood].put(head.matrixWorld);
  parts.carrot.put(carrot.matrixWorld);
  parts[outfit.hat].put(hat.matrixWorld, cloth);
  parts.scarf.put(scarf.matrixWorld, cloth);
  parts.arm.put(throwingArm.matrixWorld);
  parts.arm.put(freeArm.matrixWorld);
  if (pose.held > 0.05) parts.snowball.put(palm.matrixWorld, dyeOf(pose.held > 1.2 ? '#d2a8ff' : '#fff'));
  if (pose.isArmoured) parts.armour.put(root.matrixWorld);
}
