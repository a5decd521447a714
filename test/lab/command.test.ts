// The comparisons, replays and reports of `rumpus lab`.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { rumpus } from '../cli/rumpus.ts';

const RULES = 'test/samples/rules/sprint-1.json';
const folder = mkdtempSync(join(tmpdir(), 'rumpus-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, contents: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(contents));
  return join(folder, name);
}

const lab = (...flags: string[]) => rumpus(['lab', 'crown-chase', '--rules', RULES, '--matches', '2', ...flags]);
const figuresOf = async (...flags: string[]) => JSON.parse((await lab('--json', ...flags)).stdout);

test('a rule set against itself reports no difference, and every recorded match verifies', async () => {
  const replays = join(folder, 'new', 'replays');
  const { digest, against, comparison } = await figuresOf('--against', RULES, '--record', replays);
  expect([digest, against.digest]).toEqual(Array(2).fill((await figuresOf()).digest));
  expect(comparison).toMatchObject({ verdict: 'no difference', matches: 2, sameMatches: 2, changes: [] });
  expect(new Set(comparison.differences.map(({ difference }) => difference))).toEqual(new Set([0]));

  const names = readdirSync(replays).sort();
  expect(names).toEqual(['1-a', '1-b', '2-a', '2-b'].map((name) => `crown-chase-${name}.rumpus`));
  for (const name of names)
    expect(await rumpus(['replay', 'verify', join(replays, name)])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('verified'),
    });
});

test('other rules are inconclusive after two pairs of matches, and different after twelve', async () => {
  const flags = ['--against', saved('short.json', { matchSeconds: 10 })];
  expect((await lab(...flags)).stdout).toMatch(/^Match length +20 +10$.*^The comparison is inconclusive/ms);
  const { comparison } = await figuresOf(...flags, '--matches', '12');
  expect(comparison.verdict).toBe('different');
  expect(comparison.differences).toContainEqual(
    expect.objectContaining({ figure: 'Length in seconds', difference: -10, verdict: 'lower in B' }),
  );
});

test('a report is one file, in which a name with markup stays text', async () => {
  const map = JSON.parse(readFileSync('test/samples/maps/green-room-1.json', 'utf8'));
  const report = join(folder, 'report.html');
  const flags = ['--map', saved('map.json', { ...map, name: '"><script>go()</script>' }), '--against', RULES];
  expect((await lab(...flags, '--report', report)).status).toBe(0);
  const html = readFileSync(report, 'utf8');
  expect(html).toContain('B: &#34;&#62;&#60;script&#62;go()&#60;/script&#62;');
  expect(html).toContain('Where the crown is carried');
  expect(html).not.toMatch(/<script|src=|href=|url\(/);
});

test('a board for two is refused as a puzzle, in plain words', async () => {
  const board = 'games/king-of-the-apocalypse/rules/maps/crossing.json';
  const { status, stderr } = await rumpus(`lab king-of-the-apocalypse --mode puzzles --map ${board}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: Crossing is a board for two, not a puzzle/)]);
});

test('a report never replaces a file that the run reads, and a refused run leaves none', async () => {
  const rules = saved('mine.json', { matchSeconds: 10 });
  expect(await lab('--against', rules, '--report', `${folder}/./mine.json`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('this run reads that file'),
  });
  expect(readFileSync(rules, 'utf8')).toBe('{"matchSeconds":10}');
  await lab('--against', 'absent.json', '--report', join(folder, 'none.html'));
  expect(existsSync(join(folder, 'none.html'))).toBe(false);
});

test.concurrent.each([
  ['--against', 'absent.json', 'absent.json: there is no such file'],
  ['--against', saved('typo.json', { matchSecond: 9 }), 'Did you mean "matchSeconds"?'],
  ['--against', saved('other.json', { game: 'shelter', tuning: {} }), 'is for the game "shelter"'],
  ['--record', saved('plain.json', {}), 'expected a folder, but this is a file'],
  ['--record', '', 'Expected a path'],
  ['--report', folder, 'expected a file, but this is a folder'],
  ['--report', join(folder, 'absent', 'report.html'), 'there is no such folder'],
])('a bad %s is refused in one line before any match is played (%#)', async (flag, value, message) => {
  const { status, stdout, stderr } = await lab(flag, value);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
});
