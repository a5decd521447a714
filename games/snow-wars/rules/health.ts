// Where health comes from: snow underfoot, and his own spawn point.
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance } from '../../../src/engine/vector.ts';
import { has } from './buffs.ts';
import { FULL, type Snowman } from './state.ts';
import type { Tuning } from './tuning.ts';

/** It goes by distance, so speed heals faster. */
export function regrow(snowman: Snowman, metresOnSnow: number, tuning: Tuning): void {
  const boost = has(snowman, 'healthBoost') ? tuning.healthBoostFactor : 1;
  snowman.health = Math.min(FULL, snowman.health + (metresOnSnow / tuning.regrowthMetresPerHealth) * boost);
}

/** The first tick on which his spawn point can heal him again. */
export const homeReadyAt = ({ healedAt }: Snowman, tuning: Tuning): number =>
  healedAt + ticksIn(tuning.homeCooldownSeconds);

/** Each arrival heals once, as soon as the cooldown allows. Staying does not heal again, so camping does not pay. */
export function visitHome(snowman: Snowman, tick: number, tuning: Tuning): void {
  if (distance(snowman, snowman.home) > tuning.homeRadiusMetres) snowman.isVisitUsed = false;
  else if (snowman.health === FULL) snowman.isVisitUsed = true;
  else if (!snowman.isVisitUsed && tick >= homeReadyAt(snowman, tuning)) {
    snowman.health = FULL;
    snowman.healedAt = tick;
    snowman.isVisitUsed = true;
  }
}
