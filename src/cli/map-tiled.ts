// `rumpus map import` and `rumpus map export`: boards from and to the Tiled map editor.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { fileText } from '../engine/files/writer.ts';
import type { Manifest } from '../registry/manifest.ts';
import type { Registry } from '../registry/registry.ts';
import { bytesOf } from './disk.ts';
import { openMap } from './map-file.ts';
import { print, say } from './output.ts';
import { forceOption, type SaveFlags, save } from './saving.ts';

const tiledGames = ({ manifests }: Registry): Manifest[] => manifests.filter(({ loadTiled }) => loadTiled);

/** The name may hold a `=` of its own. */
function readMeaning(text: string, all: [string, string][] = []): [string, string][] {
  const [, name, kind] = /^(.*)=([^=]+)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Expected NAME=CLASS, such as Walls=wall or 12=torch.');
  return [...all, [name.trim(), kind!]];
}

/** At its path from the map, or else in the map's own folder. */
async function readTileset(mapFile: string, source: string): Promise<Uint8Array | undefined> {
  const path = source.replaceAll('\\', '/');
  const places = /\.(tsx|tsj|json|xml)$/i.test(path)
    ? [path, basename(path)].map((each) => resolve(dirname(mapFile), each))
    : [];
  const found = places.find((place) => existsSync(place) && statSync(place).isFile());
  return found === undefined ? undefined : bytesOf(found);
}

async function importBoard(
  manifest: Manifest,
  file: string,
  { out, force, as: meanings }: SaveFlags & { out?: string; as?: [string, string][] },
): Promise<void> {
  const [tiled, game] = await Promise.all([manifest.loadTiled!(), manifest.loadRules()]);
  const readBeside = (source: string): Promise<Uint8Array | undefined> => readTileset(file, source);
  const { map, notes } = await tiled.importMap(await bytesOf(file), file, { readBeside, meanings });
  for (const note of notes) say(`${file}: ${note}`);
  if (notes.some((note) => note.includes('no meaning')))
    say('To give one a meaning, add a flag such as --as LAYER=wall or --as 12=torch.');
  if (out === undefined) print(fileText(map).trimEnd());
  else save(out, fileText(map), { force });
  const fault = game.mapSchema.safeParse(map).error?.issues[0]?.message;
  if (!fault) return;
  say(`${file}: it cannot be played yet: ${fault}.`);
  process.exitCode = 1;
}

async function exportBoard(
  registry: Registry,
  map: string,
  { out, force }: SaveFlags & { out: string },
): Promise<void> {
  const { manifest, config } = await openMap(
    registry,
    map,
    tiledGames(registry).map(({ id }) => id),
    'export',
  );
  const tiled = await manifest.loadTiled?.();
  if (!tiled) throw new ChoiceError(`${map} is a map for ${manifest.name}, which is not made of tiles.`);
  const { text, beside } = tiled.exportMap(config.map);
  save(out, text, { force });
  for (const [name, content] of Object.entries(beside)) {
    // A designer may have repainted it.
    const path = join(dirname(out), name);
    if (!existsSync(path)) save(path, content, {});
  }
  say(`Wrote ${out}. Keep ${Object.keys(beside).join(' and ')} beside it.`);
}

export function addTiledCommands(map: Command, registry: Registry): void {
  const [first] = tiledGames(registry);
  if (!first) return;
  map
    .command('import')
    .description('make a board from a Tiled map')
    .argument('<file>', 'a .tmx, .tmj or .json file that Tiled saved')
    .option('--as <name=class>', "what a layer, a tile's number or a class of your own means; may repeat", readMeaning)
    .option('--out <file>', 'where to write it (default: standard output)')
    .addOption(forceOption())
    .addHelpText('after', '\nThe exit status is 1 if the board is written but unfinished, and 2 if it cannot be read.')
    .action((file, flags) => importBoard(first, file, flags));
  map
    .command('export')
    .description("write a board in Tiled's JSON format, with the picture of its tiles beside it")
    .argument('<map>', 'a shipped map or a map file')
    .requiredOption('--out <file>', 'where to write it, such as board.tmj')
    .addOption(forceOption())
    .action((name, flags) => exportBoard(registry, name, flags));
}
