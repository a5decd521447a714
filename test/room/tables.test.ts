import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/room/dealing.ts';
import { loadPlayable } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };
const snowWars = await loadPlayable('snow-wars');
const peopleAt = ({ status }) =>
  status.tables.map(({ members }) => members.map((id) => status.members.find((each) => each.id === id).name).join(''));

function crowd(names, games = undefined, options = undefined) {
  const room = evening(games, options);
  const guests = [...names].map((name) => room.join(name));
  return { ...room, guests, host: guests[0] };
}

test('dealing seats everyone once, at the fewest tables, and evenly', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 1, max: 32 }), (people, seats) => {
      const players = Array.from({ length: people }, (_, id) => ({ id }));
      const tables = deal(players, seats);
      const sizes = tables.map(({ length }) => length);
      expect(tables.flat()).toEqual(players);
      expect(tables).toHaveLength(Math.ceil(people / seats));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
    }),
  );
});

test('dealing keeps a screen at one table where it fits, and overfills none', () => {
  const screens = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(screens, fc.integer({ min: 1, max: 8 }), (sizes, seats) => {
      const parties = sizes.map((size, screen) =>
        Array.from({ length: size }, (_, at) => ({ id: screen * 4 + at, beside: at ? screen * 4 : undefined })),
      );
      const tables = deal(parties.flat(), seats);
      expect(new Set(tables.flat()).size).toBe(parties.flat().length);
      expect(tables.every(({ length }) => length <= seats)).toBe(true);
      for (const party of parties.filter(({ length }) => length <= seats))
        expect(tables.some((table) => party.every((player) => table.includes(player)))).toBe(true);
    }),
  );
});

test('thirteen people play at two tables, each sees his own, and a pause stops both', () => {
  const { host, guests, pass } = crowd('ABCDEFGHIJKLM');
  host.ask({ type: 'start' });
  pass(0.5);
  expect(peopleAt(host)).toEqual(['ABCDEFG', 'HIJKLM']);
  expect(guests.map(({ seat }) => seat.seat)).toEqual([0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5]);
  expect(guests[12].status.match.seats.at(-1).kind).toBe('bot');
  host.ask({ type: 'pause' });
  expect(host.status.tables.map(({ phase }) => phase)).toEqual(['paused', 'paused']);
});

test('anyone can watch any table, and a bot minds his seat meanwhile', () => {
  const { host, guests, pass } = crowd('ABCD');
  host.plan({ players: 2 });
  host.ask({ type: 'start' });
  host.ask({ type: 'watch', match: 2 });
  pass(0.3);
  expect([host.status.match.number, host.seat.seat, host.seat.newest.own]).toEqual([2, undefined, undefined]);
  expect(guests[1].status.match.seats[0]).toMatchObject({ name: 'A', kind: 'away' });
  host.ask({ type: 'watch', match: 1 });
  pass(0.3);
  expect(host.seat.seat).toBe(0);
});

test('different games are played at once when each picks his own', () => {
  const { host, guests } = crowd('ABC', [crownChase, snowWars]);
  host.ask({ type: 'evening', order: 'each' });
  for (const [index, game] of ['snow-wars', 'crown-chase', 'snow-wars'].entries())
    guests[index].ask({ type: 'vote', game });
  host.ask({ type: 'start' });
  expect(peopleAt(host)).toEqual(['AC', 'B']);
  expect(guests.map(({ status }) => status.match.plan.game)).toEqual(['snow-wars', 'crown-chase', 'snow-wars']);
});

test('an error at one table leaves the other playing', () => {
  let broken;
  const step = (state, ...rest) => {
    broken ??= state;
    if (state === broken && state.tick > 30) throw new Error('Broken');
    crownChase.game.step(state, ...rest);
  };
  const { host, guests, pass, faults } = crowd('ABCD', [{ ...crownChase, game: { ...crownChase.game, step } }]);
  host.plan({ players: 2 });
  host.ask({ type: 'start' });
  pass(2);
  expect([peopleAt(host), faults.length, guests[2].last('notice')]).toEqual([['CD'], 1, undefined]);
  expect(guests[2].status.match.phase).toBe('playing');
});

test('the host sets teams, and the table grows to hold the larger', () => {
  const { host, guests } = crowd('ABCDEFG', [snowWars]);
  for (const { id } of guests.slice(0, 5)) host.ask({ type: 'team', member: id, team: 1 });
  expect([host.status.teams.length, host.status.plan.choices.players]).toEqual([2, 10]);
  host.ask({ type: 'start' });
  const sides = snowWars.game.sides({ mode: 'team-deathmatch', players: 10 });
  const people = sides.map(({ seats }) => seats.map((seat) => host.status.match.seats[seat]).filter((s) => s.member));
  expect(people.map((side) => side.map(({ name }) => name).join(''))).toEqual(['FG', 'ABCDE']);
});

