import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { samplePath, withHeader } from '../replay/forging.ts';
import { record } from '../replay/recording.ts';
import { loadPlayable } from '../support/games.ts';
import { rumpus } from './rumpus.ts';

const folder = mkdtempSync(join(tmpdir(), 'rumpus-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NAME = '\x1b[2JEve\n';
const { bytes, match } = await record('crown-chase', { players: 2, names: [NAME, 'Bo'], tuning: { matchSeconds: 5 } });

function run(command: string, contents: Uint8Array, ...flags: string[]) {
  const file = join(folder, 'match.rumpus');
  writeFileSync(file, contents);
  return rumpus(['replay', command, file, ...flags]);
}

test('info gives the game, the players, the length and the result, and a name cannot steer the terminal', async () => {
  const { status, stdout } = await run('info', bytes);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Game +Crown Chase.*Players +\\u001b\[2JEve\\u000a\n +Bo\nLength +0:08\nResult +\S/s);
  expect(stdout).not.toContain('\x1b');
  expect(JSON.parse((await run('info', bytes, '--json')).stdout)).toMatchObject({
    ...{ game: 'crown-chase', mode: 'classic', map: 'backstage', seed: 1 },
    players: [{ name: NAME }, { name: 'Bo' }],
    length: { ticks: 480, seconds: 8 },
    winners: match.outcome.winners,
  });
  expect((await rumpus(['replay', 'info', samplePath('zombie-attack')])).stdout).toMatch(/Length +\d+ moves/);
});

test.each([
  ['a true replay', bytes, 0, 'stdout', 'verified: 480 ticks'],
  ['another seed', withHeader(bytes, (header) => header.seed++), 1, 'stdout', 'does not verify'],
  ['other rules', withHeader(bytes, (header) => header.rulesVersion++), 1, 'stdout', 'rules are of another version'],
  ['half a file', bytes.subarray(0, bytes.length >> 1), 2, 'stderr', 'match.rumpus: this replay is cut off.'],
])('verify tells %s', async (_, contents, status, stream, words) => {
  expect(await run('verify', contents)).toMatchObject({ status, [stream]: expect.stringContaining(words) });
});

test('a replay of format 2 verifies by its secret, and one with no secret is still written in format 1', async () => {
  const live = new Uint8Array(readFileSync('test/samples/replays/king-of-the-apocalypse-2.rumpus'));
  const infoOf = async (contents) => JSON.parse((await run('info', contents, '--json')).stdout);
  expect(await infoOf(live)).toMatchObject({ format: 2, seed: 1, secret: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect((await infoOf(bytes)).format).toBe(1);
  // Once the game's rules have changed it can only be watched.
  const { rulesVersion } = (await loadPlayable('king-of-the-apocalypse')).game;
  expect((await run('verify', live)).stdout).toMatch(rulesVersion === 1 ? /: verified/ : /can still be watched/);
  const withSecret = (secret) => withHeader(live, (header) => Object.assign(header, { secret }));
  expect((await run('verify', withSecret('0'.repeat(32)))).status).toBe(1);
  expect((await run('verify', withSecret('short'))).stderr).toMatch(/damaged: header.secret/);
});
