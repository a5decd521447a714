import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { gzip } from 'libdeflate';
import { defineConfig, type HtmlTagDescriptor, normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { planChunks } from './scripts/build/chunks.ts';

/** The server sends these copies. Browsers ask for Brotli only over HTTPS, so gzip is needed too. libdeflate's is 4% smaller than Node's. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir }) {
    const folder = join(dir!, 'assets');
    for (const name of readdirSync(folder).filter((each) => /\.(js|css|svg)$/.test(each))) {
      const file = join(folder, name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzip(bytes, 12));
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

const WORKER_URL = /new URL\('(\.\/[\w-]+-worker\.ts)', import\.meta\.url\)/;

/** Vite builds each worker apart, with its own copy of the rules. As entries of one build, they share the page's files. */
const shareWithWorkers: Plugin = {
  name: 'share-with-workers',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { code: WORKER_URL },
    handler: function (code, id) {
      const worker = normalizePath(join(dirname(id), WORKER_URL.exec(code)![1]!));
      // Safari runs a worker's script a second time if another module imports it, so it must export nothing.
      const chunk = this.emitFile({ type: 'chunk', id: worker, preserveSignature: 'strict' });
      return { code: code.replace(WORKER_URL, `import.meta.ROLLUP_FILE_URL_${chunk}`), meta: { workers: [worker] } };
    },
  },
};

/**
 * The service worker. A page always comes from the server if that answers, so an upgrade arrives as it does without
 * one. The copy that stands in for it is stored with the assets that it names.
 */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['index.html', 'assets/*'],
    globIgnores: ['**/*.{gz,br}'],
    // With a query, so that a visit to index.html itself is not answered from the store.
    modifyURLPrefix: { 'index.html': 'index.html?offline' },
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'index.html?offline' } },
      },
    ],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
  },
});

export default defineConfig({
  root: 'src/web',
  // So that the pages work under any path.
  base: './',
  resolve: { alias: [{ find: /^zod$/, replacement: fileURLToPath(new URL('src/web/zod.ts', import.meta.url)) }] },
  plugins: [shareWithWorkers, planChunks(), addToPage(), precompress, offline],
  build: {
    // For style sheets too. `src/web/too-old.js` and the manual name the same versions.
    target: ['chrome123', 'edge123', 'firefox125', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // A worker has no document to preload scripts with, so only the page's own are preloaded.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: 'licences.md' },
  },
});
