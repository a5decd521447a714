// A standalone server on PostgreSQL: its queries, through a pooler, through a failover, and moved there from SQLite.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { connect as connectDatabase, openDatabase } from '../../src/server/storage/open.ts';
import { rumpus } from '../cli/rumpus.ts';
import { contentsOf, fill, refusal, using } from '../support/backups.ts';
import { testHistory } from '../support/history-suite.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { openQuickRoom, storedResults } from '../support/quick-room.ts';
import { testStorage } from '../support/storage-suite.ts';
import { openPgBouncer, openPostgres } from './services.ts';

const address = await openPostgres();
const run = (query) => using(connectDatabase(address), (db) => query.execute(db));
beforeEach(async () => {
  await run(sql`drop schema public cascade`);
  await run(sql`create schema public`);
});

const migrate = (database) => using(openDatabase(database), () => {});

async function open() {
  const db = await openDatabase(address);
  onTestFinished(() => db.destroy());
  return db;
}

testStorage(open);
testHistory(open);

async function serve(database, data = scratchFolder(onTestFinished)) {
  const server = await new Rumpus(await freePort(), data, ['--database', database]).start();
  onTestFinished(() => server.stop());
  return server;
}

/** Passes bytes on until `silence`. Then the connections that it has stay open and carry nothing, and new ones work. */
async function openRelay() {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(new URL(address).port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    address: address.replace(/:\d+/, `:${relay.address().port}`),
    silence: () => sockets.map((socket) => socket.unpipe().pause()),
  };
}

test('when its connections go silent, the server writes again within 15 s', async () => {
  const relay = await openRelay();
  const server = await serve(relay.address);
  const room = await openQuickRoom(await server.arcade());
  // These fill the pool.
  await Promise.all(Array.from({ length: 20 }, (_, id) => fetch(`${server.origin}/api/replays/${id}`)));
  relay.silence();
  const [silentAt, playing] = [Date.now(), room.play(server)];
  const options = () => server.logged.filter(({ msg }) => msg === 'fault ended');
  await soon(() => options().map(({ part }) => part)).toEqual(expect.arrayContaining(['database', 'writes']));
  await playing;
  await soon(() => storedResults(address)).toEqual(room.results);
  expect(await server.health()).toMatchObject({ status: 'ok' });
  expect(options().at(-1).time - silentAt).toBeLessThan(15_000);
});

test.for(['session', 'transaction'])('it serves, backs up and restores through PgBouncer in %s mode', async (mode) => {
  const [pooled, data] = [await openPgBouncer(address, mode), scratchFolder(onTestFinished)];
  const flags = ['--database', pooled, '--data', data];
  // Several at once race to migrate, on connections that the pooler shares out.
  const [server] = await Promise.all([serve(pooled), migrate(pooled), migrate(pooled)]);
  const room = await openQuickRoom(await server.arcade());
  await room.play(server);
  expect((await run(sql`select * from pg_locks where locktype = 'advisory'`)).rows).toEqual([]);
  expect(await rumpus(['backup', join(data, 'backup'), ...flags])).toMatchObject({ status: 0 });
  expect(await rumpus(['restore', join(data, 'backup'), ...flags])).toEqual(refusal('a server is running'));
  await room.play(server);
  expect([await server.health(), await server.stop('SIGTERM')]).toMatchObject([{ status: 'ok' }, 0]);
  expect(await rumpus(['restore', join(data, 'backup'), ...flags])).toMatchObject({ status: 0 });
  expect(JSON.parse((await rumpus(['results', ...flags, '--json'])).stdout)).toMatchObject([{ id: room.results[0] }]);
});

test('a host moves from SQLite to PostgreSQL and back, and what PostgreSQL held is set aside', async () => {
  const [from, to, aside] = [0, 1, 2].map(() => scratchFolder(onTestFinished));
  await Promise.all([fill(join(from, 'rumpus.db')), fill(address, 1)]);
  await run(sql`create table diary as select 'not ours' as entry`);
  const [wanted, { diary, ...earlier }] = [await contentsOf(join(from, 'rumpus.db')), await contentsOf(address)];
  await rumpus(['backup', join(from, 'out'), '--data', from]);
  const { stdout } = await rumpus(['restore', join(from, 'out'), '--database', address, '--data', from, '--json']);
  expect(await contentsOf(address)).toEqual({ ...wanted, diary });
  await rumpus(['backup', join(from, 'back'), '--database', address]);
  await rumpus(['restore', join(from, 'back'), '--data', to]);
  expect(await contentsOf(join(to, 'rumpus.db'))).toEqual(wanted);
  await rumpus(['restore', JSON.parse(stdout).setAside, '--data', aside]);
  expect(await contentsOf(join(aside, 'rumpus.db'))).toEqual(earlier);
});

test('a backup of version 1 is restored to PostgreSQL, and migrated there', async () => {
  const flags = ['--database', address, '--data', scratchFolder(onTestFinished)];
  expect(await rumpus(['restore', 'test/samples/backups/rumpus-1.backup', ...flags])).toMatchObject({ status: 0 });
  await migrate(address);
  expect(await storedResults(address)).toHaveLength(1);
});
