// A run of the lab, shared among workers through a real Redis.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { rumpus } from '../cli/rumpus.ts';
import { freePort, Program, scratchFolder, soon } from '../support/processes.ts';
import { find } from './services.ts';

const folder = scratchFolder(afterAll);
const port = await freePort();
const redis = new Program(
  find('redis-server'),
  ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', folder],
  /Ready to accept/,
);
await redis.start();
afterAll(() => redis.stop());
const REDIS = ['--redis', `redis://127.0.0.1:${port}`];

async function startWorker(...flags) {
  const worker = new Program(
    process.execPath,
    ['dist/cli/main.js', 'worker', ...REDIS, '--workers', '1', ...flags],
    /Taking batches/,
  );
  onTestFinished(() => worker.stop());
  return worker.start();
}

const figuresOf = ({ stdout }) => ({ ...JSON.parse(stdout), speed: undefined });

test('a worker that is killed costs only time, and the figures are those of a local run', async () => {
  const csv = join(folder, 'matches.csv');
  const run = ['lab', 'crown-chase', '--set', 'matchSeconds=20', '--matches', '40', '--json'];
  const first = await startWorker();
  const shared = rumpus([...run, ...REDIS, '--csv', csv]);
  await soon(() => existsSync(csv) && readFileSync(csv).length > 0).toBe(true);
  await first.stop('SIGKILL');
  expect(readFileSync(csv, 'utf8').split('\n').length).toBeLessThan(40);
  const second = await startWorker();
  expect(figuresOf(await shared)).toEqual(figuresOf(await rumpus(run)));
  expect(await second.stop('SIGINT')).toBe(0);
});

test('a worker runs only the bots that its own command line names', async () => {
  const [bot, trace] = [join(folder, 'mine.mjs'), join(folder, 'ran')];
  writeFileSync(
    bot,
    `import fs from 'node:fs'; fs.writeFileSync('${trace}', ''); export default { think: () => ['roll'] };`,
  );
  const arena = () =>
    rumpus(['arena', 'pig', bot, 'easy', '--game', 'examples/pig', '--matches', '2', ...REDIS, '--json']);
  const plain = await startWorker('--game', 'examples/pig');
  expect(await arena()).toMatchObject({ status: 2, stderr: expect.stringContaining('was not started with --bot') });
  expect(existsSync(trace)).toBe(false);
  await plain.stop('SIGINT');
  await startWorker('--game', 'examples/pig', '--bot', bot);
  expect(JSON.parse((await arena()).stdout).entries).toMatchObject([{ name: 'easy', wins: 2 }, { forfeits: 0 }]);
});

test('a Redis that cannot be reached gets one line, without its password', async () => {
  const { status, stderr } = await rumpus(['lab', 'shelter', '--redis', `redis://:hush@127.0.0.1:${await freePort()}`]);
  expect([status, stderr.includes('hush'), stderr]).toEqual([
    2,
    false,
    expect.stringMatching(/^error: Rumpus cannot use Redis.*\n$/),
  ]);
});
