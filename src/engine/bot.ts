// Bots are players: a view goes in and an ordinary input comes out.
import type { GameConfig, GameInput, GameView, Intent, Seat } from './game.ts';
import type { Judge } from './judge.ts';
import type { Spot } from './vector.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const isLevel = (bot: string): bot is BotLevel => (BOT_LEVELS as readonly string[]).includes(bot);

/** The level in the brief of a bot with this name. */
export const levelFor = (bot: string): BotLevel => (isLevel(bot) ? bot : 'normal');

export interface Bot<Input extends GameInput = GameInput, View extends GameView = GameView> {
  /** Called on every `ticksPerView` ticks. The answer is held until the next call, and its presses count once. */
  decide(view: View): Intent<Input>;
}

export interface BotBrief<Config extends GameConfig = GameConfig> {
  config: Config;
  seat: Seat;
  level: BotLevel;
  /** For the bot's own random choices. It reveals nothing of the match's random numbers. */
  seed: number;
  /** For a probe that has `posts`: the one to hold, placed as on the heat maps. */
  post?: Spot;
}

export interface Bots<
  Input extends GameInput = GameInput,
  View extends GameView = GameView,
  Config extends GameConfig = GameConfig,
> {
  /** A bot may be created at any point of a match, to play for someone who has disconnected. */
  create(brief: BotBrief<Config>): Bot<Input, View>;
  /** What results and replays call a bot of your own. */
  name?: string;
  /** On a game's own bots: cheap strategies to test it with, by name. */
  probes?: Readonly<Record<string, Bots<Input, View, Config>>>;
  /** On a probe that holds one place: the few places worth trying on this map, the most promising first. */
  posts?(config: Config): Spot[];
}

/** A turn-based bot keeps no state between calls, so it can run on any thread. */
export interface TurnBots<Move = unknown, View = unknown, Config extends GameConfig = GameConfig> {
  /**
   * One or more moves, to be played in order. They should end where dice or a secret could change the plan.
   * Effort is counted in steps and never in time, so that the same brief and view always give the same moves.
   */
  think(view: View, brief: BotBrief<Config>): Move[];
  /** On a game's own bots: what the analysis after a match needs. */
  judge?: Judge<unknown, Move, Config>;
  /** What results and replays call a bot of your own. */
  name?: string;
  /** On a game's own bots: cheap strategies to test it with, by name. */
  probes?: Readonly<Record<string, TurnBots<Move, View, Config>>>;
  /** On a probe that holds one place: the few places worth trying on this map, the most promising first. */
  posts?(config: Config): Spot[];
}
