import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay } from '../../src/replay/read.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { replayOf, results } from '../../src/server/storage/queries/matches.ts';
import { adopt } from '../../src/server/storage/queries/rooms.ts';
import { rumpus } from '../cli/rumpus.ts';
import { evening } from '../room/evening.ts';
import { loadPlayable } from '../support/games.ts';
import { testHistory } from '../support/history-suite.ts';
import { freePort, scratchFolder } from '../support/processes.ts';
import { testStorage } from '../support/storage-suite.ts';

async function open(file = ':memory:') {
  const db = await openDatabase(file);
  onTestFinished(() => db.destroy());
  return db;
}

testStorage(open);
testHistory(open);

test('a database of version 1 opens whole', async () => {
  const file = join(scratchFolder(onTestFinished), 'rumpus.db');
  copyFileSync('test/samples/databases/rumpus-1.db', file);
  const db = await open(file);
  const [{ id, room, players }] = await results(db, 9);
  expect(players.map(({ name }) => name)).toEqual(['Ana', 'Zoë']);
  expect(readReplay(await replayOf(db, id), 'sample').header.game).toBe('king-of-the-apocalypse');

  const { stored } = await adopt(db, room, 'later');
  const { join: enter, pass } = evening([await loadPlayable('crown-chase')], { stored });
  const ana = enter('Ana', { token: stored.record.roster.members[0].token });
  pass(1);
  expect(ana.last('design').design).toMatchObject({ name: 'Sprint', map: { name: 'Backstage' } });
  expect(ana.status).toMatchObject({ host: ana.id, isLocked: true, evening: { standings: { length: 2 } } });
  expect(ana.seat.newest.tick).toBeGreaterThan(120);
});

const serve = (...flags) => rumpus(['serve', '--host', '127.0.0.1', '--port', '0', ...flags]);
const refusal = (text) => ({ status: 2, stdout: '', stderr: expect.stringMatching(`^error: .*${text}.*\n$`) });

test('a newer database and a damaged one are refused in a line, and left as they are', async () => {
  const [newer, damaged] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
  const db = await open(join(newer, 'rumpus.db'));
  await sql`insert into kysely_migration values ('999', '2099')`.execute(db);
  writeFileSync(join(damaged, 'rumpus.db'), 'Dear diary'.repeat(100));
  expect(await serve('--data', newer)).toEqual(refusal('newer Rumpus'));
  expect(await serve('--data', damaged)).toEqual(refusal('not a database'));
});

test('a service that cannot be reached is named, without its password', async () => {
  const [data, port] = [scratchFolder(onTestFinished), await freePort()];
  for (const [flag, scheme] of [
    ['--database', 'postgres'],
    ['--redis', 'redis'],
  ]) {
    const failure = await serve('--data', data, flag, `${scheme}://ana:hunter2@127.0.0.1:${port}`);
    expect(failure).toEqual(refusal(`${scheme}://127.0.0.1:${port}.*ECONNREFUSED`));
    expect(await serve('--data', data, flag, 'mysql://ana:hunter2@127.0.0.1')).toEqual(refusal(`${flag} must be like`));
  }
});
