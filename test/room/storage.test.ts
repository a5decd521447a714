import { describe, expect, test } from 'vitest';
import { TurnClient } from '../../src/client/turn-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { designFrames } from '../../src/protocol/designs.ts';
import { loadPlayable } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };

/** Storage in memory. While `isSlow`, nothing is confirmed until `confirm`. */
function shelf() {
  const state = { journals: new Map(), results: [], isSlow: false };
  const waiting = [];
  state.persist = ({ record, design, pages, results }, onStored) => {
    if (record) state.json = record.json;
    state.design = design ?? state.design;
    for (const { match, bytes } of pages) state.journals.set(match, [...(state.journals.get(match) ?? []), bytes]);
    state.results.push(...results);
    if (state.isSlow) waiting.push(onStored);
    else onStored();
  };
  state.confirm = () => waiting.splice(0).map((onStored) => onStored());
  state.restart = (games) => {
    const stored = { record: JSON.parse(state.json), design: state.design, journals: new Map(state.journals) };
    return evening(games, { persist: state.persist, stored });
  };
  return state;
}

function begun(choices, games = undefined) {
  const storage = shelf();
  const room = evening(games, { persist: storage.persist });
  const [ana, ben] = [room.join('Ana'), room.join('Ben')];
  ana.plan(choices);
  ana.ask({ type: 'start' });
  return { ...room, storage, ana, ben };
}

test('a result is told to nobody until it is stored', () => {
  const { storage, ana, pass } = begun(SHORT);
  pass(4);
  storage.isSlow = true;
  pass(3);
  expect([storage.results.length, ana.status.match.outcome, ana.status.evening.standings]).toEqual([1, undefined, []]);
  storage.confirm();
  pass(0.3);
  expect(ana.status.match.replay).toBe(storage.results[0].id);
});

test('a move is not acknowledged until it is stored', async () => {
  const board = await loadPlayable('king-of-the-apocalypse');
  const storage = shelf();
  const { join, pass } = evening([board], { persist: storage.persist });
  const guests = [join('Ana'), join('Ben')];
  for (const guest of guests) Object.assign(guest, { isLoading: true, seat: new TurnClient(guest.send) });
  guests[0].ask({ type: 'start' });
  for (const guest of guests) guest.ask({ type: 'follow', match: 1 });
  const { seat: mover } = guests[guests[0].status.match.awaited[0]];
  storage.isSlow = true;
  mover.play(board.game.offers(mover.newest.view, configure(board.game)).slice(0, 1));
  pass(1);
  expect([mover.isSending, mover.newest.after]).toEqual([true, 0]);
  storage.confirm();
  pass(0.1);
  expect([mover.isSending, mover.newest.after]).toEqual([false, 1]);
});

describe('after a restart', () => {
  test('a match waits for its people, counts down, and goes on from at most a second back', () => {
    const before = begun({});
    before.pass(10);
    const { tick, cards } = before.ana.seat.newest;
    const { join, pass } = before.storage.restart();
    pass(100);
    const ana = join('Ana', { token: before.ana.token });
    pass(2);
    expect(ana.status.match).toMatchObject({
      phase: 'paused',
      secondsToStart: expect.closeTo(13.5, -0.5),
      awaited: [1],
    });
    expect(tick - ana.seat.newest.tick).toBeLessThanOrEqual(61);
    expect(ana.seat.newest.cards).toHaveLength(cards.length);
    join('Ben', { token: before.ben.token });
    pass(2.5);
    expect(ana.status.match).toMatchObject({ phase: 'paused', secondsToStart: 1 });
    pass(1.5);
    expect(ana.status.match.phase).toBe('playing');
    expect(ana.seat.newest.tick - tick).toBeLessThan(90);
  });

  test('it does not wait for ever, and stays paused if the host had paused it', () => {
    for (const [request, phase] of [
      ['resume', 'playing'],
      ['pause', 'paused'],
    ]) {
      const before = begun({});
      before.pass(2);
      before.ana.ask({ type: request });
      const { join, pass } = before.storage.restart();
      const ana = join('Ana', { token: before.ana.token });
      pass(16);
      expect(ana.status.match.phase).toBe(phase);
    }
  });

  test('a paused warm-up stays paused, and so does the match that the host starts from it', () => {
    const storage = shelf();
    const before = evening(undefined, { persist: storage.persist, warmsUp: true }).join('Ana');
    for (const type of ['start', 'pause']) before.ask({ type });
    const { join, pass } = storage.restart();
    const ana = join('Ana', { token: before.token });
    pass(70);
    expect(ana.status.match).toMatchObject({ isWarmUp: true, phase: 'paused' });
    ana.ask({ type: 'begin' });
    pass(1);
    expect(ana.status.match).toMatchObject({ isWarmUp: false, phase: 'paused' });
  });

  test('a finished match is shown again, and is not counted again', () => {
    const before = begun(SHORT);
    before.pass(6);
    const { join, pass } = before.storage.restart();
    const ana = join('Ana', { token: before.ana.token });
    pass(1);
    expect(ana.status.evening).toEqual(before.ana.status.evening);
    expect(ana.status.match.outcome).toEqual(before.ana.status.match.outcome);
    expect(before.storage.results).toHaveLength(1);
  });

  test('a match under other rules is dropped with a word, and the room stays', () => {
    const before = begun({});
    before.pass(2);
    const { join } = before.storage.restart([{ ...crownChase, game: { ...crownChase.game, rulesVersion: 999 } }]);
    const ben = join('Ben', { token: before.ben.token });
    expect([ben.id, ben.status.match]).toEqual([before.ben.id, undefined]);
    expect(ben.last('notice').text).toMatch(/rules were upgraded/);
  });
});