test('those at one screen sit together, number at most four, and leave with its first player', () => {
  const { host, guests, join } = crowd('AB');
  const [c, , , f] = [...'CDEF'].map((name) => join(name, { beside: guests[1].token }));
  expect(f.last('goodbye').text).toMatch(/At most 4/);
  host.plan({ players: 4 });
  host.ask({ type: 'start' });
  expect(peopleAt(host)).toEqual(['BCDE', 'A']);
  guests[1].ask({ type: 'leave' });
  expect([c.isOpen, host.status.members.length]).toEqual([false, 1]);
});

test('a television is in no list, is never host or seated, and is sent only what a spectator sees', () => {
  const { join, pass } = evening();
  const television = join('', { isTelevision: true });
  const ana = join('Ana');
  ana.ask({ type: 'evening', warmsUp: false });
  ana.ask({ type: 'start' });
  television.ask({ type: 'sit' });
  pass(0.5);
  expect(television.status).toMatchObject({ host: ana.id, members: [{ name: 'Ana' }] });
  expect([television.seat.seat, television.seat.newest.own]).toEqual([undefined, undefined]);
  ana.ask({ type: 'leave' });
  expect(television.status.host).toBeUndefined();
});

test('someone who only watches is dealt no seat', () => {
  const { host, guests } = crowd('ABC');
  guests[1].ask({ type: 'rest', isResting: true });
  host.ask({ type: 'start' });
  expect(peopleAt(host)).toEqual(['AC']);
});

test('a warm-up runs until all are ready, counts for nothing, and is not repeated', () => {
  const { host, guests, pass } = crowd('AB', undefined, { warmsUp: true });
  host.plan({ tuning: { countdownSeconds: 0 } });
  host.ask({ type: 'start' });
  host.ask({ type: 'ready', match: 1 });
  pass(3);
  expect(host.status.match).toMatchObject({ isWarmUp: true, phase: 'playing', awaited: [1] });
  expect(host.seat.newest.tick).toBeGreaterThan(150);
  guests[1].ask({ type: 'ready', match: 1 });
  expect(host.status.match).toMatchObject({ number: 2, isWarmUp: false });
  expect(host.status.evening.standings).toEqual([]);
  host.ask({ type: 'end' });
  host.plan(SHORT);
  for (let click = 0; click < 2; click++) host.ask({ type: 'start' });
  expect(host.status.match).toMatchObject({ number: 3, isWarmUp: true });
  host.ask({ type: 'begin' });
  pass(6);
  host.ask({ type: 'start' });
  expect(host.status.match).toMatchObject({ number: 5, isWarmUp: false });
});

test('nobody can hold a warm-up for more than a minute', () => {
  const { host, pass } = crowd('AB', undefined, { warmsUp: true });
  host.plan({ players: 2 });
  host.ask({ type: 'start' });
  pass(59);
  expect(host.status.match.isWarmUp).toBe(true);
  pass(1.5);
  expect(host.status.match.isWarmUp).toBe(false);
});

test("a pause stops a warm-up's clock, and holds a table that is still loading", () => {
  const warm = crowd('AB', undefined, { warmsUp: true });
  warm.host.ask({ type: 'start' });
  warm.host.ask({ type: 'pause' });
  warm.pass(70);
  warm.host.ask({ type: 'resume' });
  expect(warm.host.status.match).toMatchObject({ isWarmUp: true, phase: 'playing', secondsToStart: 60 });

  const { host, guests, pass } = crowd('ABCD');
  guests[3].isLoading = true;
  host.plan({ players: 2 });
  host.ask({ type: 'start' });
  host.ask({ type: 'pause' });
  guests[3].isLoading = false;
  pass(1);
  expect(host.status.tables.map(({ phase }) => phase)).toEqual(['paused', 'paused']);
  host.ask({ type: 'resume' });
  expect(host.status.tables.map(({ phase }) => phase)).toEqual(['playing', 'playing']);
});

test('a bot plays on for those who have wandered off from a game of turns, while another table waits', async () => {
  const asked = [];
  const think = (_question, isWanted) => new Promise(() => asked.push(isWanted));
  const { host, guests, pass } = crowd('ABCD', [await loadPlayable('king-of-the-apocalypse')], { think });
  for (const guest of guests) guest.isLoading = true;
  host.ask({ type: 'start' });
  for (const guest of guests) guest.ask({ type: 'follow', match: guest.status.match.number });
  for (const guest of guests.slice(2)) guest.ask({ type: 'away' });
  pass(31);
  expect(asked.map((isWanted) => isWanted())).toEqual([true]);
  host.ask({ type: 'end' });
  expect(asked[0]()).toBe(false);
});
