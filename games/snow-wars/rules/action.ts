// One snowman's own actions on one tick. They run on the server and in his own client's prediction.

import { hypot } from '../../../src/engine/maths.ts';
import { jump, move } from '../../../src/engine/mover.ts';
import { isPushed, steer } from '../../../src/engine/stick.ts';
import { startTick, TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { has, wearOff } from './buffs.ts';
import { BUILD, type Field, fieldOf, footingOf } from './field.ts';
import { regrow, visitHome } from './health.ts';
import type { Input } from './input.ts';
import { breathe } from './stamina.ts';
import type { Config, Snowman } from './state.ts';
import { tuningOf } from './teams.ts';
import { tryThrow } from './throwing.ts';
import type { Tuning } from './tuning.ts';

const topSpeed = (snowman: Snowman, tuning: Tuning): number =>
  (snowman.isSprinting ? tuning.sprintMetresPerSecond : tuning.walkMetresPerSecond) *
  (has(snowman, 'speedBoost') ? tuning.speedBoostFactor : 1);

function travel(snowman: Snowman, input: Input, field: Field, tuning: Tuning): void {
  const { x, z } = snowman;
  const footing = snowman.isGrounded ? footingOf(field, snowman) : 'air';
  const grip = footing === 'air' ? tuning.airGripFactor : footing === 'ice' ? tuning.iceGripFactor : 1;
  steer(snowman, input, topSpeed(snowman, tuning), tuning.accelerationMetresPerSecond2 * grip * TICK_SECONDS);
  if (input.jump) jump(snowman, tuning.jumpMetresPerSecond);
  move(field.world, BUILD, snowman, tuning.gravityMetresPerSecond2, TICK_SECONDS);
  if (footing === 'snow') regrow(snowman, hypot(snowman.x - x, snowman.z - z), tuning);
}

/** During the countdown he may only look round. */
export function act(snowman: Snowman, input: Input, tick: number, config: Config): void {
  const tuning = tuningOf(snowman.seat, config);
  snowman.yaw = input.yaw;
  snowman.pitch = input.pitch;
  if (tick <= startTick(tuning)) return;
  wearOff(snowman, tick);
  if (input.throwSuper) tryThrow(snowman, 'super', tick, tuning);
  if (input.throw) tryThrow(snowman, 'snowball', tick, tuning);
  breathe(snowman, input.sprint && isPushed(input), tuning);
  travel(snowman, input, fieldOf(config.map), tuning);
  visitHome(snowman, tick, tuning);
}
