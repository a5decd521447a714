// `npm run dev`: Vite serves the pages from their sources, in front of a server that restarts when its code changes.
// A style sheet is swapped in place. Any other change reloads the page, and the match in play goes on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { build, createServer } from 'vite';

const PORT = Number(process.env.RUMPUS_PORT ?? 7867);
const PAGES = `http://localhost:${PORT}`;
const SERVER = `http://127.0.0.1:${PORT + 1}`;
const FLAGS = ['--host', '127.0.0.1', '--port', `${PORT + 1}`, '--public-url', PAGES, '--data', 'rumpus-data/dev'];

let server;
/** Resolves when the server runs the newest code. */
let running;

async function stopServer() {
  if (server?.kill('SIGINT')) await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  server = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...FLAGS], { stdio: ['ignore', 'pipe', 'inherit'] });
  await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
}

/** The server tells a page about itself in `meta` tags. */
const serverTags = {
  name: 'server-tags',
  async transformIndexHtml(html) {
    await running;
    const tags = (await (await fetch(SERVER)).text()).match(/<meta name="rumpus-[^>]*>/g);
    return html.replace('</head>', `${tags.join('')}</head>`);
  },
};

// From here on `dist` is not what the last full build made.
rmSync('dist/.built', { force: true });
const watcher = await build({ configFile: 'vite.node.config.ts', logLevel: 'warn', build: { watch: {} } });
let onBuilt;
await new Promise((onFirstBuild) =>
  watcher.on('event', ({ code }) => {
    if (code === 'END') onBuilt();
    if (code !== 'START') return;
    const built = new Promise((resolve) => {
      onBuilt = resolve;
    });
    running = Promise.all([running, built]).then(restartServer);
    onFirstBuild(running);
  }),
);

// A request waits for a restart, and does not fail.
const proxy = { '^/(api/|socket/|healthz)': { target: SERVER, ws: true, bypass: () => running } };
const pages = await createServer({ plugins: [serverTags], server: { port: PORT, strictPort: true, proxy } });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));
await pages.listen().catch((error) => stopServer().then(() => Promise.reject(error)));
console.log(`Rumpus is running from its sources at ${PAGES}`);
