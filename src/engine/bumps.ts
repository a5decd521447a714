// Collisions between bodies: two that overlap push each other apart.
import { type Body, type Build, overlapWith, slide } from './mover.ts';
import type { Vec3 } from './vector.ts';
import type { World } from './world.ts';

/** The share of an overlap by which a body moves. A firm body does not move, unless the other is firm too. */
export const giveWay = (isFirm: boolean, isOtherFirm: boolean): number =>
  isFirm === isOtherFirm ? 0.5 : isFirm ? 0 : 1;

/** One body's half of a collision, for a client that predicts only its own body. */
export function stepAside(world: World, build: Build, body: Body, other: Vec3, share = 0.5): void {
  const overlap = overlapWith(build, body, other);
  if (overlap) slide(world, build, body, overlap.x * share, overlap.z * share);
}

export function bump<Each extends Body>(
  world: World,
  build: Build,
  bodies: readonly Each[],
  isFirm: (body: Each) => boolean = () => false,
): void {
  const width = build.radius * 2;
  for (let index = 1; index < bodies.length; index++) {
    const one = bodies[index]!;
    for (let otherIndex = 0; otherIndex < index; otherIndex++) {
      const other = bodies[otherIndex]!;
      if (Math.abs(one.x - other.x) > width || Math.abs(one.z - other.z) > width) continue;
      const overlap = overlapWith(build, one, other);
      if (!overlap) continue;
      const share = giveWay(isFirm(one), isFirm(other));
      slide(world, build, one, overlap.x * share, overlap.z * share);
      slide(world, build, other, overlap.x * (share - 1), overlap.z * (share - 1));
    }
  }
}
