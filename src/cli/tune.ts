// `rumpus tune GAME`: searches for rules that meet a designer's goals.
import type { Command } from 'commander';
import { fileText } from '../engine/files/writer.ts';
import { goalRows, settingRows, tuningSentence } from '../lab/answers.ts';
import { ruleFileOf } from '../lab/comparison.ts';
import { readGoal, readSpan } from '../lab/goals.ts';
import { MAX_MATCHES, withSettings } from '../lab/plan.ts';
import { mayBeReportOf, reportOf } from '../lab/report/report.ts';
import { DEFAULT_BUDGET, matchesToTune, runTuning, type Tuning } from '../lab/tune.ts';
import { readBots } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { checkReport } from './lab-files.ts';
import { addRunOptions, botsOption, filledPath, mapOption, type RunFlags } from './lab-flags.ts';
import { planOf } from './lab-plan.ts';
import { prepareRun, runToTheEnd } from './lab-run.ts';
import { wholeNumber } from './numbers.ts';
import { columns, print, printJson, say } from './output.ts';
import { repeated } from './repeated.ts';
import { checkReplaceable, checkWritable, save } from './saving.ts';

const NOT_MET = 1;

interface TuneFlags extends RunFlags {
  bots: string;
  vary: string[];
  goal: string[];
  budget: number;
  out?: string;
}

async function tune(registry: Registry, id: string, flags: TuneFlags): Promise<void> {
  const { out, report, budget } = flags;
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  const plan = await planOf(game, readBots(flags.bots, playable), flags);
  const spans = flags.vary.map((text) => readSpan(text, '--vary', game));
  const question = { spans, goals: flags.goal.map((text) => readGoal(text, '--goal')), budget };
  const open = await prepareRun(registry, game, [plan], flags);
  checkReport(flags, (stored) => mayBeReportOf(stored, game, [plan], name));
  if (out !== undefined) {
    checkWritable(out);
    checkReplaceable(out, flags, () => false);
  }
  const { found, isStopped } = await runToTheEnd<Tuning>(open, matchesToTune(plan, question), (pool, watchers) =>
    runTuning(game, plan, question, pool, watchers),
  );
  if (!found) return;
  if (flags.json) printJson(found);
  else
    print(
      [columns(settingRows(game, found), [1]), columns(goalRows(found), [1]), tuningSentence(game, found)].join('\n\n'),
    );
  if (isStopped) return;
  if (!found.isMet) process.exitCode = NOT_MET;
  if (out !== undefined) save(out, fileText(ruleFileOf(game, withSettings(game, plan, found.set), found.set)), flags);
  if (report !== undefined) save(report, reportOf(game, [plan], found, name), flags);
  for (const file of [out, report]) if (file !== undefined) say(`Wrote ${file}.`);
}

export function addTuneCommand(program: Command, registry: Registry): void {
  const command = program
    .command('tune')
    .description('search for rules that meet your goals, and confirm them on fresh seeds')
    .argument('<game>', 'a game from `rumpus games`')
    .addOption(mapOption())
    .requiredOption('--vary <key=low..high>', 'a setting to search, with its range; may repeat', repeated)
    .requiredOption('--goal <figure=value>', 'such as sides=50% or length=4min; may repeat', repeated)
    .option('--out <file>', 'write the answer as a rule file', filledPath)
    .option('--budget <n>', 'about how many matches the search plays', wholeNumber(1, MAX_MATCHES), DEFAULT_BUDGET)
    .addOption(botsOption());
  addRunOptions(command, 'how many matches confirm the answer', 200)
    .addHelpText(
      'after',
      '\nThe exit status is 1 if the goals could not be met. The nearest rules are written all the same.',
    )
    .action((id, flags) => tune(registry, id, flags));
}
