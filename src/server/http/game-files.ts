// Serves the outside games' scripts, styles and pictures, which are built in memory at the start.
import { gzipSync } from 'node:zlib';
import type { FastifyPluginAsync } from 'fastify';
import mime from 'mime';
import type { OutsideGame } from '../../plugins/load.ts';
import { buildSite } from '../../plugins/site.ts';
import type { RulesAddress } from '../../registry/outside.ts';
import { HttpError } from './errors.ts';

/** Waits for the server to come back with another build. */
const RELOAD_SCRIPT = `const { content } = document.querySelector('meta[name="rumpus-build"]');
setInterval(async () => {
  const health = await fetch(new URL('../healthz', import.meta.url)).then((reply) => reply.json()).catch(() => ({}));
  if (health.build && health.build !== content) location.reload();
}, 1000);`;

export interface GameFiles {
  /** For a page's head, before its own script. */
  tags: string;
  rules: RulesAddress[];
  routes: FastifyPluginAsync;
}

export async function loadGameFiles(games: readonly OutsideGame[], base: string, reloads: boolean): Promise<GameFiles> {
  const sites = await Promise.all(games.map((game) => buildSite(game, `${base}/games/${game.manifest.id}`)));
  const files = new Map(sites.flatMap(({ id, files }) => [...files].map(([name, bytes]) => [`${id}/${name}`, bytes])));
  if (reloads) files.set('reload.js', Buffer.from(RELOAD_SCRIPT));
  const zipped = new Map([...files].map(([path, bytes]) => [path, gzipSync(bytes)]));
  const script = (path: string): string => `<script type="module" src="${base}/games/${path}"></script>`;
  const tags = sites.flatMap(({ id, page, style }) => [
    script(`${id}/${page}`),
    style ? `<link rel="stylesheet" href="${base}/games/${id}/${style}">` : '',
  ]);
  return {
    tags: tags.join('') + (reloads ? script('reload.js') : ''),
    rules: sites.map(({ id, rules }) => ({ id, url: `${base}/games/${id}/${rules}` })),
    async routes(router) {
      router.get<{ Params: { '*': string } }>('/games/*', async ({ params: { '*': path }, headers }, reply) => {
        const bytes = files.get(path);
        if (!bytes) throw new HttpError(404, 'There is no such file.');
        reply.type(mime.getType(path) ?? 'application/octet-stream');
        reply.header('cache-control', reloads ? 'no-cache' : 'public, max-age=31536000, immutable');
        const isZipped = /\bgzip\b/.test(String(headers['accept-encoding']));
        return isZipped ? reply.header('content-encoding', 'gzip').send(zipped.get(path)) : Buffer.from(bytes);
      });
    },
  };
}
