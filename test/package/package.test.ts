// Rumpus as it reaches a user: installed outside the checkout, or copied to a static host.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { UNPAINTED } from '../support/page-probes.ts';
import { freePort, Rumpus, scratchFolder } from '../support/processes.ts';
import { visit } from '../support/visitor.ts';

const run = async (cwd, command, ...words) => (await promisify(execFile)(command, words, { cwd })).stdout;
const folder = scratchFolder(afterAll);
const browser = await launchChromium();
afterAll(() => browser.close());

async function packed() {
  return join(
    folder,
    (await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)).trim().split('\n').at(-1),
  );
}

/** Git has only what has been committed. */
const fromGit = async () =>
  `git+${pathToFileURL(process.cwd())}#${(await run('.', 'git', 'rev-parse', 'HEAD')).trim()}`;

test.each([
  ['npm pack', packed],
  ['a git URL', fromGit],
])('installed from %s, it plays in a room, runs the lab, and is a library with types', async (name, source) => {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  const command = join(project, 'node_modules', '.bin', 'rumpus');
  const figures = await run(project, command, 'lab', 'zombie-attack', '--bots', 'easy', '--matches', '2', '--json');
  expect(JSON.parse(figures).matches).toBe(2);

  writeFileSync(join(project, 'mine.ts'), readFileSync('examples/library/own-bot.ts'));
  const checker = join(process.cwd(), 'node_modules/typescript/bin/tsc');
  await run(project, process.execPath, checker, '--strict', '--module', 'nodenext', '--target', 'es2023', 'mine.ts');
  expect(await run(project, process.execPath, 'mine.js')).toMatch(/won \d+ of/);

  const server = await new Rumpus(await freePort(), join(project, 'data'), [], command).start();
  onTestFinished(() => server.stop());
  const ana = await visit(browser, server.origin, { scripts: UNPAINTED });
  onTestFinished(() => ana.leave());
  await ana.hostAs('Ana');
  await ana.press('Start');
  await ana.untilTick(30);
  expect(ana.errors).toEqual([]);
});

test('the built site plays solo from a folder of a static host, and survives a reload', async () => {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const missed = [];
  const host = createServer(({ url }, response) => {
    const file = url.replace(/^\/my\/games\//, 'dist/web/').replace(/\/$/, '/index.html');
    if (!file.startsWith('dist/web/') || !existsSync(file)) return missed.push(url) && response.writeHead(404).end();
    return response
      .setHeader('content-type', types[extname(file)] ?? 'application/octet-stream')
      .end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close().closeAllConnections());
  await once(host, 'listening');
  const ana = await visit(browser, `http://party.test:${host.address().port}/my/games/`, { scripts: UNPAINTED });
  await ana.page.getByRole('link', { name: 'Play Snow Wars' }).waitFor();
  expect(await ana.page.getByRole('button', { name: 'Host a room' }).count()).toBe(0);
  await ana.page.getByRole('link', { name: 'Play Snow Wars' }).click();
  await ana.captureMouse();
  await ana.untilTick(180);
  await ana.page.reload();
  await ana.untilPhase('paused');
  await ana.untilTick(30);
  await ana.page.goBack();
  await ana.page.getByRole('link', { name: 'Play King of the Apocalypse' }).click();
  await ana.untilPhase('playing');
  expect([ana.errors, missed]).toEqual([[], []]);
});
