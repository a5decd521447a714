// Bundles a game's or a bot's source for Node.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { bundle, DIST, OWN_PACKAGES } from './bundle.ts';

const scratchFolders = new Set<string>();
process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

const linkToThisCopy: Plugin = {
  name: 'link-to-this-copy',
  setup(build) {
    build.onResolve({ filter: OWN_PACKAGES }, async ({ path, kind, pluginData }) => {
      if (pluginData) return undefined;
      const found = await build.resolve(path, { kind, resolveDir: DIST, pluginData: true });
      return found.errors.length ? undefined : { path: pathToFileURL(found.path).href, external: true };
    });
  },
};

export interface LoadOptions {
  /** For an author's commands: stack traces then name the game's own files and lines. */
  mapsStacks?: boolean;
}

/** Node maps stack traces only through a file. It is removed when the process exits. */
function fileOf(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-game-'));
  scratchFolders.add(folder);
  writeFileSync(join(folder, 'game.mjs'), text);
  process.setSourceMapsEnabled(true);
  return pathToFileURL(join(folder, 'game.mjs')).href;
}

/** It needs no file, which could be cleared away under a server that runs for weeks. */
const dataUrlOf = (text: string): string =>
  `data:text/javascript;base64,${Buffer.from(`${text}//# sourceURL=outside-game.js`).toString('base64')}`;

export async function compile(
  entry: string,
  { mapsStacks }: LoadOptions = {},
): Promise<{ source: string; folders: string[] }> {
  const { outputFiles, folders } = await bundle({
    entryPoints: [entry],
    platform: 'node',
    sourcemap: mapsStacks ? 'inline' : false,
    sourceRoot: `${pathToFileURL(process.cwd()).href}/`,
    // Standard output is kept for a command's results.
    define: { 'console.log': 'console.error', 'console.info': 'console.error', 'console.debug': 'console.error' },
    plugins: [linkToThisCopy],
  });
  return { source: (mapsStacks ? fileOf : dataUrlOf)(outputFiles[0]!.text), folders };
}

/** For a module that no other thread needs. */
export async function importCompiled(entry: string): Promise<Record<string, unknown>> {
  const { source } = await compile(entry, { mapsStacks: true });
  return import(source).finally(() => rmSync(dirname(fileURLToPath(source)), { recursive: true }));
}

/** An error that a game's code threw also says where. */
export function faultOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const place = /^\s+at (?:[^(\n]*\()?(.+:\d+):\d+\)?$/m.exec(error.stack ?? '')?.[1];
  const text = error.name === 'Error' ? error.message : String(error);
  return place && !place.includes(DIST.replaceAll('\\', '/')) ? `${text} (${place})` : text;
}
