// Answers a turn-based table's question to its bots. It is the whole job of the threads that think.
import type { BotBrief, TurnBots } from '../engine/bot.ts';
import { listingOf } from './catalog.ts';

export default async function think(question: { game: string; view: unknown; brief: BotBrief }): Promise<unknown[]> {
  const bots = (await listingOf(question.game).loadBots()) as TurnBots;
  return bots.think(question.view, question.brief);
}
