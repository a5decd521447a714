// `rumpus print MAP`: a kit for playing on paper.
import { ChoiceError } from '../../../src/engine/choice-error.ts';
import type { AddCommands } from '../../../src/registry/commands.ts';
import type { Config } from '../rules/position.ts';
import type { Paper } from './paper.ts';

const GAME = 'king-of-the-apocalypse';
const PAPERS: readonly Paper[] = ['a4', 'letter'];

export const addCommands: AddCommands = (program, { openMap, save, forceOption, oneOf, printHtml, say }) => {
  program
    .command('print')
    .description("make a board game's board, tokens and rules, as an HTML page to print")
    .argument('<map>', 'a shipped map or a map file')
    .option('--paper <size>', PAPERS.join(' or '), oneOf(PAPERS), PAPERS[0])
    .option('--out <file>', 'where to write it (default: standard output)')
    .addOption(forceOption())
    .action(async (map: string, { paper, out, force }: { paper: Paper; out?: string; force?: boolean }) => {
      const { manifest, config } = await openMap(map, [GAME], 'print');
      if (manifest.id !== GAME)
        throw new ChoiceError(`${map} is a map for ${manifest.name}, which cannot be played on paper.`);
      const kit = (await import('./print-kit.ts')).printKit(config as Config, paper);
      if (out === undefined) return printHtml(kit);
      save(out, kit, { force });
      say(`Wrote ${out}. Open it in a browser, and print it at 100%.`);
    });
};
