// A zombie's speed, and how it steers round a shield.
import { hypot } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../clock.ts';
import { NOBODY, type Zombie } from '../state.ts';
import { SHELTER_RADIUS } from '../town.ts';
import type { World } from '../world.ts';

/** Each speeds up along a curve of its own. One that is rising, reeling or holding someone stands still. */
export function zombieSpeed(zombie: Zombie, { state, tuning }: World): number {
  if (zombie.held !== NOBODY || state.tick < zombie.thinksAt) return 0;
  const age = (state.tick - zombie.bornAt) * TICK_SECONDS;
  const first = tuning.zombie.firstMetresPerSecond;
  return first + ((zombie.topSpeed - first) * age) / (age + zombie.rampSeconds);
}

/** Without a wall, paths lead straight through a shelter. One that meets the shield turns along its edge. */
export function skirtShield(zombie: Zombie, { state, town }: World): void {
  const site = town.sites[0]!;
  const metres = hypot(zombie.x - site.x, zombie.z - site.z) || 1;
  if (metres > SHELTER_RADIUS + 2 || state.shelters[0]!.shield <= 0) return;
  const [outX, outZ] = [(zombie.x - site.x) / metres, (zombie.z - site.z) / metres];
  if (zombie.headingX * outX + zombie.headingZ * outZ >= 0) return;
  // It keeps to the way round that it has begun.
  const hand = (zombie.headingX + zombie.vx) * outZ - (zombie.headingZ + zombie.vz) * outX >= 0 ? 1 : -1;
  zombie.headingX = outZ * hand;
  zombie.headingZ = -outX * hand;
}
