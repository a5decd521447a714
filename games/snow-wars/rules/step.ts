// One tick of Snow Wars, in the order that the rules apply.

import { bump } from '../../../src/engine/bumps.ts';
import { remember } from '../../../src/engine/rewind.ts';
import { isPushed } from '../../../src/engine/stick.ts';
import { watchStuck } from '../../../src/engine/stuck.ts';
import { startTick, TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import { act } from './action.ts';
import { BUILD, fieldOf } from './field.ts';
import { dropSpikes, melt } from './hazards.ts';
import type { Input } from './input.ts';
import { openPresents } from './presents.ts';
import { flySnowballs, launch } from './snowballs.ts';
import { respawn } from './spawning.ts';
import type { Config, Snowman, State, Tally } from './state.ts';
import { tuningOf } from './teams.ts';
import type { Tuning } from './tuning.ts';

/** How long a death stays in the view, for the kill feed. */
const FEED_SECONDS = 6;

function watch(tally: Tally, snowman: Snowman, input: Input, tuning: Tuning): void {
  const isAlive = snowman.diedAt === undefined;
  watchStuck(tally.stuck, snowman, isAlive && isPushed(input), TICKS_PER_SECOND);
  if (isAlive && snowman.health < tuning.retreatBelowHealth) tally.isLow = true;
  if (!tally.isLow || snowman.health <= tuning.returnAboveHealth) return;
  tally.isLow = false;
  tally.retreats++;
}

export function step(state: State, inputs: readonly Input[], config: Config): void {
  const tick = ++state.tick;
  const { snowmen, deaths } = state;
  const living = snowmen.filter(({ diedAt }) => diedAt === undefined);
  for (let at = 0; at < living.length; at++) {
    const snowman = living[at]!;
    const { seat, lastThrow } = snowman;
    act(snowman, inputs[seat]!, tick, config);
    if (snowman.lastThrow !== lastThrow) launch(state, snowman.lastThrow!, seat, inputs[seat]!.lag, seat);
  }
  if (tick <= startTick(config.tuning)) return;

  bump(fieldOf(config.map).world, BUILD, living);
  respawn(state, config);
  remember(state.past, snowmen);

  openPresents(state, living, config);
  melt(state, living, config);
  dropSpikes(state, config);
  flySnowballs(state, config);

  for (let seat = 0; seat < snowmen.length; seat++)
    watch(state.tallies[seat]!, snowmen[seat]!, inputs[seat]!, tuningOf(seat, config));
  while (deaths.length && deaths[0]!.at < tick - ticksIn(FEED_SECONDS)) deaths.shift();
}
