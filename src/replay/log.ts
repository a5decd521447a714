// All that is known of a finished match. A replay is made from it.
import type { BotLevel } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameConfig } from '../engine/game.ts';

export interface MatchLog extends Chance {
  game: string;
  /** The map's id, or the name of its file or design. */
  mapName: string;
  config: GameConfig;
  /** By seat. `level` is that of the bot that played or minded it. */
  players: { name: string; isBot: boolean; level: BotLevel }[];
  /** When it ended, in milliseconds since 1970. A match of the lab has no date, so that its file repeats. */
  endedAt?: number;
  /** Its journal. */
  pages: readonly Uint8Array[];
  /** Of the last state, as the table had it. */
  hash: string;
}
