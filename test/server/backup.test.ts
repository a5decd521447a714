import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { FileError } from '../../src/engine/files/fault.ts';
import { backUp } from '../../src/server/storage/backup/backup.ts';
import { checkBackup } from '../../src/server/storage/backup/backup-file.ts';
import { restore } from '../../src/server/storage/backup/restore.ts';
import { versionOf } from '../../src/server/storage/migrate.ts';
import { connect, openDatabase } from '../../src/server/storage/open.ts';
import { heartbeat } from '../../src/server/storage/queries/processes.ts';
import { walOf } from '../../src/server/storage/sqlite/files.ts';
import { connectTo } from '../../src/server/storage/sqlite/libsql.ts';
import { rumpus } from '../cli/rumpus.ts';
import { contentsOf, fill, refusal, using } from '../support/backups.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { openQuickRoom, storedResults } from '../support/quick-room.ts';
import { serveOnLoopback } from '../support/server.ts';

const SAMPLE = 'test/samples/backups/rumpus-1.backup';

function place() {
  const data = scratchFolder(onTestFinished);
  return { data, database: join(data, 'rumpus.db'), file: join(data, 'my backup') };
}

test('every table comes back from a private file, and what was there is set aside', async () => {
  const [from, to] = [place(), place()];
  await Promise.all([fill(from.database), fill(to.database, 1)]);
  const [wanted, earlier] = [await contentsOf(from.database), await contentsOf(to.database)];
  // A new table needs a row in `fill`.
  expect(Object.keys(wanted).filter((table) => !wanted[table].length)).toEqual([]);

  const made = JSON.parse((await rumpus(['backup', from.file, '--data', from.data, '--json'])).stdout);
  expect(made).toMatchObject({ bytes: statSync(from.file).size, tables: { matches: 71, pages: 70 } });
  expect(statSync(from.file).mode & 0o777).toBe(0o600);
  const { setAside } = JSON.parse((await rumpus(['restore', from.file, '--data', to.data, '--json'])).stdout);
  expect(await contentsOf(to.database)).toEqual(wanted);
  expect(statSync(to.database).mode & 0o777).toBe(0o600);
  expect(await contentsOf(join(setAside, 'rumpus.db'))).toEqual(earlier);
});

test('a backup is of one moment, and holds up no write', async () => {
  const { database, file } = place();
  await fill(database);
  const writer = await connectTo(database, 0);
  onTestFinished(() => void writer.close());
  const onProgress = () => writer.exec('delete from matches; delete from records');
  await backUp(database, file, { onProgress, spoolFolders: [], tell() {} });
  expect((await checkBackup(file)).tables).toMatchObject({ matches: 71, records: 2 });
  expect((await contentsOf(database)).matches).toEqual([]);
});

test('a running server is backed up and is not restored over, and its room goes on from the backup', async () => {
  const [{ data, file }, to, port] = [place(), place(), await freePort()];
  const servers = [new Rumpus(port, data), new Rumpus(port, to.data)];
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
  const room = await openQuickRoom(await (await servers[0].start()).arcade());
  await room.play(servers[0]);
  const { standings } = room.host.status.evening;
  expect(await rumpus(['backup', file, '--data', data])).toMatchObject({ status: 0 });
  expect(await rumpus(['restore', file, '--data', data])).toEqual(refusal('a server is running'));
  await servers[0].stop();
  expect(await rumpus(['restore', file, '--data', to.data])).toMatchObject({ status: 0 });
  await servers[1].start();
  await soon(() => room.host.drops > 0 && room.host.isOnline).toBe(true);
  expect(room.host.status.evening.standings).toEqual(standings);
  await room.play(servers[1]);
  expect(await storedResults(to.database)).toEqual(room.results);
});

test('a write-ahead log that is written stops a restore, and one that its last user removes does not', async () => {
  const { data, database } = place();
  const options = { path: SAMPLE, header: await checkBackup(SAMPLE), folder: data, onProgress() {} };
  async function restoreWhile(change) {
    writeFileSync(walOf(database), '');
    const timer = setInterval(() => change(walOf(database)), 1000);
    return restore(database, options).finally(() => clearInterval(timer));
  }
  await expect(restoreWhile((log) => writeFileSync(log, 'heartbeat'))).rejects.toThrow('a server is running');
  await restoreWhile((log) => rmSync(log, { force: true }));
  expect((await contentsOf(database)).matches.length).toBeGreaterThan(0);
});

