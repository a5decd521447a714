// `rumpus-arcade/engine`: the geometry, movement, paths and map fields that the shipped games are built on. It is not
// stable, and may change in any release.
export { cached } from './cached.ts';
export { mapHeader } from './map-fields.ts';
export { atan2, clamp, cos, hypot, lerp, sin, TAU, turnTowards, wrapAngle } from './maths.ts';
export { type Body, type Build, bodyAt, fits, jump, move } from './mover.ts';
export { Paths, type Waypoint } from './paths.ts';
export { firstHit } from './ray.ts';
export { lagShape } from './rewind.ts';
export { STICK_FIELDS, type Stick, steer } from './stick.ts';
export type { Telemetry } from './telemetry.ts';
export { ahead, distance, flatDistance, type Spot, type Vec3, yawTowards } from './vector.ts';
export { buildWalkGraph, type WalkGraph } from './walks.ts';
export { buildWorld, groundAt, type Solid, type World } from './world.ts';
