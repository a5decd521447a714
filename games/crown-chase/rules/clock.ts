// A match is a countdown and then the chase, which ends at the bell.
import { startTick, ticksIn } from '../../../src/engine/ticks.ts';
import type { Tuning } from './tuning.ts';

/** The last tick of the match. */
export const bellTick = (tuning: Tuning): number => startTick(tuning) + ticksIn(tuning.matchSeconds);

export const isChaseOn = (tick: number, tuning: Tuning): boolean =>
  tick > startTick(tuning) && tick <= bellTick(tuning);
