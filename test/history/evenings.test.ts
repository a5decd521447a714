// Who sees an evening and whose record a match is in, from a real room through to the database.
import { expect, onTestFinished, test } from 'vitest';
import { mergeReports } from '../../src/history/evening.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { deleteHistory, eveningFor, historyOf } from '../../src/server/storage/queries/history.ts';
import { store } from '../../src/server/storage/queries/rooms.ts';
import { evening } from '../room/evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };

async function party(...names) {
  const db = await openDatabase(':memory:');
  onTestFinished(() => db.destroy());
  const entries = [];
  let record;
  function persist(entry, onStored) {
    entries.push({ ...entry, code: 'BRWN' });
    record = entry.record?.json ?? record;
    onStored();
  }
  const room = evening(undefined, { persist });
  const join = (name, hello) => room.join(name, { profile: name, heldProfiles: [name], ...hello });
  const guests = names.map((name) => join(name));
  const [host] = guests;
  host.plan(SHORT);
  /** As the outbox does after a stall, it stores only the newest report. */
  async function flush() {
    const writes = entries.splice(0);
    const evenings = mergeReports(writes.flatMap((each) => each.evenings ?? []));
    await store(db, 'a', [{ code: 'BRWN', pages: [], results: writes.flatMap(({ results }) => results), evenings }]);
  }
  return {
    ...room,
    db,
    join,
    guests,
    flush,
    restart: () => evening(undefined, { stored: { record: JSON.parse(record), journals: new Map() } }),
    play(during = () => {}) {
      host.ask({ type: 'start' });
      during();
      room.pass(6);
      host.ask({ type: 'end' });
    },
    async seenBy(profile) {
      await flush();
      const { entries, records } = await historyOf(db, profile, 9);
      return { record: records[0], evening: await eveningFor(db, [profile], host.status.evening.id), entries };
    },
  };
}

test('someone who came and went between two results has no part in the evening, and one who watched a result has', async () => {
  const { play, join, seenBy } = await party('Ana');
  play();
  join('Passer').ask({ type: 'leave' });
  join('Watcher').ask({ type: 'rest', isResting: true });
  play();
  expect(await seenBy('Passer')).toEqual({ entries: [] });
  expect((await seenBy('Watcher')).evening.results).toHaveLength(2);
});

test('someone who is removed sees the evening as it was, until he is let in again', async () => {
  const {
    play,
    join,
    seenBy,
    guests: [ana, ben],
  } = await party('Ana', 'Ben');
  play();
  const { evening: before } = await seenBy('Ben');
  ana.ask({ type: 'remove', member: ben.id });
  join('Cy');
  play();
  const after = await seenBy('Ben');
  expect([after.evening, after.entries[0].evening.standings]).toEqual([before, before.standings]);
  ana.ask({ type: 'readmit', member: ben.id });
  expect((await seenBy('Ben')).evening.results).toHaveLength(2);
});

test('a room with results and nobody in it shows a stranger nothing until one of its own is back', async () => {
  const { play, restart } = await party('Ana');
  play();
  const { join, pass } = restart();
  const strangers = [{ profile: 'x', heldProfiles: ['x'] }, { isTelevision: true }];
  for (const wait of [0, 601]) {
    pass(wait);
    for (const hello of strangers)
      expect(join('X', hello)).toMatchObject({ isOpen: false, reports: [{ type: 'wait' }] });
  }
  const television = join('', { isTelevision: true, heldProfiles: ['Ana'] });
  expect(television.status.evening.standings).toHaveLength(1);
  television.drop();
  const ana = join('Ana', { profile: 'Ana' });
  expect(join('X', strangers[0]).status.host).toBe(ana.id);
});

test('a deleted evening does not come back when its owner returns to the room, or someone is renamed', async () => {
  const {
    db,
    play,
    join,
    flush,
    seenBy,
    guests: [ana],
  } = await party('Ana', 'Ben');
  play();
  await flush();
  await deleteHistory(db, 'Ben');
  join('Ben');
  ana.ask({ type: 'rename', member: ana.id, name: 'Anna' });
  expect(await seenBy('Ben')).toEqual({ entries: [] });
  play();
  expect((await seenBy('Ben')).evening.results).toHaveLength(2);
});

test('merged rows that have both left count one seat a round, and both profiles see those seats as theirs', async () => {
  const {
    play,
    join,
    seenBy,
    guests: [ana, phone],
  } = await party('Ana', 'Phone');
  const gained = ({ id }) => ana.status.evening.standings.find(({ member }) => member === id).gained;
  play();
  let points = gained(phone);
  const laptop = join('Laptop');
  play();
  points += gained(laptop);
  phone.ask({ type: 'leave' });
  play();
  points += gained(laptop);
  laptop.ask({ type: 'leave' });
  ana.ask({ type: 'merge', member: phone.id, into: laptop.id });
  for (const profile of ['Phone', 'Laptop']) {
    const { member, standings, results } = (await seenBy(profile)).evening;
    expect(standings.find((row) => row.member === member)).toMatchObject({ name: 'Laptop', points });
    expect(results.map(({ players, seat }) => players[seat].name).sort()).toEqual(['Laptop', 'Laptop', 'Phone']);
  }
});

test.each([0.5, 4])(
  'someone who leaves %s s into a match has it in his record, and so has his rival',
  async (seconds) => {
    const {
      play,
      pass,
      seenBy,
      guests: [, ben],
    } = await party('Ana', 'Ben');
    play(() => [pass(seconds), ben.ask({ type: 'leave' })]);
    const { record, evening } = await seenBy('Ben');
    expect([record.played, record.curve.length, evening.results[0].seat]).toEqual([1, 1, 1]);
    expect((await seenBy('Ana')).record.rivals).toMatchObject([{ name: 'Ben', played: 1 }]);
  },
);

test.each([
  [1, 1],
  [4, undefined],
])("a latecomer who takes a bot's seat after %s s of 5 has %s match in his record", async (seconds, played) => {
  const { play, pass, join, seenBy } = await party('Ana');
  play(() => [pass(seconds), join('Late')]);
  const { record, evening } = await seenBy('Late');
  expect([record?.played, evening.results[0].seat]).toEqual([played, 1]);
  expect((await seenBy('Ana')).record.rivals).toHaveLength(played ?? 0);
});

test("a latecomer who takes a leaver's seat near the end does not take his result", async () => {
  const {
    play,
    pass,
    join,
    seenBy,
    guests: [ana, ben],
  } = await party('Ana', 'Ben');
  ana.plan({ ...SHORT, players: 2 });
  play(() => [pass(4), ben.ask({ type: 'leave' }), join('Late')]);
  expect([(await seenBy('Ben')).record.played, (await seenBy('Late')).record]).toEqual([1, undefined]);
});
