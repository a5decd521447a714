import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rumpus } from '../cli/rumpus.ts';
import { CHASE, expectPlaying, expectToSurvive, openParty } from '../support/party.ts';
import { freePort, Rumpus, scratchFolder } from '../support/processes.ts';

async function alone() {
  const data = scratchFolder(onTestFinished);
  const server = await new Rumpus(await freePort(), data).start();
  onTestFinished(() => server.stop());
  return { data, server };
}

test('a server that is killed at random moments loses no move and no result', { timeout: 600_000 }, async () => {
  const { data, server } = await alone();
  const crash = () => server.stop().then(() => server.start());
  const { results } = await expectToSurvive(crash, await server.arcade(), ['--data', data]);

  const file = join(data, 'first.rumpus');
  writeFileSync(
    file,
    Buffer.from(await (await fetch(`${server.origin}/api/replays/${[...results][0]}`)).arrayBuffer()),
  );
  expect(await rumpus(['replay', 'verify', file])).toMatchObject({ status: 0 });
  expect((await rumpus(['results', '--data', data])).stdout).toContain(`/replays/${[...results][0]}`);
});

test.for(['SIGTERM', 'SIGHUP'])(
  'a server that is stopped by %s and started again loses not one tick',
  async (signal) => {
    const { server } = await alone();
    const chase = await openParty([await server.arcade()], CHASE);
    expect(await server.stop(signal)).toBe(0);
    (await server.start()).setSpeed(3);
    await expectPlaying(chase);
    const [{ before, after }] = chase.guests[0].returns;
    expect(after).toBeGreaterThanOrEqual(before);
  },
);

test('a second server on the same folder is refused in a line, and leaves the first alone', async () => {
  const { data, server } = await alone();
  const chase = await openParty([await server.arcade()], CHASE);
  expect(await rumpus(['serve', '--host', '127.0.0.1', '--port', '0', '--data', data])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: .*another Rumpus is using it.*--data.*\n$/),
  });
  await expectPlaying(chase);
  expect(chase.guests[0].drops).toBe(0);
});
