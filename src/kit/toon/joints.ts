// Poses joints as bare matrices. For a crowd, that is several times quicker than a tree of three.js objects.
import { Matrix4 } from 'three';

export const WORLD = new Matrix4();

/**
 * Puts `joint` at a point of `parent`, which may be the same matrix. Roll applies first, then pitch, then yaw. Neither
 * matrix may have a perspective.
 */
export function hang(
  joint: Matrix4,
  parent: Matrix4,
  x: number,
  y: number,
  z: number,
  pitch = 0,
  yaw = 0,
  roll = 0,
): Matrix4 {
  const from = parent.elements;
  const to = joint.elements;
  const pitchSine = pitch && Math.sin(pitch);
  const pitchCosine = pitch ? Math.cos(pitch) : 1;
  const yawSine = yaw && Math.sin(yaw);
  const yawCosine = yaw ? Math.cos(yaw) : 1;
  const rollSine = roll && Math.sin(roll);
  const rollCosine = roll ? Math.cos(roll) : 1;
  for (let row = 0; row < 3; row++) {
    const right = from[row]!;
    const up = from[row + 4]!;
    const front = from[row + 8]!;
    const yawedRight = right * yawCosine - front * yawSine;
    const yawedFront = right * yawSine + front * yawCosine;
    const pitchedUp = up * pitchCosine + yawedFront * pitchSine;
    to[row + 12] = from[row + 12]! + right * x + up * y + front * z;
    to[row] = yawedRight * rollCosine + pitchedUp * rollSine;
    to[row + 4] = pitchedUp * rollCosine - yawedRight * rollSine;
    to[row + 8] = yawedFront * pitchCosine - up * pitchSine;
  }
  return joint;
}

/** Along its own axes. */
export function stretch(joint: Matrix4, x: number, y = x, z = x): Matrix4 {
  const { elements } = joint;
  for (let row = 0; row < 3; row++) {
    elements[row]! *= x;
    elements[row + 4]! *= y;
    elements[row + 8]! *= z;
  }
  return joint;
}
