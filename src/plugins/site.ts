// Builds an outside game for browsers. A page runs its `page` script before its own, and a worker imports its `rules`.
import { basename, dirname, join, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { SHARED_MODULES } from '../registry/outside.ts';
import { bundle, DIST, OWN_PACKAGES } from './bundle.ts';
import { plainCover } from './cover.ts';
import { blame, type OutsideGame } from './load.ts';
import { scaleText, scopeToGame } from './styles.ts';

/** The same browsers as in `vite.config.ts`. */
const TARGET = ['chrome123', 'firefox125', 'safari16.4'];

const ASSETS = 'svg png jpg jpeg gif webp avif woff2 mp3 ogg wav m4a glb'.split(' ');

export interface GameSite {
  id: string;
  /** By name. Each name has a hash of the contents in it. */
  files: Map<string, Uint8Array>;
  page: string;
  rules: string;
  style: string | undefined;
  /** Where its source files are. */
  folders: string[];
}

function pageScript({ entry, exportsManifest, uiEntry, manifest }: OutsideGame): string {
  const from = JSON.stringify(entry);
  const loaders = `loadRules: async () => (await import(${from})).game, loadBots: async () => (await import(${from})).bots`;
  return [
    exportsManifest
      ? `import { manifest } from ${from};`
      : `const manifest = { ...${JSON.stringify(manifest)}, ${loaders} };`,
    uiEntry ? `import { manifest as ui } from ${JSON.stringify(uiEntry)};` : 'const ui = {};',
    `(globalThis.rumpusGames ??= []).push({ manifest, ui: { cover: ${JSON.stringify(plainCover(manifest))}, ...ui } });`,
  ].join('\n');
}

/** Scripts that are in no file: the two entries, and the modules that the page hands over. */
function virtualModules(game: OutsideGame): Plugin {
  const scripts: Record<string, string> = {
    page: pageScript(game),
    rules: `export * from ${JSON.stringify(game.entry)};`,
  };
  for (const name of SHARED_MODULES) {
    const fault = JSON.stringify(`Only what ui/manifest loads on demand may import ${name}.`);
    scripts[name] =
      `if (!globalThis.rumpusModules) throw new Error(${fault}); module.exports = globalThis.rumpusModules['${name}'];`;
  }
  return {
    name: 'virtual-modules',
    setup(build) {
      build.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) =>
        kind === 'entry-point' || (SHARED_MODULES as readonly string[]).includes(path)
          ? { path, namespace: 'rumpus' }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'rumpus' }, ({ path }) => ({ contents: scripts[path], resolveDir: DIST }));
    },
  };
}

/** Of Rumpus, only what the game uses is bundled, and none of the shipped games. */
const bundleThisCopy: Plugin = {
  name: 'bundle-this-copy',
  setup(build) {
    build.onResolve({ filter: OWN_PACKAGES }, ({ path, kind, pluginData }) =>
      pluginData ? undefined : build.resolve(path, { kind, resolveDir: DIST, pluginData: true }),
    );
    build.onResolve({ filter: /^\./ }, ({ path, importer }) =>
      importer.startsWith(DIST) ? { path: join(dirname(importer), path), sideEffects: false } : undefined,
    );
    build.onLoad({ filter: /index\.js$/ }, ({ path }) =>
      path === `${DIST}games${sep}index.js` ? { contents: 'export {};' } : undefined,
    );
  },
};

/** `base` is the address that its files will be under. Rejects with a FileError. */
export async function buildSite(game: OutsideGame, base: string): Promise<GameSite> {
  const { id } = game.manifest;
  const { outputFiles, metafile, folders } = await bundle({
    entryPoints: ['page', 'rules'],
    outdir: 'out',
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
    assetNames: 'asset-[hash]',
    publicPath: base,
    splitting: true,
    minify: true,
    target: TARGET,
    loader: Object.fromEntries(ASSETS.map((extension) => [`.${extension}`, 'file'])),
    plugins: [virtualModules(game), bundleThisCopy],
  }).catch((error: unknown) => Promise.reject(blame(game.path, error)));
  const outputOf = (entry: string) =>
    Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === `rumpus:${entry}`)!;
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  const [page, { cssBundle }] = outputOf('page');
  const style = cssBundle && basename(cssBundle);
  if (style) {
    const { default: postcss } = await import('postcss');
    const { css } = postcss([scaleText, scopeToGame(() => id)]).process(Buffer.from(files.get(style)!).toString());
    files.set(style, Buffer.from(css));
  }
  return { id, files, page: basename(page), rules: basename(outputOf('rules')[0]), style, folders };
}
