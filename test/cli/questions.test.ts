// Sweeps, CSV and tuning, through the built commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, soon } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const folder = scratchFolder(afterAll);
const PIG = 'pig --game examples/pig';

test("each point of a sweep is the run that --set gives, with a row for each match and its settings' labels", async () => {
  const [csv, report] = ['a.csv', 'a.html'].map((name) => join(folder, name));
  const line = `lab ${PIG} --matches 20 --sweep goal=20,100 --csv ${csv} --report ${report} --json`;
  const [swept, alone] = await Promise.all([rumpus(line), rumpus(`lab ${PIG} --matches 20 --set goal=100 --json`)]);
  const { speed: _, ...figures } = JSON.parse(alone.stdout);
  expect(JSON.parse(swept.stdout).sweep).toMatchObject([{ set: { goal: 20 } }, { set: { goal: 100 }, ...figures }]);
  const [header, ...rows] = readFileSync(csv, 'utf8')
    .trim()
    .split('\r\n')
    .map((row) => row.split(','));
  const margins = rows
    .filter((row) => row[header.indexOf('goal')] === '100')
    .map((row) => Number(row[header.indexOf('margin')]));
  expect([rows.length, margins.reduce((sum, margin) => sum + margin) / 20]).toEqual([
    40,
    expect.closeTo(figures.margin.mean),
  ]);
  expect(readFileSync(report, 'utf8')).toContain('Along the bottom is Play to.');
  expect((await rumpus(line)).stderr).toContain('Add --force');
});

test('Ctrl+C keeps what was counted', async () => {
  const csv = join(folder, 'stopped.csv');
  writeFileSync(csv, '');
  const child = spawn(
    process.execPath,
    `dist/cli/main.js lab ${PIG} --matches 10000000 --csv ${csv} --json`.split(' '),
  );
  const [output, closed] = [text(child.stdout), once(child, 'close')];
  await soon(() => readFileSync(csv).length).toBeGreaterThan(5000);
  child.kill('SIGINT');
  expect((await closed)[0]).toBe(130);
  expect(JSON.parse(await output).matches).toBe(readFileSync(csv, 'utf8').trim().split('\n').length - 1);
});

test('tuning writes a rule file that the lab reads, and exits with 1 for a goal out of reach', async () => {
  const out = join(folder, 'tuned.json');
  const tuned = await rumpus(`tune ${PIG} --set turnSeconds=9 --vary goal=10..200 --goal moves=80 --out ${out}`);
  expect([tuned.status, tuned.stdout]).toEqual([0, expect.stringContaining('meet every goal')]);
  expect(JSON.parse(readFileSync(out, 'utf8')).tuning.turnSeconds).toBe(9);
  const { metrics } = JSON.parse((await rumpus(`lab ${PIG} --rules ${out} --matches 1000 --json`)).stdout);
  expect(Math.abs(metrics.moves.mean - 80)).toBeLessThan(5);
  const missed = await rumpus(`tune ${PIG} --vary goal=10..20 --goal moves=80 --json`);
  expect([missed.status, JSON.parse(missed.stdout)]).toMatchObject([1, { isMet: false, set: { goal: 20 } }]);
});

test('a Tiled map is imported with the tileset beside it, and what is left out is said', async () => {
  const map = join(folder, 'ruins.tmx');
  writeFileSync(join(folder, 'ruins.tsx'), '<tileset><tile id="0" type="wall"/></tileset>');
  const layer = '<layer name="All" width="3" height="1"><data encoding="csv">1,2,3</data></layer>';
  writeFileSync(
    map,
    `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../art/ruins.tsx"/>${layer}</map>`,
  );
  const { stdout, stderr } = await rumpus(['map', 'import', map, '--as', '2=torch']);
  expect(JSON.parse(stdout).rows).toEqual(['#t.']);
  expect(stderr).toContain('Left out 1 tile with no meaning in the layer "All" (tile 3).');
});
