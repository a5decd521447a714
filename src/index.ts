// Rumpus as a library: run a game, write a bot, or write a game. Nothing here needs Node or a browser.
import * as shipped from '../games/index.ts';
import { createRegistry } from './registry/registry.ts';

type Shipped = (typeof shipped)[keyof typeof shipped];

/** Each game with its own types. */
type ShippedGames = {
  [Each in Shipped as Each['id']]: {
    game: Awaited<ReturnType<Each['loadRules']>>;
    bots: Awaited<ReturnType<Each['loadBots']>>;
  };
};

export type GameId = keyof ShippedGames;

const { manifests, loadPlayable } = createRegistry(Object.values(shipped));

export const gameIds: readonly GameId[] = manifests.map(({ id }) => id as GameId);

/** A shipped game's rules and bots. Rejects with a ChoiceError for any other id. */
export const loadGame = <Id extends GameId>(id: Id): Promise<ShippedGames[Id]> => loadPlayable(id) as never;

export type { Entry, Standings } from './arena/standings.ts';
export { BotError } from './bots/answers.ts';
export { probesOf } from './bots/probes.ts';
export { BOT_LEVELS, type Bot, type BotBrief, type BotLevel, type Bots, type TurnBots } from './engine/bot.ts';
export type { Challenge, DailyRules, Goal, Tour } from './engine/challenge.ts';
export { ChoiceError } from './engine/choice-error.ts';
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
export type { Group } from './engine/groups.ts';
export type { Judge } from './engine/judge.ts';
export { between, createRandom, deriveRandom, nextFloat, pick, type Random, shuffled } from './engine/random.ts';
export { type Choices, configure } from './engine/settings.ts';
export * as shape from './engine/shape.ts';
export { amount, count, oneOf, perSide, type TuningOf, tuningFor } from './engine/tuning.ts';
export type { Figures } from './lab/figures.ts';
export type { Box, PlayOptions } from './library/options.ts';
export { type MatchOptions, type PlayedMatch, playMatch } from './library/play.ts';
export { type ArenaOptions, type LabOptions, runArena, runLab } from './library/runs.ts';
export type { MapGenerator } from './registry/generator.ts';
export type { Manifest } from './registry/manifest.ts';
