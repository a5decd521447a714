// `rumpus arena GAME BOT BOT…`: every pair of bots plays, and each gets a rating.
import { once } from 'node:events';
import type { Command } from 'commander';
import { checkEntries, pairPlansOf, pairsOf, runArena } from '../arena/arena.ts';
import { arenaReportOf, titleOf } from '../arena/report.ts';
import { type Standings, standingsOf, startTable } from '../arena/standings.ts';
import { captionOf, crossRows, entryRows, forfeitSentences, orderSentence } from '../arena/words.ts';
import { printable } from '../engine/files/fault.ts';
import { htmlOf } from '../lab/report/markup.ts';
import { readBot } from '../programs/names.ts';
import type { Registry } from '../registry/registry.ts';
import { ArenaJournal } from './arena-journal.ts';
import { checkReport } from './lab-files.ts';
import { addRunOptions, type RunFlags } from './lab-flags.ts';
import { jobOf, planOf } from './lab-plan.ts';
import { withThreads } from './lab-pool.ts';
import { columns, print, printJson, say } from './output.ts';
import { startProgress } from './progress.ts';
import { save } from './saving.ts';

const INTERRUPTED = 130;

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
  const suffixes = pairsOf(plan).map(([a, b]) => `${a + 1}v${b + 1}`);
  const job = await jobOf(registry, game, pairPlansOf(game, plan), suffixes, flags);
  checkReport(flags, (stored) => stored.includes(htmlOf(titleOf(name))));

  const journal = new ArenaJournal(game, plan);
  const played = flags.resume ? journal.resume() : journal.begin();
  const progress = startProgress(suffixes.length * plan.matches, 'matches', process.stderr);
  let soFar = (): Standings => standingsOf(plan, startTable(plan));
  let isStopped = false;
  const finished = await withThreads(job, flags.workers, async (pool) => {
    const run = runArena(game, plan, pool, {
      untilClear: flags.untilClear,
      played,
      onBout(bout, count, standings) {
        // Stopping ends the bots' processes, and that is no forfeit of theirs.
        if (isStopped) return;
        journal.add(bout);
        progress.show(count);
        soFar = standings;
      },
    });
    const standings = await Promise.race([run, once(process, 'SIGINT').then(() => undefined)]);
    isStopped = true;
    const counted = soFar();
    soFar = () => counted;
    return standings;
  }).finally(progress.clear);

  const standings = finished ?? soFar();
  if (flags.json) printJson(standings);
  else print(tableOf(standings));
  if (!finished) {
    process.exitCode = INTERRUPTED;
    return say('Stopped. To go on, give the same command with --resume.');
  }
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
    .argument('<bots...>', 'levels, probes, modules such as ./mine.mjs, or programs such as "run:python3 mine.py"');
  addRunOptions(command, 'how many matches for each pair')
    .option('--until-clear', 'stop early, once the order is clear')
    .option('--resume', 'go on with the same run, which was cut off')
    .addHelpText('after', '\nExample:\n  rumpus arena GAME "run:python3 mine.py" easy hard --matches 40')
    .action((id, bots, flags) => hold(registry, id, bots, flags));
}
