// The lab and the arena for another program. They run on the caller's thread, so they have no time limits.
import * as arena from '../arena/arena.ts';
import type { Standings } from '../arena/standings.ts';
import { type Agent, agentOf } from '../bots/agent.ts';
import { probesOf } from '../bots/probes.ts';
import { BOT_LEVELS, type BotLevel, type Bots, type TurnBots } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import { playBatch } from '../lab/batch.ts';
import type { Figures } from '../lab/figures.ts';
import { type LabPool, runStudy } from '../lab/lab.ts';
import { type LabPlan, MAX_MATCHES } from '../lab/plan.ts';
import { poolOf } from '../lab/queue.ts';
import type { Playable } from '../registry/registry.ts';
import { type Box, type PlayOptions, readBot, readOptions } from './options.ts';

export interface LabOptions<OwnBots> extends PlayOptions {
  /** Levels, the names of probes, or bots of yours, which go by their `name`. One that breaks the rules forfeits. */
  bots?: readonly (BotLevel | (string & {}) | OwnBots)[];
  /** 100 by default. In an arena it is for each pair. */
  matches?: number;
}

export interface ArenaOptions<OwnBots> extends LabOptions<OwnBots> {
  /** Stops early, once the order is clear. */
  untilClear?: boolean;
}

function prepare(
  box: Box,
  options: LabOptions<Bots | TurnBots>,
  ownKeys: readonly string[],
): { plan: LabPlan; pool: LabPool } {
  const { game } = box;
  const { bots = ['normal'], matches = 100 } = options;
  const setup = readOptions(game, options, ['bots', 'matches', ...ownKeys]);
  if (!Number.isInteger(matches) || matches < 1 || matches > MAX_MATCHES)
    throw new ChoiceError(`matches must be a whole number from 1 to ${MAX_MATCHES}, not ${matches}.`);
  if (!bots.length) throw new ChoiceError('bots must name at least one.');
  const taken = [...BOT_LEVELS, ...Object.keys(probesOf(box))];
  const own = new Map<string, Bots | TurnBots>();
  const levels = bots.map((bot, at) => {
    const { name } = readBot(box, bot);
    if (typeof bot === 'string') return bot;
    const isTaken = taken.includes(name) || (own.get(name) ?? bot) !== bot;
    const unique = isTaken ? `${name} ${at + 1}` : name;
    own.set(unique, bot);
    return unique;
  });
  function openAgent(name: string): Agent {
    const { ask, end } = agentOf(game.clock, own.get(name)!);
    // A view may share objects with the state.
    return { ask: (view, brief) => ask(structuredClone(view), brief), end };
  }
  const tools = { clock: () => performance.now() / 1000, openAgent };
  return {
    plan: { game: game.id, ...setup, levels, matches },
    pool: poolOf([(task) => playBatch(box as Playable, task, tools)]),
  };
}

/** Resolves to the figures that `rumpus lab --json` prints. The bots are dealt to the sides in turn. */
export async function runLab<OwnBots extends Bots | TurnBots>(
  box: Box<Game, OwnBots>,
  options: LabOptions<NoInfer<OwnBots>> = {},
): Promise<Figures> {
  const { plan, pool } = prepare(box, options, []);
  return runStudy(box.game, [plan], pool);
}

/** Resolves to the standings that `rumpus arena --json` prints. */
export async function runArena<OwnBots extends Bots | TurnBots>(
  box: Box<Game, OwnBots>,
  options: ArenaOptions<NoInfer<OwnBots>>,
): Promise<Standings> {
  const { plan, pool } = prepare(box, options, ['untilClear']);
  arena.checkEntries(plan.levels);
  const { untilClear } = options;
  return arena.runArena(box.game, plan, pool, { untilClear });
}
