// What storage must do, whichever database is under it.
import { expect, test } from 'vitest';
import * as daily from '../../src/server/storage/queries/daily.ts';
import * as history from '../../src/server/storage/queries/history.ts';
import * as matches from '../../src/server/storage/queries/matches.ts';
import * as processes from '../../src/server/storage/queries/processes.ts';
import * as retention from '../../src/server/storage/queries/retention.ts';
import * as rooms from '../../src/server/storage/queries/rooms.ts';
import * as spools from '../../src/server/storage/queries/spool.ts';
import { played, roomWriteOf } from '../history/matches.ts';

const NONE = { results: 0, replays: 0, uploads: 0, soloMatches: 0, evenings: 0 };
const pageOf = (index, match = 'm') => ({ match, index, bytes: Uint8Array.of(index, 0, 255) });
const roomWrite = (more) => ({ code: 'BRWN', pages: [], results: [], ...more });
const record = (...ids) => ({ json: JSON.stringify({ name: "'; drop table rooms; --\u0000🦄" }), matches: ids });
const result = (id, endedAt = 1000) => {
  const log = { game: 'g', mapName: 'm', config: { mode: 'm' }, players: [], pages: [Uint8Array.of(1, 2)], endedAt };
  return { id, outcome: {}, log, hasReplay: true, evening: 'e', details: { isCustom: true, players: [] } };
};

