// The built pages and their assets.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** The same folder from `src/server` and from `dist/server`. */
const FOLDER = fileURLToPath(new URL('../../dist/web/', import.meta.url));

const PAGES = /^\/((play|r)\/[^/]+\/?)?$/;

const POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; object-src 'none'";

export interface Site {
  /** Changes whenever the pages do. A page of another build is told to reload. */
  build: string;
  /** `address` is where guests can reach this server. */
  serve(request: IncomingMessage, response: ServerResponse, path: string, address: string): void;
}

const meta = (name: string, content: string): string =>
  `<meta name="rumpus-${name}" content="${encodeURIComponent(content)}">`;

export function loadSite(build?: string): Site {
  const template = readFileSync(`${FOLDER}index.html`, 'utf8');
  const assets = sirv(FOLDER, { gzip: true, brotli: true, etag: true, maxAge: 31_536_000, immutable: true });
  // The page names its scripts by their hashes, so its own hash covers them all.
  const id = build ?? createHash('sha256').update(template).digest('hex').slice(0, 12);
  return {
    build: id,
    serve(request, response, path, address) {
      response.setHeader('content-security-policy', POLICY);
      if (path.startsWith('/assets/')) {
        assets(request, response);
        return;
      }
      response.writeHead(PAGES.test(path) ? 200 : 404, {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-cache',
      });
      response.end(template.replace('</head>', `${meta('build', id)}${meta('address', address)}</head>`));
    },
  };
}
