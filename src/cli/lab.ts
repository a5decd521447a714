// `rumpus lab GAME`: bots against bots with no screen.
import { type Command, Option } from 'commander';
import type { Game } from '../engine/game.ts';
import { SIDE_GROUPS } from '../engine/tuning.ts';
import { type Ablation, ablationPlansOf, readAblation, runAblation } from '../lab/ablation.ts';
import { type LabPool, runStudy, type Study, type Watchers } from '../lab/lab.ts';
import type { LabPlan } from '../lab/plan.ts';
import { mayBeReportOf, reportOf } from '../lab/report/report.ts';
import { readAxis, runSweep, type Sweep, sweepPlansOf } from '../lab/sweep.ts';
import { readBots } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { checkReport, openCsv } from './lab-files.ts';
import { addRunOptions, botsOption, filledPath, mapOption, type RunFlags } from './lab-flags.ts';
import { planOf, rivalOf } from './lab-plan.ts';
import { prepareRun, runToTheEnd } from './lab-run.ts';
import { ablationTable, labTable, sweepTable } from './lab-table.ts';
import { wholeNumber } from './numbers.ts';
import { print, say } from './output.ts';
import { repeated } from './repeated.ts';
import { save } from './saving.ts';

interface LabFlags extends RunFlags {
  bots: string;
  against?: string;
  sweep?: string[];
  ablate?: string;
  side: number;
  csv?: string;
}

type Answer = Study | Sweep | Ablation;

interface Job {
  plans: LabPlan[];
  run(pool: LabPool, watchers: Watchers<Answer>): Promise<Answer>;
}

/** A row of a heat map stays on one line. */
const jsonOf = (found: Answer): string =>
  JSON.stringify(found, undefined, 2).replace(/\[\n[\s\d,]+\]/g, (counts) => counts.replace(/\s/g, ''));

function tableOf(game: Game, found: Answer): string {
  if ('ablation' in found) return ablationTable(game, found);
  return 'sweep' in found ? sweepTable(game, found) : labTable(game, found);
}

async function jobOf(game: Game, plan: LabPlan, { sweep, against, ablate, side }: LabFlags): Promise<Job> {
  if (sweep) {
    const plans = sweepPlansOf(
      game,
      plan,
      sweep.map((text) => readAxis(text, '--sweep', game)),
    );
    return { plans, run: (pool, watchers) => runSweep(game, plans, pool, watchers) };
  }
  if (ablate !== undefined) {
    const question = readAblation(game, plan, ablate, side - 1);
    const plans = ablationPlansOf(game, plan, question);
    return { plans, run: (pool, watchers) => runAblation(game, plans, question, pool, watchers) };
  }
  const rival = against === undefined ? undefined : await rivalOf(game, plan, against);
  const plans = rival
    ? [
        { ...plan, suffix: 'a' },
        { ...rival, suffix: 'b' },
      ]
    : [plan];
  return { plans, run: (pool, watchers) => runStudy(game, plans, pool, watchers) };
}

async function measure(registry: Registry, id: string, flags: LabFlags): Promise<void> {
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  const { plans, run } = await jobOf(game, await planOf(game, readBots(flags.bots, playable), flags), flags);
  const open = await prepareRun(registry, game, plans, flags);
  checkReport(flags, (stored) => mayBeReportOf(stored, game, plans, name));
  const csv = await openCsv(game, flags);
  const { found } = await runToTheEnd<Answer>(open, plans.length * flags.matches, (pool, watchers) =>
    run(pool, { ...watchers, onMatch: csv?.add.bind(csv) }),
  ).finally(() => csv?.flush());
  if (!found) return;
  print(flags.json ? jsonOf(found) : tableOf(game, found));
  if (flags.report === undefined) return;
  save(flags.report, reportOf(game, plans, found, name), flags);
  say(`Wrote ${flags.report}.`);
}

export function addLabCommand(program: Command, registry: Registry): void {
  const command = program
    .command('lab')
    .description('play bots against bots with no screen, and report the figures')
    .argument('<game>', 'a game from `rumpus games`')
    .addOption(mapOption())
    .addOption(botsOption());
  addRunOptions(command, 'how many matches')
    .option('--record <dir>', 'write a replay of every match in this folder', filledPath)
    .option('--against <file>', 'play the same seeds by this rule file too, and report the difference', filledPath)
    .addOption(
      new Option('--sweep <key=a,b,c>', 'play the same seeds at each value; twice for a grid')
        .argParser(repeated)
        .conflicts('against'),
    )
    .addOption(
      new Option('--ablate <group>', 'measure what each buff, unit, weapon or role is worth').conflicts([
        'against',
        'sweep',
      ]),
    )
    .option('--side <n>', 'the side that --ablate measures', wholeNumber(1, SIDE_GROUPS.length), 1)
    .option('--csv <file>', 'write one row for each match', filledPath)
    .addHelpText('after', '\nExample:\n  rumpus lab GAME --bots hard,easy --matches 200 --json')
    .action((id, flags) => measure(registry, id, flags));
}
