// Ablations, the probe and the generator, through the built commands.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const folder = scratchFolder(afterAll);
const BOARD = 'king-of-the-apocalypse';
const COUNT_UP = `--game ${join(folder, 'count-up.mjs')}`;
const source = readFileSync('test/support/count-up.js', 'utf8');
writeFileSync(
  join(folder, 'count-up.mjs'),
  source.replace('../../dist/index.js', 'rumpus-arcade').replace(/ *page:.*/, ''),
);

test('a broken map gives status 1, how it was broken, and a replay that shows it', async () => {
  // Both bots always add 1, so the second reaches the even goal.
  const line = `map probe count-up plain ${COUNT_UP} --record ${join(folder, 'found')}`;
  const { status, stdout } = await rumpus(`${line} --json --report ${join(folder, 'probe.html')}`);
  const { ok, exploits } = JSON.parse(stdout);
  const rigged = exploits.find(({ bot }) => bot === 'normal');
  expect([status, ok, rigged]).toMatchObject([1, false, { side: 1, kind: 'wins', wins: { winRate: 1 } }]);
  expect((await rumpus(`replay verify ${rigged.replay} ${COUNT_UP}`)).status).toBe(0);
  expect(JSON.parse((await rumpus(`replay info ${rigged.replay} ${COUNT_UP} --json`)).stdout).seed).toBe(rigged.seed);
  expect(readFileSync(join(folder, 'probe.html'), 'utf8')).toContain('Between equal bots, Seat 2 wins 100.0%');
  expect(await rumpus(line)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`The replay is ${rigged.replay}.`),
  });
});

test('a sound map gives status 0, and leaves no file', async () => {
  const before = readdirSync(folder);
  const probed = await rumpus(`map probe pig table --game examples/pig --record ${folder}`);
  expect([probed.status, probed.stdout, readdirSync(folder)]).toEqual([
    0,
    expect.stringContaining('Nothing broke'),
    before,
  ]);
});

test('a generated map has passed the probe, and passes the checks', async () => {
  const out = join(folder, 'new.json');
  const made = await rumpus(`map generate ${BOARD} --seed 3 --out ${out}`);
  expect(made).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('Nothing broke this map') });
  expect((await rumpus(`map check ${out}`)).status).toBe(0);
  const other = await rumpus(`map generate ${BOARD} --seed 4 --out ${out}`);
  expect([other.status, other.stderr]).toEqual([2, expect.stringMatching(/^error: .*Add --force/)]);
});

test('an ablation lists every member, with a row of CSV for each of its matches', async () => {
  const csv = join(folder, 'units.csv');
  const found = JSON.parse(
    (await rumpus(`lab ${BOARD} --ablate units --side 2 --bots easy --matches 3 --csv ${csv} --json`)).stdout,
  );
  expect(found).toMatchObject({ side: 'El Dorado', matches: 3 });
  expect(found.ablation.map(({ id }) => id).sort()).toEqual(['dragon', 'ninja', 'robot', 'wizard', 'zombie']);
  expect(readFileSync(csv, 'utf8').match(/,(baseline|dragon),/g)).toHaveLength(6);
});

test.each([
  [`lab ${BOARD} --ablate unit5`, 'Did you mean "units"?'],
  ['lab pig --game examples/pig --ablate units', 'has no groups'],
  [`lab ${BOARD} --set side1.turnsEach=3`, 'turnsEach is the same for all sides'],
  [`lab ${BOARD} --bots rusher@1:1`, 'There is no bot'],
  [`map probe ${BOARD} first-light`, 'has no rival'],
  [`map probe ${BOARD} nowhere`, 'has no map "nowhere"'],
  ['map generate zombie-attack', 'has no generator'],
  [`map generate ${BOARD} --mode puzzles`, 'makes no maps for "puzzles"'],
])('%s is refused with its cause', async (line, cause) =>
  expect(await rumpus(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) }),
);
