// A zombie's speed, how it walks, and how it steers round a shield.
import { hypot } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../clock.ts';
import { collide, GRIP } from '../movement.ts';
import { NOBODY, OUTSIDE, type Zombie } from '../state.ts';
import { SHELTER_RADIUS } from '../town.ts';
import type { World } from '../world.ts';

/** Each speeds up along a curve of its own. One that is rising, reeling or holding someone stands still. */
export function zombieSpeed(zombie: Zombie, { state, tuning }: World): number {
  if (zombie.held !== NOBODY || state.tick < zombie.thinksAt) return 0;
  const age = (state.tick - zombie.bornAt) * TICK_SECONDS;
  const first = tuning.zombie.firstMetresPerSecond;
  return first + ((zombie.topSpeed - first) * age) / (age + zombie.rampSeconds);
}

/** A walk is cut into pieces this long, so that none passes through a fence or a gate, even after a shove. */
const PIECE_METRES = 0.35;

/** The fraction of the difference to the wanted velocity that one beat makes up. */
const BEAT_GRIP = 1 - (1 - GRIP) * (1 - GRIP);

/** Walks the way that it faces for several ticks at once. */
export function walk(zombie: Zombie, ticks: number, { state, town }: World): void {
  const { pace } = zombie;
  const grip = zombie.isAhead ? 1 : BEAT_GRIP;
  let vx = zombie.vx + (zombie.headingX * pace - zombie.vx) * grip;
  let vz = zombie.vz + (zombie.headingZ * pace - zombie.vz) * grip;
  // As in `advance`, it must not decay for ever.
  if (pace === 0 && Math.abs(vx) + Math.abs(vz) < 0.01) vx = vz = 0;
  zombie.vx = vx;
  zombie.vz = vz;
  // A shield throws it out by a little at each piece.
  const pieces = zombie.side === OUTSIDE ? 1 + (((pace * ticks * TICK_SECONDS) / PIECE_METRES) | 0) : ticks;
  const seconds = (ticks * TICK_SECONDS) / pieces;
  for (let piece = 0; piece < pieces; piece++) {
    zombie.x += vx * seconds;
    zombie.z += vz * seconds;
    zombie.side = collide(zombie, true, town, state.shelters, state.tick);
  }
}

/** Without a wall, paths lead straight through a shelter. One that meets the shield turns along its edge. */
export function skirtShield(zombie: Zombie, { state, town }: World): void {
  const site = town.sites[0]!;
  const metres = hypot(zombie.x - site.x, zombie.z - site.z) || 1;
  if (metres > SHELTER_RADIUS + 2 || state.shelters[0]!.shield <= 0) return;
  const outX = (zombie.x - site.x) / metres;
  const outZ = (zombie.z - site.z) / metres;
  if (zombie.headingX * outX + zombie.headingZ * outZ >= 0) return;
  // It keeps to the way round that it has begun.
  const hand = (zombie.headingX + zombie.vx) * outZ - (zombie.headingZ + zombie.vz) * outX >= 0 ? 1 : -1;
  zombie.headingX = outZ * hand;
  zombie.headingZ = -outX * hand;
}
