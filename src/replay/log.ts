// All that is known of a finished match. A replay is made from it.
import { type BotLevel, isLevel } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { Game, GameConfig, Seat } from '../engine/game.ts';

export interface MatchLog extends Chance {
  game: string;
  /** The map's id, or the name of its file or design. */
  mapName: string;
  config: GameConfig;
  /** By seat. `level` is that of the bot that played or minded it. A probe or an outside bot has none. */
  players: { name: string; isBot: boolean; level?: BotLevel }[];
  /** A bot broke the rules, and that ended the match. The reason goes on from its name. */
  forfeit?: { seat: Seat; reason: string };
  /** When it ended, in milliseconds since 1970. A match of the lab has no date, so that its file repeats. */
  endedAt?: number;
  /** Its journal. */
  pages: readonly Uint8Array[];
  /** Of the last state, as the table had it. */
  hash: string;
}

/** One of a game's levels goes by the name that the game gives its seat. */
export const botPlayer = (game: Game, seat: Seat, bot: string): MatchLog['players'][number] =>
  isLevel(bot) ? { name: game.botName(seat), isBot: true, level: bot } : { name: bot, isBot: true };
