// `rumpus print MAP`: a kit for playing on paper, from any game that has one.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { spelt } from '../engine/files/spelling.ts';
import { ChoiceError } from '../engine/settings.ts';
import { catalog, PAPERS, type Paper } from '../registry/catalog.ts';
import { openMap } from './map-file.ts';
import { printHtml, say } from './output.ts';
import { forceOption, type SaveFlags, save } from './saving.ts';

function paperOf(text: string): Paper {
  const paper = spelt(text, PAPERS);
  if (paper) return paper as Paper;
  throw new InvalidArgumentError(`Expected ${PAPERS.join(' or ')}.`);
}

export function addPrintCommand(program: Command): void {
  program
    .command('print')
    .description("make a board game's board, tokens and rules, as an HTML page to print")
    .argument('<map>', 'a shipped map or a map file')
    .addOption(new Option('--paper <size>', PAPERS.join(' or ')).argParser(paperOf).default(PAPERS[0], PAPERS[0]))
    .option('--out <file>', 'where to write it (default: standard output)')
    .addOption(forceOption())
    .action(async (map: string, { paper, out, force }: SaveFlags & { paper: Paper; out?: string }) => {
      const { listing, config } = await openMap(
        map,
        catalog.filter(({ loadPrinter }) => loadPrinter),
        'print',
      );
      const printer = await listing.loadPrinter?.();
      if (!printer) throw new ChoiceError(`${map} is a map for ${listing.name}, which cannot be played on paper.`);
      const kit = printer.printKit(config, paper);
      if (out === undefined) return printHtml(kit);
      save(out, kit, { force });
      say(`Wrote ${out}. Open it in a browser, and print it at 100%.`);
    });
}
