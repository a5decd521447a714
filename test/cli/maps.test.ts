import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { rumpus } from './rumpus.ts';

const MARKET = 'test/samples/maps/old-market-1.json';
const POND = 'test/samples/maps/duck-pond-1.json';
const market = readFileSync(MARKET, 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'rumpus-maps-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function checked(file: string) {
  const { stdout, ...rest } = await rumpus(['map', 'check', file, '--json']);
  return { ...rest, report: JSON.parse(stdout) };
}

describe('rumpus map check', () => {
  test('says that a good map of any game is fine', async () => {
    expect(await rumpus(`map check ${POND}`)).toEqual({
      status: 0,
      stdout: `${POND}: this map for Snow Wars is fine.\n`,
      stderr: '',
    });
    expect(await checked(MARKET)).toEqual({
      status: 0,
      stderr: '',
      report: { file: MARKET, game: 'king-of-the-apocalypse', ok: true, status: 'fine', faults: [] },
    });
  });

  test('names a wrong mark with its row and column, and exits with 2', async () => {
    const fault = expect.stringContaining('"x" at row 3, column 8');
    expect(await checked(saved('mark.json', market.replace('#r#', '#x#')))).toMatchObject({
      status: 2,
      stderr: fault,
      report: { ok: false, status: 'malformed', faults: [fault] },
    });
  });

  test('offers the nearest game for a mistyped one', async () => {
    const file = saved('game.json', market.replace('apocalypse', 'apocalipse'));
    expect(await rumpus(['map', 'check', file])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/line 3.*Did you mean "king-of-the-apocalypse"\?\n$/),
    });
  });

  test('exits with 1 for a map that cannot be played, which the lab still plays', async () => {
    const file = saved('dark.json', market.replaceAll('.t.', '...'));
    expect(await checked(file)).toMatchObject({
      status: 1,
      report: {
        ok: false,
        status: 'unplayable',
        faults: Array(2).fill(expect.stringContaining('no chain of torches')),
      },
    });
    const flags = '--matches 1 --bots easy --set turnsEach=2 --json'.split(' ');
    const { stdout } = await rumpus(['lab', 'king-of-the-apocalypse', '--map', file, ...flags]);
    expect(JSON.parse(stdout)).toMatchObject({ stalemateRate: 1 });
  });
});

describe('rumpus print', () => {
  test('prints the kit of a shipped map, or saves that of a file', async () => {
    expect((await rumpus('print crossing')).stdout).toMatch(/^<!doctype html>.*Crossing.*size: a4/s);
    const out = join(folder, 'kit.html');
    expect(await rumpus(['print', MARKET, '--paper', 'Letter', '--out', out])).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(out, 'utf8')).toMatch(/Old Market.*size: letter/s);
  });

  test.each([
    ['print nowhere', 'There is no map "nowhere" to print'],
    [`print ${POND}`, 'cannot be played on paper'],
    ['print crossing --out no/such/kit.html', 'there is no such folder'],
  ])('%s is refused in one line', async (line, words) => {
    const { status, stdout, stderr } = await rumpus(line);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(words)]]);
  });
});
