// The interface of a real-time or turn-based match, without a clock or a network.
import type { BotLevel } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameConfig, Outcome } from '../engine/game.ts';
import type { Journal } from '../replay/journal.ts';
import type { Position } from './position.ts';

/** With the game, this fully determines a match of bots. */
export interface Lineup extends Chance {
  config: GameConfig;
  /** By seat: the level of the bot that plays it, or stands in for its player. */
  levels: readonly BotLevel[];
}

export interface Match {
  readonly outcome: Outcome | undefined;
  /** The time that has passed in the game. Turns take none. */
  readonly seconds: number;
  /** How many ticks or moves have been played. */
  readonly steps: number;
  /** Lets the bots play one tick, or lets one of them think once. */
  step(): void;
  /** Lets the bots play to the end. */
  playOut(): Outcome;
  /** Hands the state to `read`, which must not change it. */
  inspect<Result>(read: (state: unknown) => Result): Result;
  /** Everything that is played from now on is written in the journal that this returns. */
  record(): Journal;
  /** Plays what a journal holds, with no bots. */
  replay(pages: Iterable<Uint8Array>): void;
  /** Whether a seat is now shown something that is hidden from the others. */
  hasSecrets(): boolean;
  position(): Position;
  /** Replaces the match's state with a stored position. */
  resume(position: Position): void;
  hash(): string;
}
