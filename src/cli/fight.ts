// `rumpus fight SCENARIO` and `rumpus odds SCENARIO`: one Zombie Attack! fight, and the chance of winning it.
import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { loadReferee } from '../registry/catalog.ts';
import { bytesOf } from './disk.ts';
import { LARGEST_SEED, wholeNumber } from './numbers.ts';
import { print, printJson, printLines } from './output.ts';

/** A seed that is drawn for the reader is short enough to type again. */
const DRAWN_SEEDS = 1_000_000;

export function addFightCommands(program: Command): void {
  program
    .command('fight')
    .description('tell one Zombie Attack! fight, roll by roll')
    .argument('<scenario>', 'a scenario file')
    .option(
      '--seed <n>',
      "the same seed tells the same fight (default: the file's, or a new one)",
      wholeNumber(0, LARGEST_SEED),
    )
    .action(async (file: string, { seed }: { seed?: number }) => {
      const referee = await loadReferee();
      const chooseSeed = (inFile: number | undefined): number => seed ?? inFile ?? randomInt(DRAWN_SEEDS);
      await printLines(referee.tell(await bytesOf(file, referee.maxBytes), file, chooseSeed));
    });
  program
    .command('odds')
    .description('work out the chance that the people win a Zombie Attack! fight')
    .argument('<scenario>', 'a scenario file')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nThe answer is exact where it can be. Otherwise it is sampled, with a 95% interval.')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const referee = await loadReferee();
      const { odds, sentence } = referee.weigh(await bytesOf(file, referee.maxBytes), file);
      if (json) printJson(odds);
      else print(sentence);
    });
}
