// What a match of either kind has in common, once it has no clock and no network.

import type { BotLevel } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameConfig, Outcome } from '../engine/game.ts';
import type { Journal } from '../replay/journal.ts';
import type { Position } from './position.ts';

/** With the game, this decides a match of bots entirely. */
export interface Lineup extends Chance {
  config: GameConfig;
  /** By seat: the level of the bot that plays or minds it. */
  levels: readonly BotLevel[];
}

export type Watch = (state: unknown) => (() => void) | undefined;

export interface Match {
  readonly outcome: Outcome | undefined;
  /** The time that has passed in the game. Turns take none. */
  readonly seconds: number;
  /** How many ticks or moves have been played. */
  readonly steps: number;
  /** Lets the bots play to the end. `watch` is handed the state, to read, and what it returns is called after each step. */
  playOut(watch?: Watch): Outcome;
  /** Everything that is played from now on is written in the journal that this returns. */
  record(): Journal;
  /** Plays what a journal holds, with no bots. */
  replay(pages: Iterable<Uint8Array>): void;
  /** Whether a seat is now shown something that is kept from the others. */
  hasSecrets(): boolean;
  position(): Position;
  /** Takes the place of all that has been played. */
  resume(position: Position): void;
  hash(): string;
}
