// Rumpus as a library: run a game, write a bot, or write a game. Nothing here needs Node or a browser.
import { catalog, loadPlayable, type ShippedGames } from './registry/catalog.ts';

export type GameId = keyof ShippedGames;

export const gameIds: readonly GameId[] = catalog.map(({ id }) => id as GameId);

/** A shipped game's rules and bots. Rejects with a ChoiceError for any other id. */
export const loadGame = <Id extends GameId>(id: Id): Promise<ShippedGames[Id]> => loadPlayable(id) as never;

export { BOT_LEVELS, type Bot, type BotBrief, type BotLevel, type Bots, type TurnBots } from './engine/bot.ts';
export { FileError } from './engine/files/fault.ts';
export { readFile } from './engine/files/reader.ts';
export { readRules } from './engine/files/rules.ts';
export type {
  Game,
  GameConfig,
  GameInput,
  GameView,
  Intent,
  Outcome,
  RealTimeGame,
  Seat,
  TurnGame,
  Viewer,
} from './engine/game.ts';
export { rank } from './engine/game.ts';
export { between, createRandom, deriveRandom, nextFloat, pick, type Random, shuffled } from './engine/random.ts';
export { ChoiceError, type Choices, configure } from './engine/settings.ts';
export * as shape from './engine/shape.ts';
export { amount, count, oneOf, type TuningOf } from './engine/tuning.ts';
export { type Box, type MatchOptions, type PlayedMatch, playMatch } from './library/play.ts';
