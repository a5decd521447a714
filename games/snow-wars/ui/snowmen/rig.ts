// A snowman's joints. They are posed for each snowman in turn, who adds his parts to the shared instanced models.
import { type Color, Matrix4 } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { hang, stretch, WORLD } from '../../../../src/kit/toon/joints.ts';
import { dyeOf } from '../palette.ts';
import type { Hat } from './hats.ts';
import type { Mood } from './part-models.ts';
import { PALM, type Part, type PartModels } from './part-models.ts';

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

const [root, chest, head, joint] = [new Matrix4(), new Matrix4(), new Matrix4(), new Matrix4()];

const ballFor = (snow: number, chippedBelow: number): Part =>
  snow < chippedBelow - 0.36 ? 'ruined' : snow < chippedBelow ? 'chipped' : 'belly';

/** His arms and his snowball reach beyond his solid, so at close quarters he keeps them out of the viewer's eyes. */
export function tuckIn(pose: Pose, amount: number): void {
  pose.held *= 1 - amount;
  pose.lean *= 1 - amount;
  pose.throwing.lift = lerp(pose.throwing.lift, -0.8, amount);
  pose.free.lift = lerp(pose.free.lift, -0.8, amount);
}

export function dress(models: PartModels, pose: Pose, outfit: Outfit, isFar = false): void {
  const { parts } = models;
  const { feet, lean, tilt, twist, tint, snow, wind, flutter, throwing, free } = pose;
  const cloth = dyeOf(outfit.colour);
  // He keeps his height and most of his width, so that he still shows where a snowball will hit.
  const hips = lerp(0.86, 1.12, snow);
  const waist = lerp(0.56, 0.84, snow);
  hang(root, WORLD, feet.x, feet.y, feet.z, lean * 0.5, pose.yaw, tilt * 0.6);
  stretch(root, 1 - pose.stretch / 2, 1 + pose.stretch);
  hang(chest, root, 0, 0.9, 0, lean * 0.6, twist, tilt * 0.5);
  stretch(hang(head, chest, 0, 0.61, 0.02, -pose.nod - lean * 0.9, -twist, -tilt * 1.3), lerp(0.92, 1, snow));

  stretch(hang(joint, root, 0, 0.4, 0), hips, lerp(0.88, 0.96, snow));
  models.putBall(isFar ? 'lump' : ballFor(snow, 0.72), joint, tint);
  stretch(joint.copy(chest), waist, 0.74);
  models.putBall(isFar ? 'lump' : ballFor(snow, 0.58), joint, tint);
  models.putHead(head, pose.mood, tint, isFar);
  parts.carrot.put(hang(joint, head, 0, -0.03, 0.37, (1 - snow) ** 2 * 0.5));
  parts[outfit.hat].put(
    hang(joint, head, 0.03, 0.33 + pose.hatLift, -0.04, -0.17, 0, -0.12 - (1 - snow) * 0.22),
    cloth,
  );

  parts.scarf.put(stretch(hang(joint, chest, 0, 0.25, 0), lerp(0.82, 1, snow)), cloth);
  if (!isFar) {
    hang(joint, joint, 0.24, 0, -0.1, flutter * 0.5, 0.5 + wind * 0.8 + flutter * 0.3, lerp(-0.35, 0.15, wind));
    parts.tail.put(joint, cloth);
  }
  parts.arm.put(hang(joint, chest, waist * 0.42, 0.04, 0, 0, -free.swing, free.lift));
  parts.arm.put(hang(joint, chest, -waist * 0.42, 0.06, 0, 0, Math.PI + throwing.swing, throwing.lift));
  if (pose.held > 0.05) {
    stretch(hang(joint, joint, PALM[0], PALM[1], PALM[2]), pose.held);
    parts.snowball.put(joint, dyeOf(pose.held > 1.2 ? '#d2a8ff' : '#fff'));
  }
  if (pose.isArmoured) parts.armour.put(root);
}
