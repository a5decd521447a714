// What the storage of profiles and history must do, whichever database is under it.
import { expect, test } from 'vitest';
import * as history from '../../src/server/storage/queries/history.ts';
import { replayOf, results } from '../../src/server/storage/queries/matches.ts';
import * as profiles from '../../src/server/storage/queries/profiles.ts';
import { removeOlder, usage } from '../../src/server/storage/queries/retention.ts';
import { claim, store } from '../../src/server/storage/queries/rooms.ts';
import * as sync from '../../src/server/storage/queries/sync.ts';
import { played, roomWriteOf } from '../history/matches.ts';

const idsOf = ({ entries }) => entries.map(({ solo, evening }) => (solo ?? evening).id);

/** `open` gives an empty database for one test. */
export function testHistory(open) {
  test('an evening is in the history of those who were at it, once, and of nobody else', async () => {
    const db = await open();
    const roomWrite = roomWriteOf('e', [played({ ana: 2, ben: 1 }), played({ ana: 1, ben: 2 })]);
    for (let time = 0; time < 2; time++) await store(db, 'a', [roomWrite]);
    expect(await history.historyOf(db, 'ben', 9)).toMatchObject({
      entries: [{ evening: { id: 'e', room: 'BRWN', member: 1, matches: 2 } }],
      records: [{ played: 2, wins: 1, rivals: [{ name: 'ana', played: 2 }] }],
    });
    expect((await history.eveningFor(db, ['cy', 'ben'], 'e')).results).toMatchObject(
      roomWrite.results.map(({ id }) => ({ id, replay: id, seat: 1 })),
    );
    expect(await history.eveningIn(db, ['ben'], 'BRWN')).toBe('e');
    for (const stranger of [[], ['cy']])
      expect([await history.eveningFor(db, stranger, 'e'), await history.eveningIn(db, stranger, 'BRWN')]).toEqual([
        undefined,
        undefined,
      ]);
  });

  test("a solo match that takes an evening's id does not open that evening", async () => {
    const db = await open();
    await store(db, 'a', [roomWriteOf('e', [played({ ana: 2, ben: 1 })])]);
    await history.addSolo(db, 'eve', played({ eve: 1 }, { id: 'e' }));
    expect(await history.eveningFor(db, ['eve'], 'e')).toBeUndefined();
    expect((await history.historyOf(db, 'eve', 9)).entries).toEqual([{ solo: expect.objectContaining({ seat: 0 }) }]);
  });

  test("a process that has lost its room adds nothing to anyone's record", async () => {
    const db = await open();
    await claim(db, 'BRWN', 'b');
    await store(db, 'a', [roomWriteOf('e', [played({ ana: 2, ben: 1 })])]);
    expect(await history.historyOf(db, 'ana', 9)).toMatchObject({ entries: [], records: [] });
  });

  test('results that land at once all count', async () => {
    const db = await open();
    await Promise.all(Array.from({ length: 8 }, () => history.addSolo(db, 'ana', played({ ana: 1, 'easy bot': 0 }))));
    expect((await history.historyOf(db, 'ana', 9)).records).toMatchObject([{ played: 8 }]);
  });

  test('solo matches come in pages, count only for their sender, and keep one replay', async () => {
    const db = await open();
    const matches = ['a', 'b', 'c'].map((id) => played({ ana: 1, ben: 0 }, { id, endedAt: 5 }));
    for (const match of [...matches, matches[0]]) await history.addSolo(db, 'ana', match);
    for (const replay of ['first', 'second'])
      await history.addSoloReplay(db, { profile: 'ana', id: 'a', replay }, Uint8Array.of(1));
    const first = await history.historyOf(db, 'ana', 2);
    const second = await history.historyOf(db, 'ana', 2, first.next);
    expect([idsOf(first), idsOf(second), second.next]).toEqual([['c', 'b'], ['a'], undefined]);
    expect([first.records[0].played, second.entries[0].solo.replay, await replayOf(db, 'second')]).toEqual([
      3,
      'first',
      undefined,
    ]);
    expect([(await history.historyOf(db, 'ben', 9)).records, await results(db, 9)]).toEqual([[], []]);
  });

  test("deleting a history takes its solo replays, and leaves the others' alone", async () => {
    const db = await open();
    await store(db, 'a', [roomWriteOf('e', [played({ ana: 2, ben: 1 })])]);
    await history.addSolo(db, 'ana', played({ ana: 1 }, { id: 's' }));
    await history.addSoloReplay(db, { profile: 'ana', id: 's', replay: 'r' }, Uint8Array.of(1));
    await history.deleteHistory(db, 'ana');
    expect(await history.historyOf(db, 'ana', 9)).toMatchObject({ entries: [], records: [] });
    expect([await replayOf(db, 'r'), await history.eveningFor(db, ['ana'], 'e')]).toEqual([undefined, undefined]);
    expect((await history.eveningFor(db, ['ben'], 'e')).results).toHaveLength(1);
  });

  test('a deleted evening stays deleted while the room goes on, until he plays in it again', async () => {
    const db = await open();
    const first = roomWriteOf('e', [played({ ana: 2, ben: 1 })]);
    await store(db, 'a', [first]);
    await history.deleteHistory(db, 'ana');
    await store(db, 'a', [first, { ...roomWriteOf('e', [played({ ben: 1 })]), evenings: first.evenings }]);
    expect([idsOf(await history.historyOf(db, 'ana', 9)), await history.eveningIn(db, ['ana'], 'BRWN')]).toEqual([
      [],
      undefined,
    ]);
    await store(db, 'a', [roomWriteOf('e', [played({ ana: 2, ben: 1 })])]);
    expect(await history.historyOf(db, 'ana', 9)).toMatchObject({
      entries: [{ evening: { id: 'e', member: 0 } }],
      records: [{ played: 1 }],
    });
  });

  test("a removed person's final view hides later matches", async () => {
    const db = await open();
    const write = roomWriteOf('e', [played({ ana: 2, ben: 1 }), played({ ana: 2, ben: 1 })]);
    write.evenings[0].attendees[1].finalView = { id: 'e', matches: 1, matchIds: [write.results[0].id] };
    await store(db, 'a', [write]);
    expect(await history.eveningFor(db, ['ben'], 'e')).toMatchObject({
      matches: 1,
      results: [{ id: write.results[0].id }],
    });
  });

  test('an old evening goes with its last match, and the record stays', async () => {
    const db = await open();
    await store(db, 'a', [roomWriteOf('e', [played({ ana: 2, ben: 1 })])]);
    const later = Date.now() + 60_000;
    await db.updateTable('evenings').set({ started_at: 0 }).execute();
    await removeOlder(db, 1);
    expect(idsOf(await history.historyOf(db, 'ana', 9))).toEqual(['e']);
    await removeOlder(db, later);
    expect(await history.historyOf(db, 'ana', 9)).toMatchObject({ entries: [], records: [{ played: 1 }] });
  });

  test('a synced item is replaced only by a device that has seen it, and counts as an upload', async () => {
    const db = await open();
    const key = { profile: 'ana', id: 'save-a', network: 'home' };
    const put = (stamp, base) =>
      sync.putSyncedItem(db, { ...key, stamp, base, bytes: new Uint8Array(Number(stamp) || 0) });
    expect([await put('10'), await put('20'), await put('30', '10'), await put('40', '10')]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(await sync.syncedContent(db, key)).toHaveLength(30);
    expect(await sync.syncedSpaceAfter(db, { ...key, profile: 'ben' }, 5)).toEqual({
      growth: 505,
      profile: 505,
      network: 1035,
    });
    expect(await usage(db)).toMatchObject({ matches: 530, uploads: 530 });
    await put('deleted', '30');
    expect(await sync.syncedItemsOf(db, ['ana'])).toEqual([
      { profile: 'ana', id: 'save-a', stamp: 'deleted', hasContent: false },
    ]);
  });

  test("a profile's code works once, in its time, and only the latest works", async () => {
    const db = await open();
    for (const code of ['old', 'new']) await profiles.addTransfer(db, code, 'secret', 1000);
    const tries = [
      ['old', 0],
      ['new', 1000],
      ['new', 999],
      ['new', 999],
    ];
    const taken = [];
    for (const [code, now] of tries) taken.push(await profiles.takeTransfer(db, code, now));
    expect(taken).toEqual([undefined, undefined, 'secret', undefined]);
  });
}
