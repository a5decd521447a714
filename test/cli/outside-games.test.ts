// Games from outside, through the built commands.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { freePort, Program, scratchFolder, soon } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const folder = scratchFolder(afterAll);
const PIG = readFileSync('examples/library/own-game.ts', 'utf8');
let count = 0;

function moduleOf(text) {
  const path = join(folder, `game${++count}.ts`);
  writeFileSync(path, text);
  return path;
}

function edit(path, old, replacement) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(old);
  writeFileSync(path, text.replace(old, replacement));
}

async function created(...flags) {
  const path = join(folder, `Été ${++count}`);
  const { stdout } = await rumpus(['new', path, ...flags, '--json']);
  return { path, ...JSON.parse(stdout) };
}

test('games are added by a flag that may repeat, before or after the command', async () => {
  const { path, id, name } = await created();
  expect([id, name]).toEqual([`ete-${count}`, `Ete ${count}`]);
  const { stdout } = await rumpus(['--game', path, 'games', '--game', 'examples/pig', '--json']);
  expect(JSON.parse(stdout).slice(5)).toMatchObject([
    { id, name },
    { id: 'pig', probes: ['idle', 'random', 'glutton'] },
  ]);
});

test.each([
  [() => './no-such-game', 'There is no such file, folder or installed package.'],
  [() => 'docs', 'This folder has no manifest.ts or manifest.js'],
  [() => moduleOf('export const game = {'), /game\d+\.ts:1:22: Expected identifier/],
  [() => moduleOf('import "left-pad";'), 'Could not resolve "left-pad"'],
  [() => moduleOf('throw new RangeError("no\\nway")'), 'RangeError: no'],
  [() => moduleOf('export const rules = {};'), 'A game exports `manifest`, or else `game` and `bots`'],
  [
    () => moduleOf(`${PIG}export const apiVersion = 2;`),
    'It is for API version 2, and this release of Rumpus has version 1.',
  ],
  [() => moduleOf(PIG.replace("id: 'pig'", "id: '<pig>'")), 'Its id is "<pig>".'],
  [() => moduleOf(PIG.replace("id: 'pig'", "id: 'shelter'")), 'Two games have the id "shelter".'],
  [() => moduleOf(PIG.replace('offers:', 'ofers:')), 'Its game has no `offers`, which must be a function.'],
  [() => moduleOf(PIG.replace('think:', 'decide:')), 'Its bots have no think(view, brief).'],
  [() => moduleOf(PIG.replace("maps: ['table']", "maps: ['sty']")), 'lists the map "sty"'],
])('a game that cannot be loaded gets one line: %#', async (path, message) => {
  const { status, stdout, stderr } = await rumpus(['games', '--game', path()]);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
});

test('`new` writes into no folder that holds anything, and takes no shipped id', async () => {
  const before = readdirSync(folder);
  const answers = await Promise.all([rumpus(['new', folder]), rumpus(['new', join(folder, 'shelter')])]);
  expect(answers.map(({ status }) => status)).toEqual([2, 2]);
  expect(readdirSync(folder)).toEqual(before);
});

test('Pig passes the conformance suite', async () => {
  expect(await rumpus('check examples/pig')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('passes all 7'),
  });
});

