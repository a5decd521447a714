// The lab's measure of being stuck: trying to move, and covering under half a metre in two seconds.
import { hypot } from './maths.ts';
import type { Spot } from './vector.ts';

const METRES = 0.5;
const SECONDS = 2;

export interface StuckWatch extends Spot {
  /** Ticks spent trying within half a metre of the spot. */
  tryingTicks: number;
  stuckTicks: number;
}

export const startStuckWatch = ({ x, z }: Spot): StuckWatch => ({ x, z, tryingTicks: 0, stuckTicks: 0 });

/** Call once a tick. The two seconds that prove someone stuck count as stuck too. */
export function watchStuck(watch: StuckWatch, at: Spot, isTrying: boolean, ticksPerSecond: number): void {
  // This runs for every zombie of a horde. `flatDistance` is called with many object shapes, so V8 runs it slowly.
  if (!isTrying || hypot(watch.x - at.x, watch.z - at.z) >= METRES) {
    watch.x = at.x;
    watch.z = at.z;
    watch.tryingTicks = 0;
    return;
  }
  watch.tryingTicks++;
  const proof = SECONDS * ticksPerSecond;
  if (watch.tryingTicks >= proof) watch.stuckTicks += watch.tryingTicks === proof ? proof : 1;
}
