// The analysis's share of a worker's jobs.
import type { TurnBots } from '../../../engine/bot.ts';
import type { GameConfig, Seat, TurnGame } from '../../../engine/game.ts';
import { type Question, think } from '../../../registry/thinker.ts';
import { analyse, chanceAfter, type JudgedStretch } from '../../../replay/analysis.ts';
import { openReplay } from '../../../replay/playback.ts';
import { registry } from '../../registry.ts';

const botsOf = (game: string): Promise<TurnBots> => registry.manifestOf(game).loadBots() as Promise<TurnBots>;

export const jobs = {
  async analyse(bytes: Uint8Array, onStretch: (stretch: JudgedStretch) => Promise<void>): Promise<void> {
    const playback = await openReplay(bytes, 'replay', registry);
    for (const stretch of analyse(playback, await botsOf(playback.game.id))) await onStretch(stretch);
  },
  think: (question: Question): Promise<unknown[]> => think(registry, question),
  async judgeTry(
    id: string,
    config: GameConfig,
    stretch: JudgedStretch,
    seat: Seat,
    moves: unknown[],
  ): Promise<number | undefined> {
    const [game, { judge }] = await Promise.all([registry.manifestOf(id).loadRules(), botsOf(id)]);
    return chanceAfter(game as TurnGame, judge!, config, stretch, seat, moves);
  },
};
