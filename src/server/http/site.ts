// The built pages and their assets.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from 'fastify';
import type { ServerOptions } from '../options.ts';
import type { Addresses } from './addresses.ts';
import { type GameFiles, loadGameFiles } from './game-files.ts';

/** The same folder from `src` and from `dist`. */
const FOLDER = fileURLToPath(new URL('../../../dist/web/', import.meta.url));

const PAGES =
  /^\/(index\.html|r\/[^/]+(\/tv\b[^/]*)?|play(\/[^/]+){1,2}|play\/[^/]+\/(design|saved|challenge)\/[^/]+|history\/solo\/[^/]+|designs|editor(\/[^/]+){0,3}|(replays|history|profile|lab|challenges)(\/[^/]+)?)?\/?$/;

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  ...['base-uri', 'object-src', 'frame-ancestors'].map((what) => `${what} 'none'`),
  "form-action 'self'",
].join('; ');

export interface Site {
  /** Changes whenever the pages do. A page of another build is told to reload. */
  build: string;
  /** The sub-path that the pages are under, or an empty string. */
  base: string;
  assets: FastifyPluginAsync;
  /** Every address gets the same page, which does its own routing. One that it does not know has status 404. */
  sendPage(request: FastifyRequest, reply: FastifyReply): void;
}

const meta = (name: string, content: string): string =>
  `<meta name="rumpus-${name}" content="${encodeURIComponent(content)}">`;

const assetsWith =
  (gameFiles: GameFiles): FastifyPluginAsync =>
  async (router) => {
    // A worker takes its policy from its own script. It needs less than a page, and every file's headers count on a phone.
    router.addHook('onRequest', async (_, reply) => {
      reply.headers({ 'content-security-policy': "default-src 'self'", vary: 'accept-encoding' });
    });
    await router.register(gameFiles.routes);
    const serviceWorker = readFileSync(`${FOLDER}sw.js`);
    router.get('/sw.js', (_, reply) => reply.type('text/javascript; charset=utf-8').send(serviceWorker));
    await router.register(fastifyStatic, {
      root: `${FOLDER}assets`,
      prefix: '/assets/',
      allowedPath: (path) => /^\/\w[\w.-]{0,200}$/.test(path),
      preCompressed: true,
      acceptRanges: false,
      // Each name has a hash of the contents in it.
      immutable: true,
      etag: false,
      lastModified: false,
      maxAge: '365d',
    });
  };

export async function loadSite(options: ServerOptions, addresses: Addresses): Promise<Site> {
  const { registry, outsideGames = [], reloadsPages = false, publicUrl, build } = options;
  const gamePages = registry.manifests.flatMap(({ page }) => page?.path ?? []);
  const isPage = (path: string): boolean =>
    PAGES.test(path) || gamePages.includes(/^(\/[^/]+)(\/[^/]+)?\/?$/.exec(path)?.[1] ?? '');
  const base = publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
  const gameFiles = await loadGameFiles(outsideGames, base, reloadsPages);
  const listed = outsideGames.length ? meta('games', JSON.stringify(gameFiles.rules)) : '';
  const template = readFileSync(`${FOLDER}index.html`, 'utf8').replace(
    '<script type="module"',
    (ownScript) => listed + gameFiles.tags + ownScript,
  );
  // The page names its scripts by their hashes, so its own hash covers them all.
  const id = build ?? createHash('sha256').update(template).digest('hex').slice(0, 12);
  const [head, body] = template.replaceAll('"./assets/', `"${base}/assets/`).split('</head>');
  return {
    build: id,
    base,
    assets: assetsWith(gameFiles),
    sendPage({ url, raw }, reply) {
      const tags = meta('build', id) + meta('base', base) + meta('addresses', JSON.stringify(addresses.visibleTo(raw)));
      reply.code(isPage(url.split('?')[0]!) ? 200 : 404).headers({
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
        'referrer-policy': 'same-origin',
      });
      reply.send(`${head}${tags}</head>${body}`);
    },
  };
}
