// The bots of King of the Apocalypse.
import type { TurnBots } from '../../../sim/bot.ts';
import { createRandom, pick } from '../../../sim/random.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import { offers, type View } from '../rules/view.ts';

export const bots: TurnBots<Move, View, Config> = {
  think(view, { config, seed }) {
    const actions = offers(view, config).filter((move) => 'unit' in move);
    return [actions.length ? pick(createRandom(seed), actions) : { kind: 'end' }];
  },
};
