// Water melts whoever stands in it. Spikes drop from the archway on whoever comes near, and then reset.
import { hypot } from '../../../src/engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../src/engine/ticks.ts';
import { yawTowards } from '../../../src/engine/vector.ts';
import { hurt } from './damage.ts';
import { fieldOf, isInWater } from './field.ts';
import type { Config, Snowman, State } from './state.ts';
import type { Tuning } from './tuning.ts';

export function melt(state: State, living: readonly Snowman[], config: Config): void {
  const field = fieldOf(config.map);
  const damage = config.tuning.waterDamagePerSecond * TICK_SECONDS;
  for (let at = 0; at < living.length; at++) {
    const snowman = living[at]!;
    if (isInWater(field, snowman)) hurt(state, snowman, damage, 'water', config);
  }
}

export const spikesLandAt = (setOffAt: number, tuning: Tuning): number => setOffAt + ticksIn(tuning.spikeDropSeconds);

export const spikesReadyAt = (setOffAt: number, tuning: Tuning): number =>
  spikesLandAt(setOffAt, tuning) + ticksIn(tuning.spikeResetSeconds);

export function dropSpikes(state: State, config: Config): void {
  const { tick, snowmen, spikesSetOffAt } = state;
  const { tuning } = config;
  const { archway } = fieldOf(config.map);
  if (!archway) return;
  const isNear = (snowman: Snowman): boolean =>
    snowman.diedAt === undefined && hypot(snowman.x - archway.x, snowman.z - archway.z) <= tuning.spikeRadiusMetres;
  if (tick >= spikesReadyAt(spikesSetOffAt, tuning) && snowmen.some(isNear)) state.spikesSetOffAt = tick;
  if (tick !== spikesLandAt(spikesSetOffAt, tuning)) return;
  for (const snowman of snowmen.filter(isNear)) {
    snowman.lastHurt = { at: tick, yaw: yawTowards(snowman, archway) };
    hurt(state, snowman, tuning.spikeDamage, 'spikes', config);
  }
}
