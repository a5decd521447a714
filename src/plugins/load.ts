// Loads games from outside, for Node. Their code is trusted: it runs with all the rights of the process.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FileError } from '../engine/files/fault.ts';
import type { Manifest } from '../registry/manifest.ts';
import { createRegistry, loadRegistry, manifestsIn, type Registry } from '../registry/registry.ts';
import { DIST } from './bundle.ts';
import { compile, type LoadOptions } from './compile.ts';
import { checkManifest, checkPlayable } from './contract.ts';

export interface OutsideGame {
  /** As it was named. */
  path: string;
  /** The file or the package that exports `manifest`, or else `game` and `bots`. */
  entry: string;
  exportsManifest: boolean;
  /** Its `ui/manifest` and `test/claims`, where it has them. */
  uiEntry: string | undefined;
  claimsEntry: string | undefined;
  manifest: Manifest;
  /** A URL from which any thread can import it. */
  source: string;
  /** Where its source files are. */
  folders: string[];
}

export interface Games {
  registry: Registry;
  outsideGames: OutsideGame[];
}

const SHIPPED = pathToFileURL(join(DIST, 'games/index.js')).href;

const moduleAt = (stem: string): string | undefined =>
  ['ts', 'tsx', 'mts', 'js', 'mjs'].map((extension) => `${stem}.${extension}`).find(existsSync);

/** A path, or the name of a package that is installed here. */
function locate(path: string): string {
  const packageFolders = createRequire(join(process.cwd(), 'index.js')).resolve.paths('a-package') ?? [];
  const installed = /^[@\w]/.test(path) ? packageFolders.map((folder) => join(folder, path)) : [];
  const found = path && [resolve(path), ...installed].find(existsSync);
  if (!found) throw new Error('There is no such file, folder or installed package.');
  return found;
}

/** The bundler finds a package's `main` by itself. */
function mainOf(place: string): string {
  const file = join(place, 'package.json');
  let target = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).exports : undefined;
  while (target && typeof target === 'object') target = target['.'] ?? target.import ?? target.default;
  return target ? join(place, target) : place;
}

/** Gives an error of any kind one line that names the game's path. */
export function blame(path: string, error: unknown): FileError {
  const text = error instanceof Error && error.name === 'Error' ? error.message : String(error);
  return new FileError(`${path}: ${text.replace(/data:text\/javascript[^\s'"]*/g, 'its code').split('\n')[0]}`);
}

/** Rejects with a FileError. */
export async function loadOutsideGame(path: string, options: LoadOptions = {}): Promise<OutsideGame> {
  try {
    const place = locate(path);
    const isFolder = statSync(place).isDirectory();
    const part = (stem: string): string | undefined => (isFolder ? moduleAt(join(place, stem)) : undefined);
    if (isFolder && !part('manifest') && !part('index') && !existsSync(join(place, 'package.json')))
      throw new Error('This folder has no manifest.ts or manifest.js, so it is not a game.');
    const entry = part('manifest') ?? mainOf(place);
    const { source, folders } = await compile(entry, options);
    const module = await import(source);
    if (!module.manifest && !(module.game && module.bots))
      throw new Error('A game exports `manifest`, or else `game` and `bots`, and this does not.');
    const manifest = manifestsIn(module)[0]!;
    checkManifest(manifest);
    checkPlayable(manifest, await createRegistry([manifest]).loadPlayable(manifest.id));
    const [uiEntry, claimsEntry] = [part('ui/manifest'), part('test/claims')];
    return { path, entry, exportsManifest: 'manifest' in module, uiEntry, claimsEntry, manifest, source, folders };
  } catch (error) {
    throw blame(path, error);
  }
}

/** The shipped games, and these. Rejects with a FileError or a ChoiceError. */
export async function loadGames(paths: readonly string[], options?: LoadOptions): Promise<Games> {
  const outsideGames: OutsideGame[] = [];
  for (const path of paths) {
    const game = await loadOutsideGame(path, options);
    if (outsideGames.every(({ entry }) => entry !== game.entry)) outsideGames.push(game);
  }
  return { registry: await loadRegistry([SHIPPED, ...outsideGames.map(({ source }) => source)]), outsideGames };
}
