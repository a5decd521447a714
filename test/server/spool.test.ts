import { chmodSync, cpSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Outbox } from '../../src/server/storage/outbox.ts';
import { Spool } from '../../src/server/storage/spool.ts';
import { openStorage } from '../../src/server/storage/storage.ts';
import { played, roomWriteOf } from '../history/matches.ts';
import { scratchFolder, soon } from '../support/processes.ts';

async function setUp() {
  const [storage, folder] = [await openStorage(':memory:'), scratchFolder(onTestFinished)];
  onTestFinished(() => storage.close());
  const [faults, told] = [[], []];
  const options = {
    folders: [folder],
    database: 'here.db',
    storage,
    name: 'a',
    isCluster: false,
    tell: (text) => told.push(text),
  };
  const spoolOf = (owner, more) =>
    new Spool({ ...options, owner, onHealth: (fault) => faults.push(fault?.message), ...more });
  const stored = async () => (await storage.query('results', 99)).length;
  return { storage, folder, faults, told, spoolOf, stored };
}
const result = () => roomWriteOf('e', [played({ ana: 2, ben: 1 })]);

test('results that memory has no room for are stored from the spool when storage returns, and count once', async () => {
  const { storage, folder, spoolOf, stored } = await setUp();
  let isDown = true;
  const store = (roomWrites) => (isDown ? Promise.reject(new Error('Away')) : storage.query('store', 'a', roomWrites));
  const outbox = new Outbox({ store, spool: spoolOf('a'), onHealth() {}, onDropped() {} }, 100_000);
  for (let count = 0; count < 10; count++) await new Promise((resolve) => outbox.add(result(), resolve));
  expect(outbox.results).toBeLessThan(4);
  isDown = false;
  await soon(() => readdirSync(folder)).toEqual([]);
  expect([await stored(), outbox.lostResults, outbox.close()]).toEqual([10, 0, false]);
  expect((await storage.query('historyOf', 'ana', 9)).records).toMatchObject([{ played: 10 }]);
});

test('a spool is private, is stored only in its own database, and loses only a line that was cut off', async () => {
  const { folder, told, spoolOf, stored } = await setUp();
  const spool = spoolOf('a');
  spool.start([result(), result()]);
  spool.append(result());
  const [file] = spool.files;
  expect(statSync(file).mode & 0o777).toBe(0o600);
  truncateSync(file, statSync(file).size - 9);
  await spoolOf('b', { database: 'other.db' }).recover();
  expect([await stored(), told.at(-1)]).toEqual([
    0,
    `${file} holds writes for another database, so it was left as it is.`,
  ]);
  await spoolOf('b').recover();
  expect([await stored(), readdirSync(folder)]).toEqual([2, []]);
});

test('a folder that others can write to is neither written nor read', async () => {
  const { folder, faults, spoolOf, stored } = await setUp();
  spoolOf('a').start([result()]);
  chmodSync(folder, 0o777);
  const spool = spoolOf('b');
  await spool.recover();
  spool.start([result()]);
  expect([await stored(), spool.isComplete, faults.at(-1)]).toEqual([
    0,
    false,
    expect.stringContaining('another user'),
  ]);
});

test('a spool of format 1 is stored in the database that its process ran on, wherever that is now', async () => {
  const { storage, folder, spoolOf, stored } = await setUp();
  cpSync('test/samples/spools/sample-1.spool', join(folder, 'sample-1.spool'));
  await storage.query('heartbeat', 'sample', '{}');
  await spoolOf('b', { name: 'rumpus' }).recover();
  const [{ room }] = await storage.query('results', 1);
  expect([await stored(), (await storage.query('adopt', room, 'b')).stored.record.scoreboard.length]).toEqual([1, 1]);
});
