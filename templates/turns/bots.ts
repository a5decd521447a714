// The best move leaves a multiple of one more than the most that can be taken. Weaker bots find it less often.
import { createRandom, nextFloat, pick, type TurnBots } from 'rumpus-arcade';
import { type Config, game, type Move, type State } from './rules.ts';

const CHANCE_OF_THE_BEST = { easy: 0.2, normal: 0.6, hard: 1 };

export const bots: TurnBots<Move, State, Config> = {
  think(view, { config, level, seed }) {
    const random = createRandom(seed);
    const take = view.stones % (config.tuning.mostTaken + 1);
    const findsIt = take > 0 && nextFloat(random) < CHANCE_OF_THE_BEST[level];
    return [findsIt ? { take } : pick(random, game.offers(view, config))];
  },
};
