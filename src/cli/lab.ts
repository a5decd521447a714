// `rumpus lab GAME`: bots against bots with no screen, on worker threads.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { listingOf } from '../catalog/catalog.ts';
import { spelt } from '../files/spelling.ts';
import type { Figures } from '../lab/figures.ts';
import { runLab } from '../lab/lab.ts';
import type { LabPlan } from '../lab/plan.ts';
import { BOT_LEVELS, type BotLevel } from '../sim/bot.ts';
import type { Game } from '../sim/game.ts';
import { type PlanFlags, planOf } from './lab-plan.ts';
import { labTable } from './lab-table.ts';
import { LARGEST_SEED, wholeNumber } from './numbers.ts';
import { print, printJson } from './output.ts';
import { startProgress } from './progress.ts';

const MOST_MATCHES = 10_000_000;
const MOST_WORKERS = 64;

const botLevels = (text: string): BotLevel[] =>
  text.split(',').map((typed) => {
    const level = spelt(typed, BOT_LEVELS);
    if (level) return level as BotLevel;
    throw new InvalidArgumentError(`Expected levels with commas between them, from: ${BOT_LEVELS.join(', ')}.`);
  });

async function runOnThreads(game: Game, plan: LabPlan, workers: number): Promise<Figures> {
  // Loaded here, so that the other commands start without it.
  const { Piscina } = await import('piscina');
  const size = Math.min(workers, plan.matches);
  const filename = new URL('./lab-worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, workerData: plan, minThreads: size, maxThreads: size });
  const progress = startProgress(plan.matches, 'matches', process.stderr, () => performance.now() / 1000);
  try {
    return await runLab(game, plan, { size, play: (batch) => pool.run(batch) }, progress.show);
  } finally {
    progress.clear();
    await pool.destroy();
  }
}

export function addLabCommand(program: Command): void {
  const cores = Math.min(availableParallelism(), MOST_WORKERS);
  program
    .command('lab')
    .description('play bots against bots with no screen, and report the figures')
    .argument('<game>', 'a game from `rumpus games`')
    .option('--mode <id>', "the mode (default: the game's first)")
    .option('--map <id|file>', "a shipped map or a map file (default: the mode's first)")
    .option('--players <n>', "how many seats (default: the mode's own)", wholeNumber())
    .option('--rules <file>', 'a rule file of changes to the tuning')
    .option('--set <key=value>', 'change one setting, after --rules; may repeat', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .addOption(
      new Option('--bots <levels>', `${BOT_LEVELS.join(', ')}, or a list to deal to the sides in turn`)
        .argParser(botLevels)
        .default(['normal'], 'normal'),
    )
    .option('--matches <n>', 'how many matches', wholeNumber(1, MOST_MATCHES), 100)
    .option('--seed <n>', 'the same seed gives the same results', wholeNumber(0, LARGEST_SEED), 1)
    .option('--workers <n>', 'how many threads; results never depend on it', wholeNumber(1, MOST_WORKERS), cores)
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  rumpus lab GAME --bots hard,easy --matches 200 --json')
    .action(async (id: string, flags: PlanFlags & { workers: number; json?: boolean }) => {
      const game = await listingOf(id).loadRules();
      const figures = await runOnThreads(game, await planOf(game, flags), flags.workers);
      if (flags.json) printJson(figures);
      else print(labTable(figures));
    });
}
