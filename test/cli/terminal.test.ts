// Nobody's text can steer a terminal, or turn a line of it round.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openLog } from '../../src/cli/serve.ts';
import { printable } from '../../src/engine/files/fault.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { addResult } from '../../src/server/storage/queries/matches.ts';
import { sample, withHeader } from '../replay/forging.ts';
import { scratchFolder } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const NAME = 'A\u202eB\u2067\u200f\u061c\u009b\u001b[2J';
const RAW = /[^\P{Cc}\n]|\p{Bidi_Control}/u;
const folder = scratchFolder(afterAll);

function saved(ending, content) {
  writeFileSync(join(folder, NAME + ending), content);
  return join(folder, NAME + ending);
}

const board = { ...JSON.parse(readFileSync('test/samples/maps/old-market-1.json', 'utf8')), name: NAME };
const map = saved('.json', JSON.stringify(board));
const replay = saved(
  '.rumpus',
  withHeader(sample('zombie-attack'), (header) => Object.assign(header.players[0], { name: NAME })),
);
const db = await openDatabase(join(folder, 'rumpus.db'));
await addResult(db, 'BRWN', {
  id: 'r',
  outcome: { winners: [0] },
  log: { game: 'g', mapName: NAME, config: {}, pages: [] },
  details: { players: [{ name: NAME }] },
});
await db.destroy();
const lab = ['lab', 'king-of-the-apocalypse', '--bots', 'easy', '--matches', '1', '--map', map];

test('letters of any script and joined emoji are left as they are', () => {
  expect(printable('Zoë שרה 👩‍👩‍👧')).toBe('Zoë שרה 👩‍👩‍👧');
});

test.concurrent.each([
  ['results', ['results', '--data', folder]],
  ['replay info', ['replay', 'info', replay]],
  ['map check', ['map', 'check', map]],
  ['map export', ['map', 'export', map, '--out', join(folder, `${NAME}.tmj`)]],
  ['print', ['print', map]],
  ['lab', lab],
  ['a missing file', ['odds', join(folder, `${NAME}.absent`)]],
  ['a rule file', [...lab, '--rules', saved('.rules', JSON.stringify({ [NAME]: 1 }))]],
  ['an unknown flag', ['games', `--${NAME}`]],
])('%s spells a name out', async (_, words) => {
  const { stdout, stderr } = await rumpus(words);
  expect(stdout + stderr).toMatch(/A(\\u|&#x)202e;?B/);
  expect(stdout + stderr).not.toMatch(RAW);
});

test.concurrent.each([
  ['results', ['results', '--data', folder], ([{ players }]) => players[0].name],
  ['replay info', ['replay', 'info', replay], ({ players }) => players[0].name],
])('the JSON of %s is safe to show, and still holds the name', async (_, words, nameIn) => {
  const { stdout } = await rumpus([...words, '--json']);
  expect([RAW.test(stdout), nameIn(JSON.parse(stdout))]).toEqual([false, NAME]);
});

test('a line of the log is safe to show, and still holds the name', async () => {
  const { log, file } = await openLog({ data: folder });
  log.info({ map: NAME }, 'match failed');
  await file.close();
  const line = readFileSync(join(folder, 'rumpus.log'), 'utf8');
  expect([RAW.test(line), JSON.parse(line).map]).toEqual([false, NAME]);
});
