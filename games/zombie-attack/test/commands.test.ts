import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { rumpus } from '../../../test/cli/rumpus.ts';
import { person, zombie } from './position.ts';

const STREET = 'examples/zombie-attack/street.json';
const folder = mkdtempSync(join(tmpdir(), 'rumpus-fights-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, scenario: unknown) {
  writeFileSync(join(folder, name), JSON.stringify(scenario));
  return join(folder, name);
}

test.concurrent('rumpus odds prints one JSON value', async () => {
  const { stdout } = await rumpus('odds examples/zombie-attack/one-on-one.json --json');
  expect(JSON.parse(stdout)).toEqual({ method: 'exact', peopleWin: 0.375, interval: [0.375, 0.375] });
});

test.concurrent('rumpus fight names its seed, which tells the same fight again', async () => {
  const first = await rumpus(`fight ${STREET}`);
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('Still standing'), stderr: '' });
  expect(await rumpus(`fight ${STREET} --seed ${first.stdout.match(/seed (\d+)/)[1]}`)).toEqual(first);
});

test.concurrent("rumpus fight takes the file's seed, unless --seed gives another", async () => {
  const file = saved('seeded.json', { seed: 77, people: [person()], zombies: [zombie()] });
  expect((await rumpus(`fight ${file}`)).stdout).toContain('seed 77');
  expect((await rumpus(`fight ${file} --seed 0`)).stdout).toContain('seed 0');
});

test.concurrent('a fight of fifty million rolls stops quietly when its reader leaves', async () => {
  const people = [person({ evasion: 10, leftStrength: 0, rightStrength: 1 })];
  const file = saved('long.json', { people, zombies: [zombie({ health: 10_000, count: 9999 })] });
  const child = spawn(process.execPath, ['dist/cli/main.js', 'fight', file]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.concurrent('a malformed scenario is refused in one line, with status 2', async () => {
  const file = saved('empty.json', { people: [], zombies: [zombie()] });
  const stderr = expect.stringMatching(/^error: .*empty\.json, line 1, column 11: people: this side is empty.*\n$/);
  expect(await rumpus(['odds', file, '--json'])).toEqual({ status: 2, stdout: '', stderr });
});
