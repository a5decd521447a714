// No command replaces a different file unasked.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { withHeader } from '../replay/forging.ts';
import { scratchFolder } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const LAB = ['lab', 'zombie-attack', '--bots', 'easy', '--matches', '2', '--workers', '1'];
const folder = scratchFolder(afterAll);

/** With nothing on standard output and no line of progress, no match was played. */
const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(/^error: .*different file.*--force.*\n$/) };

test.concurrent.each([
  ['print', async () => ['print', 'crossing', '--out']],
  ['map export', async () => ['map', 'export', 'crossing', '--out']],
  ['lab --report', async () => [...LAB, '--report']],
  [
    'map import',
    async () => {
      await rumpus(['map', 'export', 'crossing', '--out', join(folder, 'board.tmj')]);
      return ['map', 'import', join(folder, 'board.tmj'), '--out'];
    },
  ],
])('%s keeps a different file until it is forced, and may repeat itself', async (name, wordsOf) => {
  const file = join(folder, name);
  const words = [...(await wordsOf()), file];
  writeFileSync(file, 'Dear diary');
  expect([await rumpus(words), readFileSync(file, 'utf8')]).toEqual([refusal, 'Dear diary']);
  expect((await rumpus([...words, '--force'])).status).toBe(0);
  expect(readFileSync(file, 'utf8')).not.toBe('Dear diary');
  expect((await rumpus(words)).status).toBe(0);
});

test.concurrent('an empty file is filled, and a report that was edited is kept', async () => {
  const file = join(folder, 'notes.html');
  writeFileSync(file, '');
  expect((await rumpus([...LAB, '--report', file])).status).toBe(0);
  writeFileSync(file, 'My notes', { flag: 'a' });
  expect([(await rumpus([...LAB, '--report', file])).status, readFileSync(file, 'utf8').slice(-8)]).toEqual([
    2,
    'My notes',
  ]);
});

test.concurrent("lab --record keeps another run's replays until it is forced, and may repeat itself", async () => {
  const replays = join(folder, 'replays');
  const record = (...flags) => rumpus([...LAB, '--record', replays, ...flags]);
  const stored = () => readdirSync(replays).map((name) => readFileSync(join(replays, name), 'hex'));
  await record();
  const first = stored();
  expect([await record('--seed', '2'), (await record()).status, stored()]).toEqual([refusal, 0, first]);

  const path = join(replays, 'zombie-attack-2.rumpus');
  writeFileSync(
    path,
    withHeader(new Uint8Array(readFileSync(path)), (header) => Object.assign(header, { mapName: 'Mine' })),
  );
  const edited = stored();
  expect([(await record()).status, stored()]).toEqual([2, edited]);
  expect([(await record('--force')).status, stored()]).toEqual([0, first]);
});
