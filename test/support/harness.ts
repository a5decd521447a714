// Runs one module of ours alone in Chromium, for code that needs a real browser but no arcade around it.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { build } from 'vite';
import { seedChance } from './page-probes.ts';
import { SEED } from './seed.ts';

/** Bundles `entry` and serves it on loopback. In a page from `open`, the module's exports are `window.subject`. */
export async function serveModule(entry: string) {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, name: 'subject', formats: ['iife'], cssFileName: 'subject' } },
  });
  const files = [built].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  const script = files.find((file) => file.type === 'chunk')?.code;
  const style = files.find((file) => file.type === 'asset' && file.fileName.endsWith('.css'))?.source ?? '';
  const server = createServer((request, response) => {
    const isScript = request.url === '/subject.js';
    response.setHeader('content-type', `${isScript ? 'text/javascript' : 'text/html'}; charset=utf-8`);
    response.end(
      isScript
        ? script
        : `<!doctype html><html data-game="${entry.split('/')[1]}"><style>${style}</style><body><script src="/subject.js"></script>`,
    );
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo;
  return {
    port,
    async open(browser: Browser, options: BrowserContextOptions = {}, ...scripts: (() => void)[]) {
      const page = await browser.newPage(options);
      await page.addInitScript(seedChance, SEED);
      for (const script of scripts) await page.addInitScript(script);
      await page.goto(`http://party.test:${port}/`);
      return page;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
