// A database of release 0.1.0, which takes no lock and refuses a database that has been migrated.
import { chmodSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { versionOf } from '../../src/server/storage/migrate.ts';
import { connect, openDatabase } from '../../src/server/storage/open.ts';
import { heartbeat } from '../../src/server/storage/queries/processes.ts';
import { rumpus } from '../cli/rumpus.ts';
import { using } from '../support/backups.ts';
import { scratchFolder } from '../support/processes.ts';

function oldDatabase() {
  const data = scratchFolder(onTestFinished);
  const file = join(data, 'rumpus.db');
  copyFileSync('test/samples/databases/rumpus-1.db', file);
  chmodSync(file, 0o644);
  return { data, file, version: () => using(connect(file), (db) => versionOf(db, false)) };
}

test('rumpus results lists it without migrating it', async () => {
  const { data, version } = oldDatabase();
  expect(JSON.parse((await rumpus(['results', '--data', data, '--json'])).stdout)).toHaveLength(1);
  expect(await version()).toBe('001');
});

test('a server does not migrate it while a server of that release is running on it', async () => {
  const { file, version } = oldDatabase();
  await using(connect(file), async (db) => {
    await heartbeat(db, 'old', '{}');
    const timer = setInterval(() => heartbeat(db, 'old', '{}'), 500);
    await expect(openDatabase(file, 'standalone').finally(() => clearInterval(timer))).rejects.toThrow(
      'another Rumpus',
    );
  });
  expect(await version()).toBe('001');
});

test.each([
  ['once it is migrated', () => oldDatabase().data],
  ['like a new one', () => scratchFolder(onTestFinished)],
])('only its owner can read it %s', async (_, folderOf) => {
  const data = folderOf();
  const modes = await using(openDatabase(join(data, 'rumpus.db'), 'standalone'), () =>
    readdirSync(data).map((name) => [name, statSync(join(data, name)).mode & 0o777]),
  );
  expect(modes).toEqual(['rumpus.db', 'rumpus.db-shm', 'rumpus.db-wal'].map((name) => [name, 0o600]));
});
