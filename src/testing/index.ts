// `rumpus-arcade/testing`: the conformance suite, which any game can run on itself with any test runner.
import type { Game } from '../engine/game.ts';
import { createRandom, deriveSeed, nextFloat } from '../engine/random.ts';
import { configure, playersIn } from '../engine/settings.ts';
import type { Box } from '../library/options.ts';
import type { Checks, Claims, Subject } from './claims.ts';
import { MATCH_CHECKS } from './matches.ts';
import { TICK_CHECKS } from './ticks.ts';
import { TURN_CHECKS } from './turns.ts';

export type { Claims };

export interface Check {
  /** The mode, and what must hold in it. */
  name: string;
  /** Rejects with an Error that says what went wrong. */
  run(): Promise<void>;
}

function matchesOf(game: Game, mode: string, { quick }: Claims, seed: number): Subject['matches'] {
  const { min, max } = playersIn(game, mode);
  return (count) =>
    Array.from({ length: count }, (_, index) => {
      const own = deriveSeed(seed, index);
      const drawn = min + Math.floor(nextFloat(createRandom(own)) * (max - min + 1));
      const players = index ? ([max, min][index - 1] ?? drawn) : undefined;
      return { seed: own, config: configure(game, { mode, players, tuning: quick }) };
    });
}

/** Every check, for every mode of a game. The same seed plays the same matches. */
export function conformanceChecks({ game, bots }: Box, claims: Claims = {}, seed = 1): Check[] {
  const checks = { ...(game.clock === 'turns' ? TURN_CHECKS : TICK_CHECKS), ...MATCH_CHECKS } as Checks;
  return game.modes.flatMap(({ id: mode }) =>
    Object.entries(checks).map(([name, check]) => ({
      name: `${mode} ${name}`,
      run: async () => check({ ...claims, game, bots, mode, matches: matchesOf(game, mode, claims, seed) }),
    })),
  );
}
