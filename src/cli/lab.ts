// `rumpus lab GAME`: bots against bots with no screen, on worker threads.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '../engine/bot.ts';
import { FileError } from '../engine/files/fault.ts';
import { spelt } from '../engine/files/spelling.ts';
import type { Game } from '../engine/game.ts';
import type { Batch, BatchResult } from '../lab/batch.ts';
import { runStudy, type Study } from '../lab/lab.ts';
import { MAX_MATCHES } from '../lab/plan.ts';
import { mayBeReportOf, reportOf } from '../lab/report/report.ts';
import type { Registry } from '../registry/registry.ts';
import { checkNotAmong, prepareFolder } from './lab-files.ts';
import { type PlanFlags, planOf, rivalOf } from './lab-plan.ts';
import { labTable } from './lab-table.ts';
import type { LabJob } from './lab-worker.ts';
import { seedNumber, wholeNumber } from './numbers.ts';
import { print, say } from './output.ts';
import { startProgress } from './progress.ts';
import { checkReplaceable, checkWritable, forceOption, type SaveFlags, save } from './saving.ts';

const MAX_WORKERS = 64;

interface LabFlags extends PlanFlags, SaveFlags {
  workers: number;
  against?: string;
  record?: string;
  report?: string;
  json?: boolean;
}

const botLevels = (text: string): BotLevel[] =>
  text.split(',').map((typed) => {
    const level = spelt(typed, BOT_LEVELS);
    if (level) return level as BotLevel;
    throw new InvalidArgumentError(`Expected levels with commas between them, from: ${BOT_LEVELS.join(', ')}.`);
  });

/** An unset variable in a script gives an empty one. */
function filledPath(text: string): string {
  if (!text) throw new InvalidArgumentError('Expected a path.');
  return text;
}

async function runOnThreads(game: Game, job: LabJob, workers: number): Promise<Study> {
  // Loaded here, so that the other commands start without it.
  const { Piscina } = await import('piscina');
  const { matches } = job.plans[0]!;
  const size = Math.min(workers, matches * job.plans.length);
  const filename = new URL('./lab-worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, workerData: job, minThreads: size, maxThreads: size });
  const progress = startProgress(
    matches,
    job.plans.length > 1 ? 'pairs of matches' : 'matches',
    process.stderr,
    () => performance.now() / 1000,
  );
  async function play(batch: Batch): Promise<BatchResult> {
    const result: BatchResult | string = await pool.run(batch);
    if (typeof result === 'string') throw new FileError(result);
    return result;
  }
  try {
    return await runStudy(game, job.plans, { size, play }, progress.show);
  } finally {
    progress.clear();
    await pool.destroy();
  }
}

/** A row of a heat map stays on one line. */
const jsonOf = (study: Study): string =>
  JSON.stringify(study, undefined, 2).replace(/\[\n[\s\d,]+\]/g, (counts) => counts.replace(/\s/g, ''));

async function measure({ manifestOf, sources }: Registry, id: string, flags: LabFlags): Promise<void> {
  const { against, record, report, force } = flags;
  const { name, loadRules } = manifestOf(id);
  const game = await loadRules();
  const plan = await planOf(game, flags);
  const plans = against === undefined ? [plan] : [plan, await rivalOf(game, plan, against)];
  // The folder comes first, since the report may be meant to go in it.
  if (record !== undefined) prepareFolder(record, game, plans, flags);
  if (report !== undefined) {
    checkWritable(report);
    checkNotAmong(report, [flags.map, flags.rules, against]);
    checkReplaceable(report, flags, (stored) => mayBeReportOf(stored.toString(), game, plans, name));
  }
  const study = await runOnThreads(game, { sources, plans, folder: record, force }, flags.workers);
  print(flags.json ? jsonOf(study) : labTable(study));
  if (report === undefined) return;
  save(report, reportOf(game, plans, study, name), flags);
  say(`Wrote ${report}.`);
}

export function addLabCommand(program: Command, registry: Registry): void {
  const cores = Math.min(availableParallelism(), MAX_WORKERS);
  program
    .command('lab')
    .description('play bots against bots with no screen, and report the figures')
    .argument('<game>', 'a game from `rumpus games`')
    .option('--mode <id>', "the mode (default: the game's first)")
    .option('--map <id|file>', "a shipped map or a map file (default: the mode's first)")
    .option('--players <n>', "how many seats (default: the mode's own)", wholeNumber())
    .option('--rules <file>', 'a rule file of changes to the tuning', filledPath)
    .option('--set <key=value>', 'change one setting, after --rules; may repeat', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .addOption(
      new Option('--bots <levels>', `${BOT_LEVELS.join(', ')}, or a list to deal to the sides in turn`)
        .argParser(botLevels)
        .default(['normal'], 'normal'),
    )
    .option('--matches <n>', 'how many matches', wholeNumber(1, MAX_MATCHES), 100)
    .option('--seed <n>', 'the same seed gives the same results', seedNumber, 1)
    .option('--workers <n>', 'how many threads; results never depend on it', wholeNumber(1, MAX_WORKERS), cores)
    .option('--against <file>', 'play the same seeds by this rule file too, and report the difference', filledPath)
    .option('--record <dir>', 'write a replay of every match in this folder', filledPath)
    .option('--report <file>', 'write the figures and charts as one HTML file', filledPath)
    .addOption(forceOption())
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  rumpus lab GAME --bots hard,easy --matches 200 --json')
    .action((id, flags) => measure(registry, id, flags));
}
