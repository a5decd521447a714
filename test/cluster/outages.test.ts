// Matches go on while Redis, PostgreSQL or the disk is down.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { Guest } from '../support/guest.ts';
import { BOARD_GAME, CHASE, expectEachResultOnce, expectPlaying, openParty } from '../support/party.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { metricOf, openCluster } from './services.ts';

const { a, b, redis, postgres, database } = await openCluster();
const faultsOf = async (server) => (await server.health()).faults ?? [];
const dropsIn = (...parties) => parties.flatMap(({ guests }) => guests.filter(({ drops }) => drops));

async function expectToGetIn(arcade, code) {
  const guest = new Guest(arcade, code, { name: 'Late' });
  onTestFinished(() => guest.close());
  await soon(() => guest.status).toBeDefined();
  guest.ask({ type: 'leave' });
}

/** Resolves when a match has ended that began after this was called. */
async function untilAnotherResult(duel) {
  const { size } = duel.results;
  await soon(() => duel.results.size, 300_000).toBeGreaterThan(size);
}

test('Redis is down for longer than an eviction takes, and comes back empty', async () => {
  const [atA, atB] = [await a.arcade(), await b.arcade()];
  const chase = await openParty([atA, atB], CHASE);
  await redis.stop();
  const outage = sleep(11_000);
  for (const server of [a, b]) await soon(() => faultsOf(server)).toEqual(['redis']);
  expect(a.logged).toContainEqual(expect.objectContaining({ msg: 'fault began', part: 'redis' }));
  await expectToGetIn(atA, chase.code);
  const meanwhile = await createRoom(atB);
  await expectToGetIn(atB, meanwhile);
  await outage;
  await expectPlaying(chase);

  await redis.start();
  for (const server of [a, b]) await soon(() => faultsOf(server)).toEqual([]);
  await expectToGetIn(atB, chase.code);
  await expectToGetIn(atA, meanwhile);
  expect(dropsIn(chase)).toEqual([]);
});

test('PostgreSQL is down, and what waited is stored when it returns', async () => {
  const [atA, atB] = [await a.arcade(), await b.arcade()];
  const [duel, chase] = [await openParty([atA, atB], BOARD_GAME), await openParty([atB], CHASE)];
  await postgres.stop('SIGQUIT');
  await soon(async () => (await faultsOf(a)).sort()).toEqual(['database', 'writes']);
  await expect(createRoom(atA)).rejects.toThrow('cannot open new rooms just now');
  await Promise.all([untilAnotherResult(duel), sleep(10_000), expectToGetIn(atA, chase.code)]);
  await expectPlaying(chase);
  expect(await metricOf(a, 'waiting_bytes')).toBeGreaterThan(0);

  // With nowhere to leave its rooms, a process that is told to stop keeps playing them.
  const stopping = b.stop('SIGTERM');
  await soon(async () => (await b.health()).status).toBe('stopping');
  await expectPlaying(chase);
  expect(dropsIn(duel, chase)).toEqual([]);

  await postgres.start();
  expect(await stopping).toBe(0);
  await b.start();
  await soon(() => faultsOf(a)).toEqual([]);
  await expectPlaying(chase);
  const [{ before, after }] = chase.guests[0].returns;
  expect(after).toBeGreaterThanOrEqual(before);
  await expectEachResultOnce(duel, ['--database', database]);
});

test('the disk refuses writes, and what waited is stored when it takes them again', async () => {
  const data = scratchFolder(onTestFinished);
  const server = await new Rumpus(await freePort(), data).start();
  onTestFinished(() => server.stop());
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${bytes}:`]);
  const arcade = await server.arcade();
  const duel = await openParty([arcade, arcade], BOARD_GAME);

  limitFiles(0);
  await soon(() => faultsOf(server)).toContain('writes');
  expect(server.logged).toContainEqual(
    expect.objectContaining({ msg: 'fault began', cause: expect.stringMatching(/disk/i) }),
  );
  const chase = await openParty([arcade], CHASE);
  await untilAnotherResult(duel);
  expect(dropsIn(duel, chase)).toEqual([]);

  limitFiles('unlimited');
  await soon(() => faultsOf(server)).toEqual([]);
  await soon(() => readFileSync(join(data, 'rumpus.log'), 'utf8')).toContain('fault ended');
  await server.stop();
  await server.start();
  await expectPlaying(chase);
  await expectEachResultOnce(duel, ['--data', data]);
});
