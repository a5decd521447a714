import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rumpus } from './rumpus.ts';

const MAP = 'test/samples/maps/green-room-1.json';
const RULES = 'test/samples/rules/sprint-1.json';

test('--version gives the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await rumpus('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('a command explains itself with --help', async () => {
  expect(await rumpus('lab --help')).toEqual({ status: 0, stdout: expect.stringContaining('--matches'), stderr: '' });
});

test('rumpus games lists the games, for people and for scripts', async () => {
  expect((await rumpus('games')).stdout).toMatch(/crown-chase +Crown Chase +2 to 8/);
  expect(JSON.parse((await rumpus('games --json')).stdout)).toContainEqual({
    id: 'crown-chase',
    name: 'Crown Chase',
    players: { min: 2, max: 8 },
    modes: [{ id: 'classic', maps: ['backstage', 'main-stage', 'rooftop'] }],
    bots: ['easy', 'normal', 'hard'],
    probes: expect.arrayContaining(['idle', 'random', 'camper']),
    groups: [],
  });
});

describe('rumpus lab', () => {
  test('prints one JSON value, which is the same with one worker or two', async () => {
    const line = `lab crown-chase --map ${MAP} --rules ${RULES} --set matchSeconds=10 --set countdownSeconds=0 --players 3`;
    const run = (workers: number) =>
      rumpus(`${line} --bots hard,easy --matches 4 --seed 7 --json --workers ${workers}`);
    const [one, two] = await Promise.all([run(1), run(2)]);
    const rate = { winRate: expect.any(Number), interval: [expect.any(Number), expect.any(Number)] };
    const figures = JSON.parse(one.stdout);
    expect(figures).toMatchObject({
      game: 'crown-chase',
      mode: 'classic',
      map: MAP,
      seed: 7,
      matches: 4,
      sides: ['Seat 1', 'Seat 2', 'Seat 3'].map((name) => ({ name, ...rate })),
      bots: ['hard', 'easy'].map((level) => ({ level, ...rate })),
      stalemateRate: 0,
      metrics: { steals: { mean: expect.any(Number), interval: rate.interval } },
      warnings: [],
      speed: { simulatedSeconds: 40, cpuSeconds: expect.any(Number) },
      digest: expect.stringMatching(/^[0-9a-f]{16}$/),
    });
    expect({ ...JSON.parse(two.stdout), speed: figures.speed }).toEqual(figures);
    expect(one).toMatchObject({ status: 0, stderr: expect.stringMatching(/4 of 4 matches\n$/) });
  });

  test('prints a table for people', async () => {
    const { stdout } = await rumpus(`lab crown-chase --rules ${RULES} --matches 1`);
    expect(stdout).toMatch(/^Seat 4 +[\d.]+% +[\d.]+% to [\d.]+%$/m);
    expect(stdout).toMatch(/^medianHoldSeconds +[\d.]+/m);
  });

  test.concurrent.each([
    ['', "missing required argument 'game'"],
    ['chess', 'The games are: crown-chase'],
    ['crown-chase --matchs 3', 'Did you mean --matches?'],
    ['crown-chase --matches 0', 'Expected a whole number from 1 to'],
    ['crown-chase --players 9', 'takes 2 to 8 players'],
    ['crown-chase --bots hard,godly', 'easy, normal, hard'],
    ['crown-chase --map attic', 'Its maps are: backstage'],
    ['crown-chase --map attic.json', 'attic.json: there is no such file'],
    ['crown-chase --rules test', 'test: expected a file, but this is a folder'],
    [`crown-chase --map ${RULES}`, `${RULES}, line 4, column 3: unknown key "tuning"`],
    ['crown-chase --set stun=1', 'Did you mean "stunSeconds"?'],
  ])('refuses "%s" in one line, with status 2', async (flags, message) => {
    const { status, stdout, stderr } = await rumpus(`lab ${flags} --json`.replace('  ', ' '));
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(message);
  });
});
