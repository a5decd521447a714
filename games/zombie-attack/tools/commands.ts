// `rumpus fight SCENARIO` and `rumpus odds SCENARIO`: one Zombie Attack! fight, and the chance of winning it.
import type { AddCommands } from '../../../src/registry/commands.ts';

/** A random seed is kept short enough to type again. */
const DRAWN_SEEDS = 1_000_000;

export const addCommands: AddCommands = (program, { bytesOf, seedNumber, print, printJson, printLines }) => {
  program
    .command('fight')
    .description('tell one Zombie Attack! fight, roll by roll')
    .argument('<scenario>', 'a scenario file')
    .option('--seed <n>', "the same seed tells the same fight (default: the file's, or a new one)", seedNumber)
    .action(async (file: string, { seed }: { seed?: number }) => {
      const [{ MAX_SCENARIO_BYTES, readSeededScenario }, { story }] = await Promise.all([
        import('./scenario-file.ts'),
        import('./story.ts'),
      ]);
      const read = readSeededScenario(await bytesOf(file, MAX_SCENARIO_BYTES), file);
      await printLines(story(read.scenario, seed ?? read.seed ?? Math.floor(Math.random() * DRAWN_SEEDS)));
    });
  program
    .command('odds')
    .description('work out the chance that the people win a Zombie Attack! fight')
    .argument('<scenario>', 'a scenario file')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nThe answer is exact where it can be. Otherwise it is sampled, with a 95% interval.')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const [{ MAX_SCENARIO_BYTES, readScenario }, { odds, oddsText }] = await Promise.all([
        import('./scenario-file.ts'),
        import('./odds.ts'),
      ]);
      const answer = odds(readScenario(await bytesOf(file, MAX_SCENARIO_BYTES), file));
      if (json) printJson(answer);
      else print(oddsText(answer));
    });
};
