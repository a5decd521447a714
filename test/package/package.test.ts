// Rumpus as it reaches a user: installed outside the checkout, or copied to a static host.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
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

/** A project that has Rumpus installed from this source. Tests share it. */
async function installed(name, source) {
  const project = join(folder, name);
  if (existsSync(project)) return project;
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  return project;
}

test.each([
  ['npm pack', packed],
  ['a git URL', fromGit],
])('installed from %s, it plays in a room, runs the lab, and is a library with types', async (name, source) => {
  const project = await installed(name, source);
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

test.each([
  ['stones', [], '.plain'],
  ['coins', ['--real-time'], '.field-screen'],
])(
  '`rumpus new %s %s` in that install passes its tests, and plays in a room, in the lab and as a replay',
  async (id, flags, screen) => {
    const project = await installed('npm pack', packed);
    const command = join(project, 'node_modules', '.bin', 'rumpus');
    await run(project, command, 'new', id, ...flags);
    const game = join(project, id);
    await run(game, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
    expect(await run(game, 'npm', 'test')).toMatch(/pass [78]\n/);
    await run(game, 'npm', 'run', 'types');
    const figures = await run(project, command, 'lab', id, '--game', id, '--bots', 'hard,easy', '--json');
    expect(JSON.parse(figures).ladder.rungs[0].winRate).toBeGreaterThan(0.7);

    const server = await new Rumpus(await freePort(), join(game, 'data'), ['--game', game], command).start();
    onTestFinished(() => server.stop());
    const ana = await visit(browser, server.origin, { scripts: UNPAINTED });
    onTestFinished(() => ana.leave());
    const { page } = ana;
    await ana.hostAs('Ana');
    await ana.pick('Game', id[0].toUpperCase() + id.slice(1));
    if (flags.length) await ana.pick('Length', '10 s');
    await ana.press('Start');
    await ana.untilPhase('playing');
    if (flags.length) {
      await page.keyboard.down('KeyD');
      await expect.poll(async () => (await ana.view()).own.x).toBeGreaterThan(3);
      await page.keyboard.up('KeyD');
    } else {
      await ana.press('Take 2');
      while (!(await page.getByRole('region', { name: 'Results' }).count()))
        await page.keyboard.press('1', { delay: 100 });
      expect((await ana.view()).taken[0]).toBeGreaterThan(2);
    }
    expect((await ana.results()).map(([, name]) => name)).toContain('Ana');

    const stored = async () => JSON.parse(await run(game, command, 'results', '--data', 'data', '--json'));
    await expect.poll(stored).toHaveLength(1);
    await page.goto(`${server.origin}/replays/${(await stored())[0].id}`);
    await page.getByLabel('Position').fill('2');
    const shown = () => ana.draw().then(() => page.locator(screen).allInnerTexts());
    await expect.poll(shown).toEqual([expect.stringMatching(/Ana|You/)]);
    expect(ana.errors).toEqual([]);
  },
);

test('Pig passes the type checker beside that install, and a program starts the arcade with it', async () => {
  const project = await installed('npm pack', packed);
  cpSync('examples/pig', join(project, 'node_modules/rumpus-pig'), { recursive: true });
  await run(project, process.execPath, resolve('node_modules/typescript/bin/tsc'), '-p', 'node_modules/rumpus-pig');
  const script = `import { startServer } from 'rumpus-arcade/server';
    const arcade = await startServer({ port: 0, host: '127.0.0.1', games: ['rumpus-pig'] });
    console.log((await (await fetch(arcade.here)).text()).includes('/games/pig/'), await arcade.close());`;
  writeFileSync(join(project, 'arcade.js'), script);
  expect(await run(project, process.execPath, 'arcade.js')).toBe('true true\n');
  expect(existsSync(join(project, 'rumpus-data', 'rumpus.db'))).toBe(true);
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
