// Where health comes from: snow underfoot, and his own spawn point.
import { hypot3 } from '../../../src/engine/maths.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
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
  const { x, y, z, home } = snowman;
  if (hypot3(x - home.x, y - home.y, z - home.z) > tuning.homeRadiusMetres) snowman.isVisitUsed = false;
  else if (snowman.health === FULL) snowman.isVisitUsed = true;
  else if (!snowman.isVisitUsed && tick >= homeReadyAt(snowman, tuning)) {
    snowman.health = FULL;
    snowman.healedAt = tick;
    snowman.isVisitUsed = true;
  }
}
