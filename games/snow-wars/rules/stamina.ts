// Sprinting drains stamina and rest returns it. At 0 he is burnt out until it is full again.
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { has } from './buffs.ts';
import { FULL, type Snowman } from './state.ts';
import type { Tuning } from './tuning.ts';

export function breathe(snowman: Snowman, wantsToSprint: boolean, tuning: Tuning): void {
  if (has(snowman, 'infiniteStamina')) {
    snowman.stamina = FULL;
    snowman.isBurntOut = false;
    snowman.isSprinting = wantsToSprint;
    return;
  }
  snowman.isSprinting = wantsToSprint && !snowman.isBurntOut;
  const perSecond = snowman.isSprinting ? -tuning.staminaDrainPerSecond : tuning.staminaReturnPerSecond;
  snowman.stamina = Math.max(0, Math.min(FULL, snowman.stamina + perSecond * TICK_SECONDS));
  if (snowman.stamina === 0) snowman.isBurntOut = true;
  if (snowman.stamina === FULL) snowman.isBurntOut = false;
}
