// Points are in metres, with y up. A yaw of 0 faces +z and a quarter turn faces +x, as in three.js.
import { atan2, cos, hypot, hypot3, sin } from './maths.ts';

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A place on the floor plan. */
export type Spot = Pick<Vec3, 'x' | 'z'>;

export const pointOf = ({ x, y, z }: Vec3): Vec3 => ({ x, y, z });

export const raised = ({ x, y, z }: Vec3, height: number): Vec3 => ({ x, y: y + height, z });

// These are handed objects of many shapes, which V8 reads slowly. Code that runs for everyone on every tick therefore
// subtracts the coordinates itself.
export const flatDistance = (a: Spot, b: Spot): number => hypot(a.x - b.x, a.z - b.z);

export const distance = (a: Vec3, b: Vec3): number => hypot3(a.x - b.x, a.y - b.y, a.z - b.z);

export const yawTowards = (from: Spot, to: Spot): number => atan2(to.x - from.x, to.z - from.z);

export const ahead = (from: Vec3, yaw: number, metres: number): Vec3 => ({
  x: from.x + sin(yaw) * metres,
  y: from.y,
  z: from.z + cos(yaw) * metres,
});
