import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const GAMES = normalizePath(join(import.meta.dirname, 'games/'));

/** The server sends these copies. Browsers ask for Brotli only over HTTPS, so gzip is needed too. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir }) {
    const folder = join(dir!, 'assets');
    for (const name of readdirSync(folder).filter((each) => /\.(js|css|svg)$/.test(each))) {
      const file = join(folder, name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
    }
  },
};

/**
 * The controller of a game of turns gets its own copy of the game's modules that it uses. Sharing them would cut both
 * downloads into many small files, and send the phone every export that the full screen needs. Style sheets stay shared,
 * since their order matters.
 */
const bundleControllersApart: Plugin = {
  name: 'bundle-controllers-apart',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (!/\/games\/[^/]+\/ui\/controller\/ui\.ts$|\?controller&/.test(importer)) return null;
    const found = await this.resolve(source, importer.split('?')[0]);
    const isCopied = found?.id.startsWith(GAMES) && !found.id.endsWith('.css');
    // Vite tells a module's language by the end of its id.
    return isCopied ? `${found!.id}?controller&lang${extname(found!.id)}` : found;
  },
};

export default defineConfig({
  root: 'src/web',
  // So that the pages work under any path.
  base: './',
  plugins: [bundleControllersApart, precompress],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: 'licences.md' },
  },
});
