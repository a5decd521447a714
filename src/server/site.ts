// The built pages and their assets. They are held in memory, so a new build on the disk cannot disturb a running server.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GuestAddresses } from '../protocol/addresses.ts';
import type { ServerOptions } from './options.ts';

/** The same folder from `src/server` and from `dist/server`. */
const FOLDER = fileURLToPath(new URL('../../dist/web/', import.meta.url));

const PAGES =
  /^\/(r\/[^/]+(\/tv)?|play(\/[^/]+){1,2}|play\/[^/]+\/(design|saved)\/[^/]+|history\/solo\/[^/]+|designs|editor(\/[^/]+){0,2}|(replays|history|profile|lab)(\/[^/]+)?)?\/?$/;

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  ...['base-uri', 'object-src', 'frame-ancestors'].map((what) => `${what} 'none'`),
  "form-action 'self'",
].join('; ');

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.avif': 'image/avif',
  '.woff2': 'font/woff2',
};

/** Best first, with the ending of the copy that the build made. */
const ENCODINGS = Object.entries({ br: '.br', gzip: '.gz' });

export interface Site {
  /** Changes whenever the pages do. A page of another build is told to reload. */
  build: string;
  /** The sub-path that the pages are under, or nothing. */
  base: string;
  serve(request: IncomingMessage, response: ServerResponse, path: string, addresses: GuestAddresses): void;
}

const meta = (name: string, content: string): string =>
  `<meta name="rumpus-${name}" content="${encodeURIComponent(content)}">`;

export function loadSite({ registry, publicUrl, build }: ServerOptions): Site {
  const gamePages = registry.manifests.flatMap(({ page }) => page?.path ?? []);
  const isPage = (path: string): boolean =>
    PAGES.test(path) || gamePages.includes(/^(\/[^/]+)(\/[^/]+)?\/?$/.exec(path)?.[1] ?? '');
  const template = readFileSync(`${FOLDER}index.html`, 'utf8');
  const assets = new Map(
    readdirSync(`${FOLDER}assets`).map((name) => [`/assets/${name}`, readFileSync(`${FOLDER}assets/${name}`)]),
  );
  // The page names its scripts by their hashes, so its own hash covers them all.
  const id = build ?? createHash('sha256').update(template).digest('hex').slice(0, 12);
  const base = publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
  const [head, body] = template.replaceAll('"./assets/', `"${base}/assets/`).split('</head>');

  function serveAsset({ headers }: IncomingMessage, response: ServerResponse, path: string): void {
    const [encoding, ending = ''] =
      ENCODINGS.find(([name, copy]) => headers['accept-encoding']?.includes(name) && assets.has(path + copy)) ?? [];
    if (encoding) response.setHeader('content-encoding', encoding);
    response.setHeader('content-type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('cache-control', 'public, max-age=31536000, immutable');
    response.setHeader('vary', 'accept-encoding');
    response.end(assets.get(path + ending));
  }

  return {
    build: id,
    base,
    serve(request, response, path, addresses) {
      response.setHeader('content-security-policy', POLICY);
      if (assets.has(path)) {
        serveAsset(request, response, path);
        return;
      }
      response.writeHead(isPage(path) ? 200 : 404, {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-cache',
        'referrer-policy': 'same-origin',
      });
      const told = meta('build', id) + meta('base', base) + meta('addresses', JSON.stringify(addresses));
      response.end(`${head}${told}</head>${body}`);
    },
  };
}
