// Nobody is shown two sides' secrets in one match, and no page is sent the secret that its dice come from.
import { expect, test } from 'vitest';
import { SEAT_HOLD_SECONDS } from '../../src/room/room-match.ts';
import { loadPlayable } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const [board, zombies] = await Promise.all(['king-of-the-apocalypse', 'zombie-attack'].map(loadPlayable));
const VEILED = { mode: 'veiled' };

/** Its bots never finish thinking. */
function roomOf(playable, more = {}) {
  const stored = { journals: new Map() };
  function persist({ record, pages }, onStored) {
    if (record) stored.record = JSON.parse(record.json);
    for (const { match, bytes } of pages) stored.journals.set(match, [...(stored.journals.get(match) ?? []), bytes]);
    onStored();
  }
  const room = evening([playable], { think: () => new Promise(() => {}), persist, ...more });
  function join(name, hello) {
    const guest = room.join(name, hello);
    guest.look = () => {
      room.pass(0.2);
      return guest.seat.newest;
    };
    guest.move = (...moves) => {
      guest.seat.play(moves);
      room.pass(0.2);
    };
    return guest;
  }
  function start(choices, ...names) {
    const guests = names.map((name) => join(name, { profile: name }));
    guests[0].plan(choices);
    guests[0].ask({ type: 'start' });
    for (const guest of guests) guest.look();
    return guests;
  }
  return { ...room, join, start, stored };
}

const unveiled = ({ view }) => [
  ...new Set(view.position.units.filter(({ type }) => type !== 'veiled').map(({ side }) => side)),
];
const seatOf = (guest) => guest.status.match.seats.findIndex(({ member }) => member === guest.id);

test.each([
  ['a private window', {}],
  ['a second profile in the same browser', { profile: 'Other', heldProfiles: ['Ana', 'Other'] }],
  ['a second player at the same screen', { beside: 'token-1' }],
  ['a television', { isTelevision: true }],
])("%s gets no look at a bot's veiled units", (_, hello) => {
  const { join, start } = roomOf(board);
  const [ana] = start(VEILED, 'Ana');
  const spy = join('Spy', hello);
  spy.ask({ type: 'sit' });
  expect([unveiled(ana.look()), unveiled(spy.look()), seatOf(spy)]).toEqual([[0], [], -1]);
  expect(spy.status.match.latecomers).toEqual(hello.isTelevision ? undefined : [spy.id]);
});

test('a veiled seat is kept for the one who dropped or left it, also after a restart', () => {
  const before = roomOf(board);
  const [ana, ben] = before.start(VEILED, 'Ana', 'Ben');
  ben.drop();
  const back = before.join('Ben', { profile: 'Ben' });
  expect(unveiled(back.look())).toEqual([1]);
  for (const guest of [back, ana]) guest.ask({ type: 'leave' });
  const { join } = roomOf(board, { stored: before.stored });
  const guests = ['Spy', 'Ben', 'Ana'].map((name) => join(name, { profile: name }));
  expect(guests.map((guest) => unveiled(guest.look()))).toEqual([[], [1], [0]]);
});

test('at a table of bots, one veiled seat can be had, however often it changes hands', () => {
  const { join, pass } = roomOf(board);
  const ana = join('Ana');
  ana.plan(VEILED);
  for (const request of [{ type: 'rest', isResting: true }, { type: 'start' }]) ana.ask(request);
  const first = join('First');
  expect(unveiled(first.look())).toEqual([0]);
  first.ask({ type: 'leave' });
  pass(SEAT_HOLD_SECONDS);
  expect(['Second', 'Third'].map((name) => unveiled(join(name).look()))).toEqual([[0], []]);
});

test("a lone player's veiled seat is held for a while after he leaves, though a latecomer waits for it", () => {
  const { join, start, pass } = roomOf(board);
  const [ana] = start(VEILED, 'Ana');
  const late = join('Late');
  ana.ask({ type: 'leave' });
  pass(SEAT_HOLD_SECONDS - 5);
  const back = join('Ana', { profile: 'Ana' });
  expect([unveiled(back.look()), unveiled(late.look())]).toEqual([[0], []]);
  back.ask({ type: 'leave' });
  pass(SEAT_HOLD_SECONDS + 1);
  expect(seatOf(late)).toBe(0);
});

test('a latecomer is seated at once in a match with no secrets, and in a warm-up', () => {
  for (const [choices, warmsUp] of [
    [{ mode: 'standard' }, false],
    [VEILED, true],
  ]) {
    const { join, start } = roomOf(board, { warmsUp });
    start(choices, 'Ana');
    expect(seatOf(join('Ben'))).toBe(1);
  }
});

test("in Zombie Attack! a latecomer is not shown the day's plan of a seat, and gets the seat at dawn", () => {
  const { join, start, stored } = roomOf(zombies);
  const [ana, ben] = start({ players: 2 }, 'Ana', 'Ben');
  ben.move({ kind: 'hurry' });
  ben.ask({ type: 'leave' });
  const cy = join('Cy');
  expect([cy.look().view.own, seatOf(cy)]).toEqual([undefined, -1]);
  ana.move({ kind: 'hurry' });
  expect(cy.seat.newest.view).toMatchObject({ day: { night: 2 }, own: { seat: 1 } });
  expect([cy.status.match.latecomers, stored.record.sittings[0].sitters]).toEqual([undefined, [ana.id, cy.id]]);
});

test('a game of turns that does not say has secrets while a seat sees more than a spectator', () => {
  for (const [view, seat] of [
    [board.game.view, -1],
    [(state) => board.game.view(state, 'spectator'), 1],
  ]) {
    const { join, start } = roomOf({ ...board, game: { ...board.game, hasSecrets: undefined, view } });
    start(VEILED, 'Ana');
    expect(seatOf(join('Ben'))).toBe(seat);
  }
});

test('leaving and coming back swaps no seat in a real-time match', () => {
  const { join } = evening([crownChase]);
  const [ana, ben, cy] = ['Ana', 'Ben', 'Cy'].map((name) => join(name));
  ana.ask({ type: 'start' });
  const seat = seatOf(cy);
  for (const guest of [ben, cy]) guest.ask({ type: 'leave' });
  expect(seatOf(join('Di'))).toBe(3);
  expect(seatOf(join('Cy', { token: cy.token }))).toBe(seat);
});

test('the secret is stored with the match, decides it after a restart, and is sent to nobody', () => {
  const secret = '5ec2e7a11d00c0ffee15bad0ddba1100';
  const before = roomOf(board, { drawSecret: () => secret });
  const [ana] = before.start(VEILED, 'Ana');
  const { view } = ana.look();
  expect(JSON.stringify(ana.reports) + Buffer.concat(ana.snapshots)).not.toMatch(/5ec2e7|secret"|seed|words/);
  expect(roomOf(board).start(VEILED, 'Ana')[0].look().view).not.toEqual(view);
  expect(roomOf(board, { stored: before.stored }).join('Ana', { profile: 'Ana' }).look().view).toEqual(view);
});
