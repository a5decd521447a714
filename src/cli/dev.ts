// `rumpus dev [PATH]`: serves the arcade with a game from outside, and starts again whenever its files change.
import { existsSync, type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { type Games, loadGames } from '../plugins/load.ts';
import { buildSite } from '../plugins/site.ts';
import { DATA_FOLDER } from '../server/storage/places.ts';
import { say } from './output.ts';
import { serve } from './serve.ts';
import { type ServeFlags, serveOptions } from './serve-flags.ts';

/** An editor may write a file in several steps. */
const SETTLE_MILLISECONDS = 100;

/** A game's folder and those in it, even if it imports nothing from them yet. A lone module has none. */
function foldersIn(path: string, data: string): string[] {
  const folder = resolve(path);
  if (folder === data || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (each) => each.isDirectory() && !/^(\..*|node_modules)$/.test(each.name),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersIn(join(folder, name), data))];
}

/** `version` differs whenever anything that is built from its files does. */
async function build(path: string): Promise<{ games: Games; folders: string[]; version: string }> {
  const games = await loadGames([path], { mapsStacks: true });
  const game = games.outsideGames[0]!;
  const { files, folders } = await buildSite(game, '');
  return {
    games,
    folders: [...game.folders, ...folders],
    version: [...files.keys()].join(),
  };
}

async function develop(path: string, flags: ServeFlags): Promise<void> {
  let built = await build(path);
  const restart = await serve(built.games, { ...flags, reloadsPages: true });
  const watchers = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;
  let work = Promise.resolve();
  let lastFault: string | undefined;

  /** While the game does not build, the last version that did goes on. */
  async function rebuild(): Promise<void> {
    watchFolders();
    try {
      const next = await build(path);
      const isChanged = next.version !== built.version;
      if (isChanged) await restart(next.games);
      if (isChanged || lastFault) say(`Reloaded ${next.games.outsideGames[0]!.manifest.name}.`);
      [built, lastFault] = [next, undefined];
      watchFolders();
    } catch (error) {
      const { message } = error as Error;
      if (message !== lastFault) say(`error: ${message}`);
      lastFault = message;
    }
  }

  function onChange(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      work = work.then(rebuild);
    }, SETTLE_MILLISECONDS);
  }

  function watchFolders(): void {
    for (const [folder, watcher] of watchers) if (!existsSync(folder) && watchers.delete(folder)) watcher.close();
    for (const folder of [...new Set([...built.folders, ...foldersIn(path, resolve(flags.data))])].filter(
      (each) => !watchers.has(each) && existsSync(each),
    ))
      watchers.set(
        folder,
        watch(folder, onChange).on('error', () => watchers.delete(folder)),
      );
  }

  watchFolders();
}

export function addDevCommand(program: Command): void {
  const command = program
    .command('dev')
    .description('serve a game of your own, and reload it as its files change')
    .argument('[path]', "the game's folder, package or module", '.')
    .action(develop);
  for (const option of serveOptions())
    command.addOption(option.long === '--data' ? option.default(join(DATA_FOLDER, 'dev')) : option);
}
