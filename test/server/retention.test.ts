import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import * as profiles from '../../src/server/storage/queries/profiles.ts';
import * as removal from '../../src/server/storage/queries/retention.ts';
import * as rooms from '../../src/server/storage/queries/rooms.ts';
import { MAX_WAITING_ROOMS, Retention } from '../../src/server/storage/retention.ts';
import { played, roomWriteOf } from '../history/matches.ts';
import { sample } from '../replay/forging.ts';
import { record } from '../replay/recording.ts';
import { contentsOf, fill, using } from '../support/backups.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { openQuickRoom, storedResults } from '../support/quick-room.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

test('with the clock a year ahead nothing goes by default, and --keep-days logs what it removes', async () => {
  const data = scratchFolder(onTestFinished);
  const file = join(data, 'rumpus.db');
  await fill(file);
  await using(openDatabase(file), (db) => db.updateTable('matches').set({ log: null }).execute());
  const before = await contentsOf(file);
  const preload = `data:text/javascript,const%20{now}=Date;Date.now=()=>now()+${365 * DAY}`;
  const options = { env: { ...process.env, NODE_OPTIONS: `--import=${preload}` } };
  const start = async (...flags) => {
    const server = Object.assign(new Rumpus(await freePort(), data, flags), { options });
    onTestFinished(() => server.stop());
    return server.start();
  };
  const byDefault = await start();
  await byDefault.health();
  await byDefault.stop('SIGINT');
  expect(await contentsOf(file)).toEqual(before);

  const server = await start('--keep-days', '30');
  const removed = { reason: '--keep-days', results: 70, uploads: 1, soloMatches: 1, evenings: 1 };
  await soon(() => server.logged).toContainEqual(expect.objectContaining(removed));
  await server.stop('SIGINT');
  expect(await contentsOf(file)).toEqual({ ...before, matches: [], history: [], evenings: [] });
});

async function setUp(limits) {
  const db = await openDatabase(':memory:');
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => vi.useRealTimers() && db.destroy());
  const queries = { ...profiles, ...removal, ...rooms };
  const logged = [];
  const storage = { query: (name, ...details) => queries[name](db, ...details) };
  const retention = new Retention(storage, {}, { info: (entry) => logged.push(entry) }, limits);
  const sweepAfter = (time) => vi.advanceTimersByTime(time) && retention.sweep();
  return { db, logged, sweepAfter };
}

test('under --keep-days a jump of the clock counts after an hour, and closes no room until a day has really passed', async () => {
  const { db, logged, sweepAfter } = await setUp({ keepDays: 30 });
  await rooms.store(db, 'a', [{ ...roomWriteOf('e', [played({ ana: 1 })]), end: 'release' }]);
  await sweepAfter(0);
  vi.setSystemTime(Date.now() + 31 * DAY);
  await sweepAfter(HOUR / 2);
  expect(logged).toEqual([]);
  await sweepAfter(HOUR);
  expect(logged.splice(0)).toMatchObject([{ results: 1 }]);
  await sweepAfter(DAY);
  expect(logged).toEqual([{ room: 'BRWN', reason: '--keep-days' }]);
});

test('by default a room waits until codes run short', async () => {
  const { db, logged, sweepAfter } = await setUp({});
  const add = (from, length) =>
    db
      .insertInto('rooms')
      .values(Array.from({ length }, (_, at) => ({ code: `${from + at}`, changed_at: from + at })))
      .execute();
  await add(0, MAX_WAITING_ROOMS);
  for (const time of [0, 999 * DAY]) await sweepAfter(time);
  expect(logged).toEqual([]);
  await add(MAX_WAITING_ROOMS, 1);
  await sweepAfter(0);
  expect(logged).toMatchObject([{ room: '0' }]);
});

test('under --most-megabytes uploads are refused and push nothing out, and the room is offered its replay', async () => {
  const data = scratchFolder(onTestFinished);
  const server = await new Rumpus(await freePort(), data, ['--most-megabytes', '1']).start();
  onTestFinished(() => server.stop());
  const room = await openQuickRoom(await server.arcade());
  const id = await room.play(server);
  const { bytes } = await record('shelter', { steps: 3000 });
  const statuses = [];
  for (const body of [sample('crown-chase'), ...Array(9).fill(bytes)])
    statuses.push((await fetch(`${server.origin}/api/replays`, { method: 'POST', body })).status);
  expect([statuses[0], statuses.at(-1), room.host.status.storage]).toEqual([200, 507, 'short']);
  expect((await fetch(`${server.origin}/api/replays/${id}`)).status).toBe(200);
  expect(await storedResults(join(data, 'rumpus.db'))).toEqual([id]);
});