test.each([
  [[], 'rules.ts', 'pick(random, [0, 1, 2, 3])', 'Math.floor(Math.random() * 999)', 'ended in two different states'],
  [[], 'rules.ts', 'structuredClone(state)', 'state', 'A later step changed a view'],
  [[], 'rules.ts', 'structuredClone(state)', '({ ...structuredClone(state), seen: new Set() })', 'JSON cannot'],
  [[], 'rules.ts', 'take: index + 1', 'take: index + 2', 'was refused'],
  [[], 'rules.ts', 'state.stones -= take', 'state.stones -= 2 * take', 'An invariant is broken'],
  [[], 'rules.ts', 'state.taken[seat] += take', 'state.tken[seat] += take', /TypeError.*rules\.ts:\d+\)$/],
  [[], 'bots.ts', '{ take }', '{ take: take - 0.5 }', /not end|illegal move/],
  [['--real-time'], 'rules.ts', 'coin,\n  }),', 'coin,\n next: 1 }),', 'view.next does not fit viewShape'],
  [
    ['--real-time'],
    'test/claims.ts',
    'state.random.words = [1, 2, 3, 4]',
    'state.coin = { x: 99, z: 0 }',
    'shows a secret',
  ],
  [['--real-time'], 'map.ts', 'width: 20', 'width: 10', 'yard: A spot is off the field.'],
  [['--real-time'], 'ui/screen.tsx', './screen.css', './gone.css', 'Could not resolve "./gone.css"'],
])('`check` finds a planted fault: %#', async (flags, file, old, replacement, message) => {
  const { path } = await created(...flags);
  edit(join(path, file), old, replacement);
  const { status, stdout } = await rumpus(['check', path, '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).checks.map(({ fault }) => fault)).toContainEqual(expect.stringMatching(message));
});

test.each([
  ['state.stones -= take;', '', 'It had no outcome after 200000 moves.'],
  ['=> [turn]', '=> []', 'waits on nobody'],
  ['state.taken[seat] += take', 'state.tken[seat] += take', /TypeError.*rules\.ts:\d+\)/],
])('the lab names the match in which a game fails: %#', async (old, replacement, message) => {
  const { path, id } = await created();
  edit(join(path, 'rules.ts'), old, replacement);
  const { status, stderr } = await rumpus(['lab', id, '--game', path, '--matches', '1']);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: The game failed in match 1, whose seed is \d+\. .*\n$/),
  ]);
  expect(stderr).toMatch(message);
});

test('a package may name its module in `exports`, may be given twice, and prints nothing among the JSON', async () => {
  const path = join(folder, 'package');
  mkdirSync(path);
  writeFileSync(join(path, 'package.json'), '{ "exports": { ".": { "import": "./pig.ts" } } }');
  writeFileSync(join(path, 'pig.ts'), `${PIG}console.log('Oink');`);
  const { stdout, stderr } = await rumpus(['games', '--game', path, '--game', `${path}/`, '--json']);
  expect([JSON.parse(stdout).length, stderr.includes('Oink')]).toEqual([6, true]);
});

test('a map file of a game from outside is checked, and played in the lab', async () => {
  const { path, id } = await created('--real-time');
  const map = join(path, 'pen.json');
  const spots = [-3, 3].map((x) => ({ x, z: 0 }));
  writeFileSync(map, JSON.stringify({ format: 1, game: id, name: 'Pen', width: 8, depth: 8, spots }));
  expect((await rumpus(['map', 'check', map, '--game', path])).status).toBe(0);
  const { stdout } = await rumpus([
    'lab',
    id,
    '--game',
    path,
    '--map',
    map,
    '--bots',
    'hard,idle',
    '--matches',
    '2',
    '--json',
  ]);
  expect(JSON.parse(stdout).bots[0].winRate).toBe(1);
});

test('`dev` serves each change, and keeps the last good version while the game is broken', async () => {
  const { path } = await created();
  const port = await freePort();
  const words = [
    'dist/cli/main.js',
    'dev',
    path,
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--data',
    join(path, 'data'),
  ];
  const dev = await new Program(process.execPath, words, /Rumpus is running/).start();
  onTestFinished(() => dev.stop());
  const build = async () => (await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).build;
  const first = await build();
  edit(join(path, 'rules.ts'), 'count(16,', 'count(16,,');
  await soon(() => dev.output).toMatch(/error: .*rules\.ts:\d+/);
  expect(await build()).toBe(first);
  edit(join(path, 'rules.ts'), 'count(16,,', 'count(17,');
  await soon(() => dev.output).toContain('Reloaded');
  expect(await build()).not.toBe(first);
  mkdirSync(join(path, 'ui'));
  writeFileSync(join(path, 'ui/manifest.ts'), 'export const manifest = {');
  await soon(() => dev.output).toMatch(/error: .*ui.manifest\.ts/);
  writeFileSync(join(path, 'ui/manifest.ts'), 'export const manifest = { isRemappable: false };');
  await soon(() => dev.output.match(/Reloaded/g)).toHaveLength(2);
  expect(await dev.stop('SIGINT')).toBe(0);
});
