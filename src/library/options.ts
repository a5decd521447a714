// Reads the options that another program gives for a match or a run.
import { missingMethod } from '../bots/agent.ts';
import { frozen } from '../bots/answers.ts';
import { probesOf } from '../bots/probes.ts';
import { strategyOf } from '../bots/strategies.ts';
import { BOT_LEVELS, type Bots, isLevel, type TurnBots } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import { hintFor } from '../engine/files/spelling.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { type Choices, configure, withDefaults } from '../engine/settings.ts';

/** A game's rules with its own bots, shipped or not. */
export interface Box<OwnGame extends Game = Game, OwnBots extends Bots | TurnBots = Bots | TurnBots> {
  game: OwnGame;
  bots: OwnBots;
}

export interface PlayOptions extends Choices {
  /** 1 by default. The same options always give the same results. */
  seed?: number;
  /** A map as its file holds it, in place of a shipped one. */
  ownMap?: unknown;
}

const KEYS = ['seed', 'ownMap', 'mode', 'map', 'players', 'tuning'];

/** `ownKeys` are the caller's other options. The config is frozen, since bots are handed it. */
export function readOptions(
  game: Game,
  options: PlayOptions,
  ownKeys: readonly string[],
): { config: GameConfig; mapName: string; seed: number } {
  const keys = [...ownKeys, ...KEYS];
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown !== undefined)
    throw new ChoiceError(`There is no option "${unknown}". ${hintFor(unknown, keys, 'options')}`);
  const { seed = 1, ownMap } = options;
  if (!Number.isInteger(seed)) throw new ChoiceError(`The seed must be a whole number, not ${seed}.`);
  const design = { game: game.id, name: 'own map', map: ownMap };
  const mapName = ownMap === undefined ? withDefaults(game, options).map : design.name;
  return { config: frozen(configure(game, options, design)), mapName, seed };
}

/** What a bot is called, and what plays for it unless it is a level. */
export function readBot(box: Box, bot: string | Bots | TurnBots): { name: string; own?: Bots | TurnBots } {
  if (typeof bot !== 'string') {
    const missing = missingMethod(box.game.clock, bot);
    if (missing) throw new ChoiceError(`A bot for ${box.game.id} needs ${missing}.`);
    return { name: bot.name ?? 'Own bot', own: bot };
  }
  const own = strategyOf(box, bot);
  if (isLevel(bot) || own) return { name: bot, own };
  const [levels, others] = [BOT_LEVELS.join(', '), Object.keys(probesOf(box)).join(', ')];
  throw new ChoiceError(`There is no level "${bot}". The levels are: ${levels}. The probes are: ${others}.`);
}
