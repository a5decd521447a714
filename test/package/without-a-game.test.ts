// A game is its folder and its line in the list, and nothing else depends on it.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { manifests } from '../support/games.ts';
import { freePort, Rumpus, scratchFolder } from '../support/processes.ts';
import { visit } from '../support/visitor.ts';

const FILES = execFileSync('git', ['ls-files', '-co', '--exclude-standard', ':!test', ':!docs'], { encoding: 'utf8' });

// Two builds leave every game out once. The import rules keep the games from depending on each other.
const HALVES = [0, 1].map((half) => ({ ids: manifests.filter((_, at) => at % 2 === half).map(({ id }) => id) }));

test.for(HALVES)('without $ids, the project builds and serves the other games', async ({ ids }) => {
  const isKept = (text) => !ids.some((id) => text.includes(`/${id}/`));
  const project = scratchFolder(onTestFinished);
  for (const file of FILES.trim()
    .split('\n')
    .filter((each) => !each.startsWith('games/') || isKept(each)))
    cpSync(file, join(project, file));
  const lines = readFileSync('games/index.ts', 'utf8').split('\n');
  writeFileSync(join(project, 'games/index.ts'), lines.filter(isKept).join('\n'));
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
  const run = (...words) => execFileSync(process.execPath, words, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
  run('scripts/ready.js', '--installed');

  const others = manifests.filter(({ id }) => !ids.includes(id));
  expect(JSON.parse(run('dist/cli/main.js', 'games', '--json'))).toMatchObject(others.map(({ name }) => ({ name })));
  const server = await new Rumpus(
    await freePort(),
    join(project, 'data'),
    [],
    join(project, 'dist/cli/main.js'),
  ).start();
  onTestFinished(() => server.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const ana = await visit(browser, server.origin);
  const { page, errors } = ana;
  await expect.poll(() => page.getByRole('link', { name: /^Play / }).count()).toBe(others.length);
  await ana.hostAs('Ana');
  for (const { name } of others) await page.getByRole('radio', { name }).waitFor({ state: 'attached' });
  expect(errors).toEqual([]);
});
