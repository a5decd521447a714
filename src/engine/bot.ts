// Bots are players: a view goes in and an ordinary input comes out.
import type { GameConfig, GameInput, GameView, Intent, Seat } from './game.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Bot<Input extends GameInput = GameInput, View extends GameView = GameView> {
  /** Called on every `ticksPerView` ticks. The answer is held until the next call, and its presses count once. */
  decide(view: View): Intent<Input>;
}

export interface BotBrief<Config extends GameConfig = GameConfig> {
  config: Config;
  seat: Seat;
  level: BotLevel;
  /** For the bot's own whims. It says nothing about the match's random numbers. */
  seed: number;
}

export interface Bots<
  Input extends GameInput = GameInput,
  View extends GameView = GameView,
  Config extends GameConfig = GameConfig,
> {
  /** A bot may be made at any point of a match, to mind the seat of someone who dropped. */
  create(brief: BotBrief<Config>): Bot<Input, View>;
}

/** A bot of a turn-based game keeps nothing between calls, so any thread can think for it. */
export interface TurnBots<Move = unknown, View = unknown, Config extends GameConfig = GameConfig> {
  /**
   * One or more moves, to be played in order. They should end where dice or a secret could change the plan.
   * Effort is counted in steps and never in time, so that the same brief and view always give the same moves.
   */
  think(view: View, brief: BotBrief<Config>): Move[];
}
