import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig, type HtmlTagDescriptor, type Plugin } from 'vite';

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

/** Adds the script for browsers that are too old, and what a phone needs to put the arcade on its home screen. */
const addToPage = (): Plugin => {
  let tags: HtmlTagDescriptor[] = [];
  return {
    name: 'add-to-page',
    apply: 'build',
    renderStart() {
      const emit = (name: string, source: string | Buffer = readFileSync(`src/web/${name}`)): string =>
        basename(this.getFileName(this.emitFile({ type: 'asset', name, source })));
      const icons = [192, 512].map((size) => ({
        src: emit(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
      }));
      // Its addresses are relative to the folder of assets, so they hold under any path.
      const manifest = {
        name: 'Rumpus',
        start_url: '../',
        scope: '../',
        display: 'fullscreen',
        background_color: '#2b1747',
        theme_color: '#2b1747',
        icons: [...icons, { ...icons[1], purpose: 'maskable' }],
      };
      // A minifier would write newer syntax.
      const tooOld = readFileSync('src/web/too-old.js', 'utf8').replace(/^ *(\/\/.*\n)?/gm, '');
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, href: `./assets/${file}` },
        injectTo: 'head',
      });
      tags = [
        {
          tag: 'script',
          attrs: { defer: true, src: `./assets/${emit('too-old.js', tooOld)}` },
          injectTo: 'head-prepend',
        },
        link('manifest', emit('rumpus.webmanifest', JSON.stringify(manifest))),
        link('apple-touch-icon', icons[0]!.src),
      ];
    },
    transformIndexHtml: () => tags,
  };
};

/** Safari runs a worker's script a second time if another module imports it. Vite overrules this as a plain option. */
const exportNothing: Plugin = {
  name: 'export-nothing',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

export default defineConfig({
  root: 'src/web',
  // So that the pages work under any path.
  base: './',
  plugins: [addToPage(), precompress],
  worker: { format: 'es', plugins: () => [exportNothing] },
  build: {
    // For style sheets too. `src/web/too-old.js` and the manual name the same versions.
    target: ['chrome123', 'edge123', 'firefox125', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: 'licences.md' },
  },
});
