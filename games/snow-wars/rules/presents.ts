// A present gives the nearest snowman a buff, and comes back after a while. The buff is chosen at random on opening.

import { hypot3 } from '../../../src/engine/maths.ts';
import { between, pick } from '../../../src/engine/random.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { BUFF_KINDS, give } from './buffs.ts';
import { fieldOf } from './field.ts';
import type { Config, Snowman, State } from './state.ts';
import { tuningOf } from './teams.ts';
import type { Tuning } from './tuning.ts';

/** It draws as many random numbers whatever it gives, so that the lab can compare buffs on the same seed. */
function unwrap({ tick, random }: State, taker: Snowman, tuning: Tuning): void {
  const drawn = pick(random, BUFF_KINDS);
  const usualSeconds = between(random, tuning.shortestBuffSeconds, tuning.longestBuffSeconds);
  const kind = tuning.presentsGive === 'any' ? drawn : tuning.presentsGive;
  if (kind === 'nothing') return;
  const seconds = kind === 'infiniteHealth' ? tuning.infiniteHealthSeconds : usualSeconds;
  give(taker, { kind, givenAt: tick, until: tick + ticksIn(seconds) });
}

export function openPresents(state: State, living: readonly Snowman[], config: Config): void {
  const { tick, random, presentsAwayUntil } = state;
  const { tuning } = config;
  fieldOf(config.map).presents.forEach(({ x, y, z }, index) => {
    if (tick <= presentsAwayUntil[index]!) return;
    let taker: Snowman | undefined;
    let nearest = tuning.presentRadiusMetres;
    for (let at = 0; at < living.length; at++) {
      const snowman = living[at]!;
      const metres = hypot3(snowman.x - x, snowman.y - y, snowman.z - z);
      // Symmetric fields make exact ties, which must not always go to the lower seat.
      if (metres > nearest || (metres === nearest && between(random, 0, 1) < 0.5)) continue;
      taker = snowman;
      nearest = metres;
    }
    if (!taker) return;
    unwrap(state, taker, tuningOf(taker.seat, config));
    state.tallies[taker.seat]!.buffsTaken++;
    presentsAwayUntil[index] = tick + ticksIn(tuning.presentReturnSeconds);
  });
}
