// One hunter alone can never corner a faster holder, so in a match of two she gains speed the longer a hold lasts.
import { clamp, lerp } from '../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import type { Config, Crown } from './state.ts';

export function duelSpeedFactor(crown: Crown, tick: number, { players, tuning }: Config): number {
  if (players > 2 || crown.holder === undefined) return 1;
  const seconds = (tick - crown.takenAt) * TICK_SECONDS - tuning.duelGraceSeconds;
  return lerp(1, tuning.duelSpeedFactor, clamp(seconds / tuning.duelRampSeconds, 0, 1));
}
