// A match is a countdown, then the chase, then the bell. The step that makes `state.tick` N is "tick N".
import type { Tuning } from './tuning.ts';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The tick of something that has not happened. */
export const NEVER = -100_000;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** The last tick of the countdown. */
export const startTick = (tuning: Tuning): number => ticksIn(tuning.countdownSeconds);

/** The last tick of the match. */
export const bellTick = (tuning: Tuning): number => startTick(tuning) + ticksIn(tuning.matchSeconds);

export const isChaseOn = (tick: number, tuning: Tuning): boolean =>
  tick > startTick(tuning) && tick <= bellTick(tuning);
