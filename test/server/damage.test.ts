// What a host is told when the database's files are not as Rumpus left them.
import {
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { monitorIntegrity } from '../../src/server/storage/sqlite/integrity.ts';
import { remedyFor } from '../../src/server/storage/sqlite/libsql.ts';
import { openStorage } from '../../src/server/storage/storage.ts';
import { rumpus } from '../cli/rumpus.ts';
import { fill, refusal } from '../support/backups.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { openQuickRoom, storedResults } from '../support/quick-room.ts';
import { serveOnLoopback } from '../support/server.ts';

// libsql keeps a file open until its connection is collected, so each test gets a copy that this process has not opened.
const template = join(scratchFolder(afterAll), 'rumpus.db');
await fill(template);

async function filled() {
  const folder = scratchFolder(onTestFinished);
  const [data, spool] = [join(folder, 'data'), join(folder, 'spool')];
  const server = new Rumpus(await freePort(), data, ['--spool', spool]);
  onTestFinished(() => server.stop());
  const file = join(data, 'rumpus.db');
  mkdirSync(data);
  copyFileSync(template, file);
  return { folder, data, spool, file, server };
}

function garble(file) {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(20_000, 7), 0, 20_000, Math.floor(statSync(file).size / 8192) * 4096);
  closeSync(handle);
}

test('a database that is emptied, cut short or garbled is refused in a line, and a restore mends it', async () => {
  const { folder, data, file } = await filled();
  const { size } = statSync(file);
  copyFileSync(file, join(folder, 'copy'));
  for (const [spoil, text] of [
    [() => truncateSync(file, 0), 'the file is empty'],
    [() => truncateSync(file, size - 1000), 'cut short'],
    [() => truncateSync(file, size - 4096), 'damaged'],
    [() => garble(file), 'damaged'],
  ]) {
    copyFileSync(join(folder, 'copy'), file);
    spoil();
    await expect(openStorage(file, 'standalone', 1000)).rejects.toThrow(new RegExp(`${text}.*rumpus restore`));
    expect(await rumpus(['backup', join(folder, 'backup'), '--data', data])).toEqual(
      refusal(`${text}.*rumpus restore`),
    );
  }
  const serving = await rumpus(['serve', '--host', '127.0.0.1', '--port', '0', '--data', data]);
  expect(serving).toEqual(refusal('damaged.*rumpus restore'));
  await rumpus(['restore', 'test/samples/backups/rumpus-1.backup', '--data', data]);
  expect(await storedResults(file)).toHaveLength(1);
});

test.for([
  ['emptied', (file) => truncateSync(file, 0), {}],
  ['garbled', garble, { integrityMilliseconds: 100 }],
])('a database that is %s under a running server shows at /healthz and on the terminal', async ([, spoil, options]) => {
  const [{ file }, told] = [await filled(), []];
  const server = await serveOnLoopback({ database: file, ...options, tell: (text) => told.push(text) });
  onTestFinished(server.close);
  const health = async () => (await fetch(`${server.here}/healthz`)).json();
  expect(await health()).toMatchObject({ status: 'ok' });
  spoil(file);
  await soon(health).toMatchObject({ status: 'degraded', faults: ['database'] });
  expect(told).toContainEqual(expect.stringMatching(/^The database cannot be used: it is damaged/));
});

test('one thread makes every check for damage, and reads the file anew each time', async () => {
  const [{ file }, ending, onDamage, onThread] = [await filled(), new AbortController(), vi.fn(), vi.fn()];
  process.on('worker', onThread);
  onTestFinished(() => {
    process.off('worker', onThread);
    ending.abort();
  });
  await monitorIntegrity(file, { minPauseMilliseconds: 10, onDamage, signal: ending.signal });
  expect(onDamage).not.toHaveBeenCalled();
  garble(file);
  await soon(() => onDamage.mock.calls).toHaveLength(1);
  expect(onThread).toHaveBeenCalledOnce();
});

test('when the data folder vanishes the host is told, and later results are stored at the next start', async () => {
  const { data, file, server } = await filled();
  const room = await openQuickRoom(await (await server.start()).arcade());
  renameSync(data, `${data}-moved`);
  await soon(() => server.output).toMatch(/^The database cannot be used: its folder .* is gone/m);
  renameSync(`${data}-moved`, data);
  await soon(() => server.health()).toMatchObject({ status: 'ok' });
  rmSync(data, { recursive: true });
  await room.play(server);
  expect(await server.stop('SIGTERM')).toBe(0);
  await server.start();
  expect(await storedResults(file)).toEqual(room.results);
});

test("a database that is copied back beside a later run's log has just its own results", async () => {
  const { folder, data, file, server } = await filled();
  copyFileSync(file, join(folder, 'copy'));
  const room = await openQuickRoom(await (await server.start()).arcade());
  await room.play(server);
  await server.stop();
  expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
  copyFileSync(join(folder, 'copy'), file);
  await server.start();
  expect(server.output).toMatch(/^\S+rumpus.db-wal was left by another copy of the database/m);
  expect(await storedResults(file)).toHaveLength(70);
  expect(
    readdirSync(
      join(
        data,
        readdirSync(data).find((name) => name.startsWith('set-aside')),
      ),
    ),
  ).toContain('rumpus.db-wal');
});

test('when SQLite cannot load, the remedy is named', async () => {
  // libsql then looks for its native code where there is none.
  const options = { env: { ...process.env, LIBSQL_JS_DEV: '1' } };
  const server = Object.assign(new Rumpus(0, scratchFolder(onTestFinished)), { options });
  await expect(server.start()).rejects.toThrow(/SQLite did not load .*npm install.*--database/);
  expect(server.child.exitCode).toBe(2);
  expect([remedyFor('win32', 'arm64'), remedyFor('win32', 'x64')]).toEqual([
    expect.stringContaining('x64 Node.js'),
    expect.stringContaining('Visual C++'),
  ]);
});
