import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLogFile } from '../../src/server/log-file.ts';
import { scratchFolder } from '../support/processes.ts';

test('at 5 MB rumpus.log replaces rumpus.log.1, and no line is lost', async () => {
  const folder = scratchFolder(onTestFinished);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  writeFileSync(join(folder, 'rumpus.log'), Buffer.alloc(4_999_990, 'x'));
  writeFileSync(join(folder, 'rumpus.log.1'), 'oldest\n');
  const file = await openLogFile(folder);
  for (const line of ['the last line of the full file\n', 'the next\n']) file.write(line);
  await file.close();
  expect(readdirSync(folder)).toEqual(['rumpus.log', 'rumpus.log.1']);
  expect([read('rumpus.log.1').slice(-12), read('rumpus.log')]).toEqual(['e full file\n', 'the next\n']);
});
