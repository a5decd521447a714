import type { Command } from 'commander';
import { checkEntries, pairPlansOf, runArena } from '../arena/arena.ts';
import { arenaReportOf, titleOf } from '../arena/report.ts';
import type { Standings } from '../arena/standings.ts';
import { captionOf, crossRows, entryRows, forfeitSentences, orderSentence } from '../arena/words.ts';
import { printable } from '../engine/files/fault.ts';
import { htmlOf } from '../lab/report/markup.ts';
import { readBot } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { ArenaJournal } from './arena-journal.ts';
import { checkReport } from './lab-files.ts';
import { addRunOptions, filledPath, mapOption, type RunFlags } from './lab-flags.ts';
import { planOf } from './lab-plan.ts';
import { prepareRun, runToTheEnd } from './lab-run.ts';
import { columns, print, say } from './output.ts';
import { save } from './saving.ts';

interface ArenaFlags extends RunFlags {
  untilClear?: boolean;
  resume?: boolean;
}

const tableOf = (standings: Standings): string =>
  [
    `${standings.game}, ${printable(captionOf(standings))}`,
    columns(entryRows(standings), [1, 3, 4, 5, 6, 7]),
    columns(
      crossRows(standings),
      standings.entries.map((_, place) => place + 1),
    ),
    ...(standings.forfeits.length ? [forfeitSentences(standings).map(printable).join('\n')] : []),
    orderSentence(standings),
  ].join('\n\n');

async function hold(registry: Registry, id: string, typed: string[], flags: ArenaFlags): Promise<void> {
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  checkEntries(typed);
  const bots = typed.map((bot) => readBot(bot, playable));
  const plan = await planOf(game, bots, flags);
  const plans = pairPlansOf(game, plan);
  const open = await prepareRun(registry, game, plans, flags);
  checkReport(flags, (stored) => stored.includes(htmlOf(titleOf(name))));

  const journal = new ArenaJournal(game, plan);
  const played = flags.resume ? journal.resume() : journal.begin();
  const { found: standings, isStopped } = await runToTheEnd<Standings>(
    open,
    plans.length * plan.matches,
    (pool, watchers) =>
      runArena(game, plan, pool, {
        untilClear: flags.untilClear,
        played,
        onBout(bout, count, soFar) {
          journal.add(bout);
          watchers.onProgress?.(count, soFar);
        },
      }),
  );
  if (standings) print(flags.json ? JSON.stringify(standings, undefined, 2) : tableOf(standings));
  if (isStopped || !standings) return say('To go on, give the same command with --resume.');
  if (flags.report !== undefined) {
    save(flags.report, arenaReportOf(standings, name), flags);
    say(`Wrote ${flags.report}.`);
  }
  journal.remove();
}

export function addArenaCommand(program: Command, registry: Registry): void {
  const command = program
    .command('arena')
    .description('play every pair of bots on the same seeds, and rate them')
    .argument('<game>', 'a game from `rumpus games`')
    .addOption(mapOption())
    .argument('<bots...>', 'levels, probes, modules such as ./mine.mjs, or programs such as "run:python3 mine.py"');
  addRunOptions(command, 'how many matches for each pair')
    .option('--record <dir>', 'write a replay of every match in this folder', filledPath)
    .option('--until-clear', 'stop early, once the order is clear')
    .option('--resume', 'go on with the same run, which was cut off')
    .addHelpText('after', '\nExample:\n  rumpus arena GAME "run:python3 mine.py" easy hard --matches 40')
    .action((id, bots, flags) => hold(registry, id, bots, flags));
}
