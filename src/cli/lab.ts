// `rumpus lab GAME`: bots against bots with no screen.
import { type Command, Option } from 'commander';
import type { Game } from '../engine/game.ts';
import { type LabPool, runStudy, type Study, type Watchers } from '../lab/lab.ts';
import type { LabPlan } from '../lab/plan.ts';
import { mayBeReportOf, reportOf } from '../lab/report/report.ts';
import { readAxis, runSweep, type Sweep, sweepPlansOf } from '../lab/sweep.ts';
import { readBots } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { checkReport, openCsv } from './lab-files.ts';
import { addRunOptions, botsOption, filledPath, type RunFlags, repeated } from './lab-flags.ts';
import { planOf, rivalOf } from './lab-plan.ts';
import { prepareRun, runToTheEnd } from './lab-run.ts';
import { labTable, sweepTable } from './lab-table.ts';
import { print, say } from './output.ts';
import { save } from './saving.ts';

interface LabFlags extends RunFlags {
  bots: string;
  against?: string;
  sweep?: string[];
  csv?: string;
}

/** A row of a heat map stays on one line. */
const jsonOf = (found: Study | Sweep): string =>
  JSON.stringify(found, undefined, 2).replace(/\[\n[\s\d,]+\]/g, (counts) => counts.replace(/\s/g, ''));

async function plansOf(game: Game, plan: LabPlan, { sweep, against }: LabFlags): Promise<LabPlan[]> {
  if (sweep)
    return sweepPlansOf(
      game,
      plan,
      sweep.map((text) => readAxis(text, '--sweep', game)),
    );
  if (against === undefined) return [plan];
  return [
    { ...plan, suffix: 'a' },
    { ...(await rivalOf(game, plan, against)), suffix: 'b' },
  ];
}

async function measure(registry: Registry, id: string, flags: LabFlags): Promise<void> {
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  const plans = await plansOf(game, await planOf(game, readBots(flags.bots, playable), flags), flags);
  const open = await prepareRun(registry, game, plans, flags);
  checkReport(flags, (stored) => mayBeReportOf(stored, game, plans, name));
  const csv = await openCsv(game, flags);
  const run = (pool: LabPool, watchers: Watchers<Study | Sweep>): Promise<Study | Sweep> =>
    (flags.sweep ? runSweep : runStudy)(game, plans, pool, { ...watchers, onMatch: csv?.add.bind(csv) });
  const { found } = await runToTheEnd(open, plans.length * flags.matches, run).finally(() => csv?.flush());
  if (!found) return;
  print(flags.json ? jsonOf(found) : 'sweep' in found ? sweepTable(game, found) : labTable(game, found));
  if (flags.report === undefined) return;
  save(flags.report, reportOf(game, plans, found, name), flags);
  say(`Wrote ${flags.report}.`);
}

export function addLabCommand(program: Command, registry: Registry): void {
  const command = program
    .command('lab')
    .description('play bots against bots with no screen, and report the figures')
    .argument('<game>', 'a game from `rumpus games`')
    .addOption(botsOption());
  addRunOptions(command, 'how many matches')
    .option('--record <dir>', 'write a replay of every match in this folder', filledPath)
    .option('--against <file>', 'play the same seeds by this rule file too, and report the difference', filledPath)
    .addOption(
      new Option('--sweep <key=a,b,c>', 'play the same seeds at each value; twice for a grid')
        .argParser(repeated)
        .conflicts('against'),
    )
    .option('--csv <file>', 'write one row for each match', filledPath)
    .addHelpText('after', '\nExample:\n  rumpus lab GAME --bots hard,easy --matches 200 --json')
    .action((id, flags) => measure(registry, id, flags));
}
