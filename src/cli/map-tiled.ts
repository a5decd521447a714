// `rumpus map import` and `rumpus map export`: boards from and to the Tiled map editor.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { catalog } from '../catalog/catalog.ts';
import { fileText } from '../files/writer.ts';
import { ChoiceError } from '../sim/settings.ts';
import { bytesOf, save } from './disk.ts';
import { openMap } from './map-file.ts';
import { print } from './output.ts';

const listings = catalog.filter(({ loadTiled }) => loadTiled);

async function importBoard(file: string, { out }: { out?: string }): Promise<void> {
  const [tiled, game] = await Promise.all([listings[0]!.loadTiled!(), listings[0]!.loadRules()]);
  const map = tiled.importMap(await bytesOf(file), file);
  if (out === undefined) print(fileText(map).trimEnd());
  else await save(out, fileText(map));
  const fault = game.mapSchema.safeParse(map).error?.issues[0]?.message;
  if (!fault) return;
  process.stderr.write(`${file}: it cannot be played yet: ${fault}.\n`);
  process.exitCode = 1;
}

async function exportBoard(map: string, { out }: { out: string }): Promise<void> {
  const { listing, config } = await openMap(map, listings, 'export');
  const tiled = await listing.loadTiled?.();
  if (!tiled) throw new ChoiceError(`${map} is a map for ${listing.name}, which is not made of tiles.`);
  const { text, beside } = tiled.exportMap(config.map);
  await save(out, text);
  for (const [name, content] of Object.entries(beside)) {
    // A designer may have repainted it.
    const path = join(dirname(out), name);
    if (!existsSync(path)) await save(path, content);
  }
  process.stderr.write(`Wrote ${out}. Keep ${Object.keys(beside).join(' and ')} beside it.\n`);
}

export function addTiledCommands(map: Command): void {
  map
    .command('import')
    .description("make a board from a map in Tiled's JSON format")
    .argument('<file>', 'a .tmj or .json file that Tiled saved')
    .option('--out <file>', 'where to write it (default: standard output)')
    .addHelpText('after', '\nThe exit status is 1 if the board is written but unfinished, and 2 if it cannot be read.')
    .action(importBoard);
  map
    .command('export')
    .description("write a board in Tiled's JSON format, with the picture of its tiles beside it")
    .argument('<map>', 'a shipped map or a map file')
    .requiredOption('--out <file>', 'where to write it, such as board.tmj')
    .action(exportBoard);
}
