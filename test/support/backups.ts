// What the tests of backups share: a database with a row in every table, and a way to compare two.
import { expect } from 'vitest';
import { connect, openDatabase } from '../../src/server/storage/open.ts';
import { addDailyScore } from '../../src/server/storage/queries/daily.ts';
import { addSolo } from '../../src/server/storage/queries/history.ts';
import { addUpload } from '../../src/server/storage/queries/matches.ts';
import { addTransfer, setProfile } from '../../src/server/storage/queries/profiles.ts';
import { store } from '../../src/server/storage/queries/rooms.ts';
import { putSyncedItem } from '../../src/server/storage/queries/sync.ts';
import { played, roomWriteOf } from '../history/matches.ts';

export const refusal = (text) => ({ status: 2, stdout: '', stderr: expect.stringMatching(`^error: .*${text}.*\n$`) });

export async function using(opening, use) {
  const db = await opening;
  return Promise.resolve(use(db)).finally(() => db.destroy());
}

/** Some tables get more rows than one batch. */
export const fill = (address, matches = 70) =>
  using(openDatabase(address), async (db) => {
    const roomWrite = roomWriteOf(
      'e',
      Array.from({ length: matches }, () => played({ ana: 2, 'Zoë 🦄': 1 })),
    );
    const pages = Array.from({ length: 70 }, (_, index) => ({
      match: 'm',
      index,
      bytes: Uint8Array.of(index, 0, 255),
    }));
    const checkpoints = [{ match: 'm', checkpoint: { steps: 1 } }];
    await store(db, 'a', [
      { ...roomWrite, record: { json: '{}', matches: ['m'] }, pages, checkpoints, end: 'release' },
    ]);
    await addUpload(db, 'upload', new Uint8Array(300_000).fill(10));
    await addSolo(db, 'ana', played({ ana: 1 }));
    await setProfile(db, { id: 'ana', name: 'A "b"\n\\', look: 3 });
    await addDailyScore(db, { game: 'g', day: '2026-12-31', profile: 'ana', score: 0.1 + 0.2, merit: -1, at: 9e12 });
    await addTransfer(db, 'code', 'secret', 9e12);
    await putSyncedItem(db, {
      profile: 'ana',
      id: 'design-a',
      stamp: '1',
      network: 'home',
      bytes: Uint8Array.of(0, 255),
    });
  });

/** Every row of every table that the database itself lists, but for those of running processes and of migrations. */
export const contentsOf = (address) =>
  using(connect(address), async (db) => {
    const contents = {};
    const cell = (value) => (value && typeof value === 'object' ? Buffer.from(value).toString('hex') : value);
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      const texts = rows.map((row) =>
        JSON.stringify(
          Object.keys(row)
            .sort()
            .map((key) => [key, cell(row[key])]),
        ),
      );
      if (name !== 'processes') contents[name] = texts.sort();
    }
    return contents;
  });