test('a match whose journal passes 16 MB ends with a word, and its room stays', () => {
  const { storage, pass, ana } = begun({});
  pass(3);
  const [pages] = storage.journals.values();
  // What follows the last tick of a page is not read.
  pages[0] = Buffer.concat([pages[0]], 16_000_000);
  const { join, pass: passLater } = storage.restart();
  const back = join('Ana', { token: ana.last('welcome').token });
  passLater(1);
  expect([back.last('notice').text, back.status.tables]).toEqual([expect.stringMatching(/too long to be kept/), []]);
});

test('a match that cannot be brought back is dropped with a word, and its room stays', () => {
  const before = begun({});
  before.pass(2);
  const setup = () => {
    throw new Error('Broken');
  };
  const { join, faults } = before.storage.restart([{ ...crownChase, game: { ...crownChase.game, setup } }]);
  const ben = join('Ben', { token: before.ben.token });
  expect([ben.id, ben.last('notice').text, faults.length]).toEqual([before.ben.id, expect.stringMatching(/^Sorry/), 1]);
});

describe("the host's own design", () => {
  const map = { ...crownChase.game.maps.backstage, name: 'Mine' };
  const design = { game: 'crown-chase', name: 'Mine', map, tuning: { matchSeconds: 20, countdownSeconds: 0 } };
  async function load(room, guest, sent) {
    const { length } = guest.reports;
    for (const frame of designFrames(sent)) guest.send(frame);
    await expect.poll(() => guest.reports.length, { timeout: 30_000 }).toBeGreaterThan(length);
    room.pass(0.1);
  }

  test('reaches guests and latecomers, is played, and outlasts a restart', async () => {
    const storage = shelf();
    const room = evening(undefined, { persist: storage.persist });
    const [ana, ben] = [room.join('Ana'), room.join('Ben')];
    // It takes several frames, which cut through its characters.
    await load(room, ana, { ...design, name: `Mine${' '.repeat(300)}`, padding: '🦄'.repeat(3000) });
    ana.ask({ type: 'start' });
    room.pass(3);
    const later = storage.restart();
    const cy = later.join('Cy');
    expect([ben.last('design').design, cy.last('design').design]).toEqual([design, design]);
    later.pass(34);
    expect(storage.results[0].log).toMatchObject({ mapName: 'Mine', config: { tuning: { matchSeconds: 20 } } });
  });

  test.each([
    ['a guest', 1, design, /Only the host/],
    ['an unknown game', 0, { ...design, game: 'chess' }, /no game "chess"/],
    ['an unknown mode', 0, { ...design, mode: 'odd' }, /no mode "odd"/],
    ['a malformed map', 0, { ...design, map: { name: 5 } }, /^map\./],
    ['a map that is not an object', 0, { ...design, map: null }, /^map/],
    ['a setting out of range', 0, { ...design, tuning: { matchSeconds: -1 } }, /^matchSeconds/],
  ])('is refused for %s', async (_, sender, sent, reason) => {
    const room = evening();
    const guests = [room.join('Ana'), room.join('Ben')];
    await load(room, guests[sender], sent);
    expect(guests[sender].last('notice').text).toMatch(reason);
    expect(guests[1].status.plan.isCustom).toBe(false);
  });

  test('is refused past its size, by the page and by the room', () => {
    expect(() => designFrames({ ...design, map: 'x'.repeat(300_000) })).toThrow('at most 256 kB');
    const ana = evening().join('Ana');
    for (let part = 0; part < 70; part++) ana.send(Uint8Array.of(3, 0, ...new Uint8Array(4000)));
    expect(ana.last('goodbye').text).toMatch(/at most 256 kB/);
  });

  test('is not set up at table after table if that stalls the server', async () => {
    let room;
    const setup = (...call) => room.stall(1500) && crownChase.game.setup(...call);
    room = evening([{ ...crownChase, game: { ...crownChase.game, setup } }]);
    const [ana] = [...'ABCDEFGH'].map((name) => room.join(name));
    await load(room, ana, design);
    ana.plan({ players: 2 });
    ana.ask({ type: 'start' });
    expect([ana.last('notice').text, ana.status.tables]).toEqual([expect.stringMatching(/slow to set up/), []]);
    room.pass(30);
    ana.plan({ players: 8 });
    ana.ask({ type: 'start' });
    expect(ana.status.tables).toHaveLength(1);
  });

  test("ends its match if that takes too much of the server's time", async () => {
    let room;
    const step = (...call) => room.stall(10) && crownChase.game.step(...call);
    room = evening([{ ...crownChase, game: { ...crownChase.game, step } }]);
    const ana = room.join('Ana');
    await load(room, ana, design);
    ana.ask({ type: 'start' });
    room.pass(15);
    expect([ana.last('notice').text, ana.status.match]).toEqual([
      expect.stringMatching(/more than the server/),
      undefined,
    ]);
  });
});
