// `rumpus lab GAME`: bots against bots with no screen, on worker threads.
import type { Command } from 'commander';
import { runStudy, type Study } from '../lab/lab.ts';
import { mayBeReportOf, reportOf } from '../lab/report/report.ts';
import { readBots } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { checkReport } from './lab-files.ts';
import { addRunOptions, filledPath, type RunFlags } from './lab-flags.ts';
import { jobOf, planOf, rivalOf } from './lab-plan.ts';
import { withThreads } from './lab-pool.ts';
import { labTable } from './lab-table.ts';
import { print, say } from './output.ts';
import { startProgress } from './progress.ts';
import { save } from './saving.ts';

interface LabFlags extends RunFlags {
  bots: string;
  against?: string;
}

/** A row of a heat map stays on one line. */
const jsonOf = (study: Study): string =>
  JSON.stringify(study, undefined, 2).replace(/\[\n[\s\d,]+\]/g, (counts) => counts.replace(/\s/g, ''));

async function measure(registry: Registry, id: string, flags: LabFlags): Promise<void> {
  const { against, report } = flags;
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  const plan = await planOf(game, readBots(flags.bots, playable), flags);
  const plans = against === undefined ? [plan] : [plan, await rivalOf(game, plan, against)];
  const job = await jobOf(registry, game, plans, against === undefined ? [] : ['a', 'b'], flags);
  checkReport(flags, (stored) => mayBeReportOf(stored, game, plans, name));
  const progress = startProgress(plan.matches, against === undefined ? 'matches' : 'pairs of matches', process.stderr);
  const study = await withThreads(job, flags.workers, (pool) => runStudy(game, plans, pool, progress.show)).finally(
    progress.clear,
  );
  print(flags.json ? jsonOf(study) : labTable(study));
  if (report === undefined) return;
  save(report, reportOf(game, plans, study, name), flags);
  say(`Wrote ${report}.`);
}

export function addLabCommand(program: Command, registry: Registry): void {
  const command = program
    .command('lab')
    .description('play bots against bots with no screen, and report the figures')
    .argument('<game>', 'a game from `rumpus games`')
    .option('--bots <list>', 'levels, probes, modules or programs, to deal to the sides in turn', 'normal');
  addRunOptions(command, 'how many matches')
    .option('--against <file>', 'play the same seeds by this rule file too, and report the difference', filledPath)
    .addHelpText('after', '\nExample:\n  rumpus lab GAME --bots hard,easy --matches 200 --json')
    .action((id, flags) => measure(registry, id, flags));
}