test('a backup names a waiting spool, which is stored when the restored database is served', async () => {
  const [from, to, spool] = [place(), place(), scratchFolder(onTestFinished)];
  await using(openDatabase(from.database), (db) => heartbeat(db, 'sample', '{}'));
  copyFileSync('test/samples/spools/sample-1.spool', join(spool, 'sample-1.spool'));
  for (const command of [['results'], ['backup', from.file]])
    expect((await rumpus([...command, '--data', from.data, '--spool', spool])).stderr).toContain('sample-1.spool');
  await rumpus(['restore', from.file, '--data', to.data]);
  await (await serveOnLoopback({ database: to.database, spoolFolders: [spool] })).close();
  expect([(await storedResults(to.database)).length, readdirSync(spool)]).toEqual([1, []]);
});

test('a database of version 1 is backed up without being migrated, and comes back as the sample backup does', async () => {
  const [old, one, other] = [place(), place(), place()];
  copyFileSync('test/samples/databases/rumpus-1.db', old.database);
  await rumpus(['backup', old.file, '--data', old.data]);
  expect(await using(connect(old.database), (db) => versionOf(db, false))).toBe('001');
  await rumpus(['restore', old.file, '--data', one.data]);
  await rumpus(['restore', SAMPLE, '--data', other.data]);
  for (const { database } of [one, other]) expect(await contentsOf(database)).toEqual(await contentsOf(old.database));
  expect(await storedResults(other.database)).toHaveLength(1);
});

test('a backup replaces a file only with --force, and never the database', async () => {
  const { data, database, file } = place();
  await fill(database, 1);
  writeFileSync(file, 'Dear diary');
  expect(await rumpus(['backup', file, '--data', data])).toEqual(refusal('it exists.*--force'));
  expect(readFileSync(file, 'utf8')).toBe('Dear diary');
  expect(await rumpus(['backup', database, '--data', data, '--force'])).toEqual(refusal("the database's own"));
  expect(await rumpus(['backup', join(data, 'no', 'file'), '--data', data])).toEqual(refusal('no such folder'));
  expect((await rumpus(['backup', file, '--data', data, '--force'])).stdout).toMatch(/: [1-9]\d* kB\./);
  expect((await checkBackup(file)).tables.matches).toBe(2);
});

test('a file that is not a whole backup is named for what it is, and nothing is touched', async () => {
  const { data, database, file } = place();
  await fill(database, 1);
  const [before, whole] = [await contentsOf(database), readFileSync(SAMPLE)];
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  for (const [bytes, text] of [
    ['', 'not a Rumpus backup'],
    [readFileSync(database), 'not a Rumpus backup'],
    [gzipSync('{"a":1}\n'), 'not a Rumpus backup'],
    [whole.subarray(0, -1000), 'cut off'],
    [Buffer.from(whole).fill(7, 9000, 9010), 'damaged'],
    [edited(/\["pages".*\n/, ''), 'does not have the rows that it lists'],
    [edited('"format":1', '"format":2'), 'newer Rumpus'],
    [edited('"version":"001"', '"version":"999"'), 'newer Rumpus'],
  ]) {
    writeFileSync(file, bytes);
    await expect(checkBackup(file)).rejects.toThrow(text);
  }
  // The first is found as the file is checked, and the second only as it is loaded.
  for (const [bytes, text] of [
    [whole.subarray(0, -1000), 'cut off'],
    [edited('"place":', '"plaice":'), 'plaice'],
  ]) {
    writeFileSync(file, bytes);
    expect(await rumpus(['restore', file, '--data', data])).toEqual(refusal(text));
  }
  expect(await rumpus(['restore', join(data, 'none'), '--data', join(data, 'new')])).toEqual(refusal('no such file'));
  expect([await contentsOf(database), existsSync(join(data, 'new'))]).toEqual([before, false]);
  expect(readdirSync(data).filter((name) => /set-aside|restoring/.test(name))).toEqual([]);
});

test('a backup that is cut or changed anywhere after its gzip header is refused', async () => {
  const [{ file }, whole] = [place(), readFileSync(SAMPLE)];
  const places = fc.integer({ min: 10, max: whole.length - 1 });
  const isRefused = async (at, isCut) => {
    writeFileSync(file, isCut ? whole.subarray(0, at) : whole.map((byte, index) => (index === at ? ~byte : byte)));
    await expect(checkBackup(file)).rejects.toThrow(FileError);
  };
  await fc.assert(fc.asyncProperty(places, fc.boolean(), isRefused), { numRuns: 60 });
});
