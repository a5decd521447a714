// A present gives the nearest snowman a buff, and comes back after a while. The buff is chosen at random on opening.
import { between, pick } from '../../../src/engine/random.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance } from '../../../src/engine/vector.ts';
import { BUFF_KINDS, give } from './buffs.ts';
import { fieldOf } from './field.ts';
import type { Config, Snowman, State } from './state.ts';

export function openPresents(state: State, living: readonly Snowman[], { map, tuning }: Config): void {
  const { tick, random, presentsAwayUntil } = state;
  fieldOf(map).presents.forEach((present, index) => {
    if (tick <= presentsAwayUntil[index]!) return;
    let taker: Snowman | undefined;
    let nearest = tuning.presentRadiusMetres;
    for (const snowman of living) {
      const metres = distance(snowman, present);
      // Symmetric fields make exact ties, which must not always go to the lower seat.
      if (metres > nearest || (metres === nearest && between(random, 0, 1) < 0.5)) continue;
      taker = snowman;
      nearest = metres;
    }
    if (!taker) return;
    const kind = pick(random, BUFF_KINDS);
    const seconds =
      kind === 'infiniteHealth'
        ? tuning.infiniteHealthSeconds
        : between(random, tuning.shortestBuffSeconds, tuning.longestBuffSeconds);
    give(taker, { kind, givenAt: tick, until: tick + ticksIn(seconds) });
    state.tallies[taker.seat]!.buffsTaken++;
    presentsAwayUntil[index] = tick + ticksIn(tuning.presentReturnSeconds);
  });
}
