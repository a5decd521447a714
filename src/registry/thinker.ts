// Answers a turn-based table's question to its bots. It is the whole job of the threads that think.
import type { BotBrief, TurnBots } from '../engine/bot.ts';
import type { Registry } from './registry.ts';

export interface Question {
  game: string;
  view: unknown;
  brief: BotBrief;
}

export async function think({ manifestOf }: Registry, { game, view, brief }: Question): Promise<unknown[]> {
  return ((await manifestOf(game).loadBots()) as TurnBots).think(view, brief);
}
