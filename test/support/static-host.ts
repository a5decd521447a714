// The built pages as a plain file server gives them, in a folder of its own and with no Rumpus behind it.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Resolves to its port. The pages are at `/arcade/`. */
export async function serveStatically() {
  const server = createServer(async ({ url }, response) => {
    const name = url
      .match(/^\/arcade\/(assets\/[\w.-]+)?$/)
      ?.slice(1)
      .map((asset) => asset ?? 'index.html')[0];
    const bytes = name && (await readFile(`dist/web/${name}`).catch(() => undefined));
    if (bytes) response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream').end(bytes);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}