/** `open` gives an empty database for one test. */
export function testStorage(open) {
  test('a daily table has the best twenty and the reader, with equal scores in one place, until it is too old', async () => {
    const db = await open();
    const add = (profile, score, at) =>
      daily.addDailyScore(db, { game: 'g', day: 'd', profile, score, merit: -score, at });
    for (let player = 0; player < 30; player++) await add(`p${player}`, 1.5 + Math.floor(player / 2), player);
    await add('p1', 99, 50);
    await add('p28', 0.25, 50);
    const { rows, players } = await daily.dailyTable(db, 'g', 'd', 'p29');
    expect([players, rows.length]).toEqual([30, 21]);
    expect(rows.slice(0, 4).map(({ place, score }) => [place, score])).toEqual([
      [1, 0.25],
      [2, 1.5],
      [2, 1.5],
      [4, 2.5],
    ]);
    expect(rows[20]).toEqual({ place: 30, name: '', look: 0, score: 15.5, isOwn: true });
    expect(await retention.removeOlder(db, 40)).toEqual({ ...NONE, soloMatches: 29 });
  });

  test('a match that was ended early keeps a replay, and is among no results', async () => {
    const db = await open();
    const { id, log } = result('u');
    for (let time = 0; time < 2; time++) await rooms.store(db, 'a', [roomWrite({ unfinished: [{ id, log }] })]);
    expect(await matches.replayOf(db, id)).toMatchObject({ game: 'g', pages: log.pages });
    await matches.setReplay(db, id, Uint8Array.of(7));
    expect([...(await matches.replayOf(db, id))]).toEqual([7]);
    expect(await matches.results(db, 9)).toEqual([]);
  });

  test('a room comes back as it was stored, and storing twice changes nothing', async () => {
    const db = await open();
    const sent = roomWrite({
      record: record('m'),
      design: { name: 'x' },
      pages: [pageOf(0), pageOf(1)],
      results: [result('r')],
    });
    for (let time = 0; time < 2; time++) expect(await rooms.store(db, 'a', [sent])).toEqual([]);
    const journals = new Map([['m', [pageOf(0).bytes, pageOf(1).bytes]]]);
    expect(await rooms.adopt(db, 'BRWN', 'a')).toEqual({
      stored: { record: JSON.parse(record().json), design: { name: 'x' }, journals, checkpoints: new Map() },
    });
    expect(await matches.results(db, 9)).toMatchObject([
      { id: 'r', room: 'BRWN', endedAt: '1970-01-01T00:00:01.000Z' },
    ]);
    expect(await matches.replayOf(db, 'r')).toEqual(result('r').log);
    await matches.setReplay(db, 'r', Uint8Array.of(7));
    expect(await matches.replayOf(db, 'r')).toEqual(Uint8Array.of(7));
  });

  test('a room has one owner: the first to claim it, and the next only after an eviction', async () => {
    const db = await open();
    for (const id of ['a', 'a', 'b']) await processes.heartbeat(db, id, '{}');
    expect([await rooms.claim(db, 'BRWN', 'a'), await rooms.claim(db, 'BRWN', 'b')]).toEqual([true, false]);
    expect(await rooms.adopt(db, 'BRWN', 'b')).toBeUndefined();
    expect([await processes.evict(db, 'a', 0), await processes.evict(db, 'a', 1)]).toEqual([false, true]);
    const takers = await Promise.all(['b', 'c'].map((id) => rooms.adopt(db, 'BRWN', id)));
    expect(takers.filter(Boolean)).toEqual([{}]);
    expect(await rooms.store(db, 'a', [roomWrite({ record: record() })])).toEqual(['BRWN']);
    expect((await processes.heartbeat(db, 'a', '{}')).wasUnknown).toBe(true);
  });

  test("where a process that lost its room has a result too, the owner's stands", async () => {
    const db = await open();
    await rooms.claim(db, 'BRWN', 'b');
    for (const [writer, endedAt] of [
      ['a', 1000],
      ['b', 2000],
      ['a', 3000],
    ])
      await rooms.store(db, writer, [roomWrite({ results: [result('r', endedAt)] })]);
    expect(await matches.results(db, 9)).toMatchObject([{ endedAt: '1970-01-01T00:00:02.000Z' }]);
  });

  test('a journal is cut at a gap, and goes when its match leaves the table', async () => {
    const db = await open();
    await rooms.store(db, 'a', [
      roomWrite({ record: record('m', 'n'), pages: [pageOf(0), pageOf(2), pageOf(0, 'n')] }),
    ]);
    await rooms.adopt(db, 'BRWN', 'a');
    await rooms.store(db, 'a', [roomWrite({ record: record('m'), pages: [pageOf(1)] })]);
    expect((await rooms.adopt(db, 'BRWN', 'a')).stored.journals).toEqual(
      new Map([['m', [pageOf(0).bytes, pageOf(1).bytes]]]),
    );
    await rooms.store(db, 'a', [roomWrite({ end: 'forget' })]);
    expect([await rooms.ownerOf(db, 'BRWN'), await db.selectFrom('pages').selectAll().execute()]).toEqual([
      undefined,
      [],
    ]);
  });

  test('a match keeps its newest checkpoint, with the objects that it holds twice, until it leaves the table', async () => {
    const db = await open();
    const twice = { far: Number.NEGATIVE_INFINITY, none: undefined };
    const at = (match, steps) => ({ match, checkpoint: { steps, state: [twice, twice] } });
    const stored = async () => (await rooms.adopt(db, 'BRWN', 'a')).stored.checkpoints;
    await rooms.store(db, 'a', [roomWrite({ record: record('m', 'n'), checkpoints: [at('m', 1), at('n', 1)] })]);
    await rooms.store(db, 'a', [roomWrite({ record: record('m'), checkpoints: [at('m', 2)] })]);
    await rooms.store(db, 'b', [roomWrite({ checkpoints: [at('m', 3)] })]);
    expect(await stored()).toStrictEqual(new Map([['m', at('m', 2).checkpoint]]));
    const { state } = (await stored()).get('m');
    expect(state[0]).toBe(state[1]);
    await db
      .updateTable('checkpoints')
      .set({ bytes: Buffer.of(255, 99) })
      .execute();
    expect(await stored()).toEqual(new Map());
    await rooms.store(db, 'a', [roomWrite({ end: 'release' })]);
    await rooms.closeWaitingRoom(db, 'BRWN', (await rooms.waitingRooms(db))[0].changed_at);
    expect(await db.selectFrom('checkpoints').selectAll().execute()).toEqual([]);
  });

  test('a match that went on under other rules keeps its result, and no journal', async () => {
    const db = await open();
    await rooms.store(db, 'a', [roomWrite({ results: [{ ...result('r'), hasReplay: false }] })]);
    expect([await matches.results(db, 9), await matches.replayOf(db, 'r')]).toMatchObject([[{ id: 'r' }], undefined]);
  });

  test('a spool is stored in a room that nobody has run since, and adds only its results to one that has gone on', async () => {
    const db = await open();
    const named = (name) => ({ json: JSON.stringify({ name }), matches: [] });
    await rooms.store(
      db,
      'b',
      ['BRWN', 'CRWN'].map((code) => roomWrite({ code, record: named('stored'), end: 'release' })),
    );
    await db.updateTable('rooms').set({ changed_at: 1000 }).where('code', '=', 'BRWN').execute();
    const spooled = ['BRWN', 'CRWN'].map((code) =>
      roomWrite({ code, record: named('spooled'), results: [result(code)] }),
    );
    await spools.storeSpooled(db, 'a', 2000, spooled);
    await spools.releaseRooms(db, 'a');
    const nameIn = async (code) => (await rooms.adopt(db, code, 'c')).stored.record.name;
    expect([await nameIn('BRWN'), await nameIn('CRWN')]).toEqual(['spooled', 'stored']);
    expect(await matches.results(db, 9)).toHaveLength(2);
  });

  test('history counts towards the cap, and an evening goes with its last match', async () => {
    const db = await open();
    for (let count = 0; count < 40; count++) {
      await rooms.store(db, 'a', [roomWriteOf(`evening ${count}`, [played({ ana: 2, ben: 1 })])]);
      await history.addSolo(db, 'ana', played({ ana: 2, 'easy bot': 1 }));
    }
    await db.updateTable('matches').set({ log: null, journal: null }).execute();
    const removed = await retention.removeBeyond(db, 30_000);
    const used = await retention.usage(db);
    expect(used.matches + used.history).toBeLessThanOrEqual(30_000);
    expect(removed.evenings).toBe(removed.results);
    const { entries, records } = await history.historyOf(db, 'ana', 99);
    expect(entries).toHaveLength(80 - removed.evenings - removed.soloMatches);
    expect(entries.find(({ evening }) => evening).evening.id).toBe('evening 39');
    expect([entries.some(({ solo }) => solo), records[0].played]).toEqual([true, 80]);
  });

  test('only a room that nobody runs is swept away', async () => {
    const db = await open();
    await rooms.store(db, 'a', [roomWrite({ end: 'release' }), roomWrite({ code: 'CRWN' })]);
    const [{ code, changed_at: changedAt }, ...others] = await rooms.waitingRooms(db);
    expect([code, others, await rooms.closeWaitingRoom(db, code, changedAt - 1)]).toEqual(['BRWN', [], false]);
    for (const each of ['BRWN', 'CRWN']) await rooms.closeWaitingRoom(db, each, changedAt);
    expect([await rooms.ownerOf(db, 'BRWN'), await rooms.ownerOf(db, 'CRWN')]).toEqual([undefined, { owner: 'a' }]);
  });

  test('what is too old goes, uploads keep to a quarter of the space, and old replays go before their results', async () => {
    const db = await open();
    for (const time of [1, 2, 3, 4, 5]) {
      await matches.addResult(db, 'BRWN', result(`match ${time}`, time));
      await matches.setReplay(db, `match ${time}`, new Uint8Array(25_000));
      await matches.addUpload(db, `upload ${time}`, new Uint8Array(12_000));
    }
    expect(await retention.removeOlder(db, 2)).toEqual({ ...NONE, results: 1 });
    expect(await retention.removeBeyond(db, 100_000)).toEqual({ ...NONE, uploads: 3, replays: 2 });
    const rows = await db.selectFrom('matches').select(['id', 'size']).where('replay', 'is not', null).execute();
    expect(rows.map(({ id }) => id.replace(/upload.*/, 'upload')).sort()).toEqual([
      'match 4',
      'match 5',
      'upload',
      'upload',
    ]);
    expect((await matches.results(db, 9)).map(({ id }) => id)).toEqual([5, 4, 3, 2].map((time) => `match ${time}`));
  });
}
