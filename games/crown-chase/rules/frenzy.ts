// Everyone moves at double speed in the last minute.
import { ticksIn } from '../../../src/engine/ticks.ts';
import { bellTick } from './clock.ts';
import type { Tuning } from './tuning.ts';

/** The tick after which it is on. It takes at most the last third of a short match, and never comes if it is off. */
export const frenzyTick = (tuning: Tuning): number =>
  tuning.frenzy === 'on'
    ? bellTick(tuning) - ticksIn(Math.min(tuning.frenzySeconds, tuning.matchSeconds / 3))
    : Number.POSITIVE_INFINITY;

export const isFrenzy = (tick: number, tuning: Tuning): boolean => tick > frenzyTick(tuning);

export const frenzyFactor = (tick: number, tuning: Tuning): number =>
  isFrenzy(tick, tuning) ? tuning.frenzySpeedFactor : 1;
