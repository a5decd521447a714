// One contestant's movement for one tick. It runs on the server and in her own client's prediction.

import { atan2, clamp, cos, lerp, radians, sin, turnTowards } from '../../../src/engine/maths.ts';
import { accelerate, move } from '../../../src/engine/mover.ts';
import { isPushed, steer } from '../../../src/engine/stick.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { frenzyFactor } from './frenzy.ts';
import { IDLE, type Input } from './input.ts';
import { startJump } from './jumping.ts';
import { makeupSpeedFactor } from './makeup.ts';
import { BUILD, stageOf } from './stage.ts';
import type { Config, Contestant, Crown, Dab } from './state.ts';
import { isSwiping, startSwipe, swipeSpeedFactor } from './swipe.ts';
import { trailUnder } from './trails.ts';
import type { Tuning } from './tuning.ts';
import { shoo } from './vanities.ts';

/** One hunter alone can never corner a faster holder, so in a match of two she gains speed the longer a hold lasts. */
function duelSpeedFactor(crown: Crown, tick: number, players: number, tuning: Tuning): number {
  if (players > 2 || crown.holder === undefined) return 1;
  const seconds = (tick - crown.takenAt) * TICK_SECONDS - tuning.duelGraceSeconds;
  return lerp(1, tuning.duelSpeedFactor, clamp(seconds / tuning.duelRampSeconds, 0, 1));
}

/** Both the state and a view have these. */
interface Surroundings {
  readonly crown: Crown;
  readonly trail: readonly Dab[];
}

export const isStunned = ({ stunnedUntil }: Pick<Contestant, 'stunnedUntil'>, tick: number): boolean =>
  tick <= stunnedUntil;

function topSpeed(contestant: Contestant, crown: Crown, tick: number, players: number, tuning: Tuning): number {
  const isHolder = crown.holder === contestant.seat;
  return (
    tuning.runMetresPerSecond *
    (isHolder
      ? tuning.holderSpeedFactor
      : swipeSpeedFactor(contestant, tick, tuning) * duelSpeedFactor(crown, tick, players, tuning)) *
    (contestant.isSlowed ? tuning.trailSpeedFactor : 1) *
    makeupSpeedFactor(contestant.makeup, tuning)
  );
}

export function run(contestant: Contestant, input: Input, tick: number, around: Surroundings, config: Config): void {
  const tuning = tuningFor(config.tuning, contestant.seat);
  const wanted = isStunned(contestant, tick) ? IDLE : input;
  const isHolder = around.crown.holder === contestant.seat;
  if (wanted.swipe && !isHolder) startSwipe(contestant, tick, tuning);
  // A jump out of a trail is as slow as its run-up.
  const { isGrounded } = contestant;
  if (isGrounded) contestant.isSlowed = trailUnder(contestant, around.trail, tick, tuning) !== undefined;
  if (wanted.jump) startJump(contestant, tick, tuning);

  if (wanted.isAiming) contestant.facing = wanted.aim;
  else if (isPushed(wanted)) {
    const turn = radians(tuning.turnDegreesPerSecond) * TICK_SECONDS;
    contestant.facing = turnTowards(contestant.facing, atan2(wanted.moveX, wanted.moveZ), turn);
  }
  const frenzy = frenzyFactor(tick, tuning);
  const speed = topSpeed(contestant, around.crown, tick, config.players, tuning) * frenzy;
  const grip = tuning.accelerationMetresPerSecond2 * frenzy * TICK_SECONDS;
  if (isSwiping(contestant, tick, tuning)) {
    accelerate(contestant, sin(contestant.facing) * speed, cos(contestant.facing) * speed, grip);
  } else {
    steer(contestant, wanted, speed, grip);
  }
  move(stageOf(config.map).world, BUILD, contestant, tuning.gravityMetresPerSecond2, TICK_SECONDS);
  if (contestant.isGrounded && !isGrounded) contestant.landedAt = tick;
  shoo(contestant, tick, config);
}
