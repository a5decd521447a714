import { describe, expect, test } from 'vitest';
import { batchCoder } from '../../src/protocol/batches.ts';
import { textFrame } from '../../src/protocol/frames.ts';
import { loadPlayable } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };
const seatsOf = (guest) =>
  guest.status.match.seats.map(({ name, kind }) => (kind === 'bot' ? 'bot' : `${name}: ${kind}`));

/** Ana hosts, Ben has joined, and a match has begun. */
function inMatch(choices = {}, games = undefined) {
  const room = evening(games);
  const [ana, ben] = [room.join('Ana'), room.join('Ben')];
  ana.plan(choices);
  ana.ask({ type: 'start' });
  room.pass(0.5);
  return { ...room, ana, ben };
}

describe('seats', () => {
  test('bots fill the empty ones, at the level that the host picked', () => {
    const levels = [];
    const bots = { create: (brief) => levels.push(brief.level) && crownChase.bots.create(brief) };
    const { join, pass } = evening([{ ...crownChase, bots }]);
    const ana = join('Ana');
    ana.plan({ players: 3 }, { level: 'hard' });
    ana.ask({ type: 'start' });
    pass(1);
    expect(seatsOf(ana)).toEqual(['Ana: person', 'bot', 'bot']);
    expect(levels).toEqual(['hard', 'hard']);
  });

  test('a match waits for a slow page, but not for ever', () => {
    const { join, pass } = evening();
    const [ana, ben] = [join('Ana'), join('Ben')];
    ben.isLoading = true;
    ana.ask({ type: 'start' });
    pass(15);
    expect(ana.status.match.phase).toBe('gathering');
    pass(6);
    expect(ana.status.match.phase).toBe('playing');
    expect(seatsOf(ana)[1]).toBe('Ben: away');
  });

  test('a match waits for someone who was hidden during the one before', () => {
    const { ana, ben, pass } = inMatch();
    ben.ask({ type: 'away' });
    ana.ask({ type: 'end' });
    ben.isLoading = true;
    ana.ask({ type: 'start' });
    pass(3);
    expect(ana.status.match.phase).toBe('gathering');
  });

  test('a match starts for its watchers when no player turns up', () => {
    const { join, pass } = evening();
    const [ana, ben, cy] = [join('Ana'), join('Ben'), join('Cy')];
    ana.isLoading = ben.isLoading = true;
    ana.plan({ players: 2 });
    ana.ask({ type: 'start' });
    pass(21);
    expect(cy.status.match.phase).toBe('playing');
  });

  test('a seat is kept in the plan for someone whose phone has locked', () => {
    const { join } = evening();
    const guests = [...'ABCD'].map((name) => join(name));
    guests[3].drop();
    expect(join('E').status.plan.choices.players).toBe(5);
  });

  test('a bot minds the seat of someone who drops, and he gets it back with his score', () => {
    const { ana, ben, join, pass } = inMatch({ players: 2 });
    ben.drop();
    pass(12);
    expect(seatsOf(ana)).toEqual(['Ana: person', 'Ben: away']);
    const { score } = ana.seat.newest.cards[1];
    expect(score).toBeGreaterThan(0);
    const back = join('Ben', { token: ben.token });
    pass(0.5);
    expect(seatsOf(ana)).toEqual(['Ana: person', 'Ben: person']);
    expect(back.seat.seat).toBe(1);
    expect(back.seat.newest.cards[1].score).toBeGreaterThanOrEqual(score);
  });

  test('a bot minds the seat while the page is hidden', () => {
    const { ana, ben } = inMatch();
    ben.ask({ type: 'away' });
    expect(seatsOf(ana)[1]).toBe('Ben: away');
    ben.ask({ type: 'follow', match: 1 });
    expect(seatsOf(ana)[1]).toBe('Ben: person');
  });

  test("a latecomer takes a bot's seat, or watches until one is free", () => {
    const { ana, ben, join, pass } = inMatch({ players: 3 });
    const [cy, di] = [join('Cy'), join('Di')];
    pass(0.5);
    expect(seatsOf(ana)).toEqual(['Ana: person', 'Ben: person', 'Cy: person']);
    expect([cy.seat.seat, di.seat.seat]).toEqual([2, undefined]);
    expect(di.seat.newest.rivals).toHaveLength(3);
    ben.ask({ type: 'leave' });
    expect(seatsOf(ana)[1]).toBe('bot');
    di.ask({ type: 'sit' });
    expect(di.seat.seat).toBe(1);
  });

  test('at one table, the plan grows to its limit, and those left over play the next match', () => {
    const { join, pass } = evening();
    const guests = [...'ABCDEFGHIJ'].map((name) => join(name));
    guests[0].plan(SHORT, { isOneTable: true });
    expect(guests[0].status.plan.choices.players).toBe(8);
    const play = () => {
      guests[0].ask({ type: 'start' });
      pass(6);
      return guests[0].status.match.seats.map(({ name }) => name).join('');
    };
    expect([play(), play()]).toEqual(['ABCDEFGH', 'ABCDEFIJ']);
  });

  test('a second tab takes the place over with its token', () => {
    const { ana, join } = inMatch();
    expect(join('Ana').id).not.toBe(ana.id);
    expect(join('Ana', { token: ana.token }).id).toBe(ana.id);
    expect(ana.last('goodbye').text).toMatch(/somewhere else/);
  });
});

describe('the host', () => {
  test.each([
    { type: 'plan', plan: { game: 'crown-chase', level: 'easy', choices: {} } },
    ...['start', 'pause', 'resume', 'end', 'finish', 'new-evening'].map((type) => ({ type })),
    { type: 'evening', order: 'vote' },
    { type: 'lock', isLocked: true },
    { type: 'remove', member: 1 },
    { type: 'hand-over', member: 2 },
    { type: 'rename', member: 1, name: 'Mud' },
    { type: 'team', member: 2, team: 1 },
  ])('alone may $type', (request) => {
    const { ana, ben } = inMatch();
    const before = ana.status;
    ben.ask(request);
    expect(ben.last('notice').text).toBe('Only the host can do that.');
    expect(ana.status).toEqual(before);
  });

  test('is told what is wrong with a choice, and the plan stays', () => {
    const ana = evening().join('Ana');
    ana.plan({ players: 40 });
    expect(ana.last('notice').text).toMatch(/2 to 8 players, not 40/);
    expect(ana.status.plan.choices.players).toBe(4);
  });

  test('gets only the options that the lobby shows, and only so many changes a second', () => {
    const ana = evening().join('Ana');
    ana.plan({ tuning: { trailSeconds: 12 } });
    expect(ana.last('notice').text).toBe('A room does not offer 12 for trailSeconds.');
    for (let time = 0; time < 100; time++) for (const type of ['start', 'end']) ana.send(textFrame({ type }));
    ana.isLoading = true;
    for (let time = 0; time < 3; time++) ana.ask({ type: 'start' });
    expect(ana.status.match.number).toBeLessThan(23);
  });

  test("is replaced on leaving, by someone with all a host's powers", () => {
    const { ana, ben } = inMatch();
    ana.ask({ type: 'leave' });
    expect(ben.status.host).toBe(ben.id);
    ben.ask({ type: 'end' });
    ben.plan({ players: 2 });
    ben.ask({ type: 'start' });
    expect(ben.status.match).toMatchObject({ number: 2, seats: { length: 2 } });
  });

  test('stays host through a reload, but not through a long absence', () => {
    const { ana, ben, join, pass } = inMatch();
    ana.drop();
    pass(3);
    const back = join('Ana', { token: ana.token });
    expect(ben.status.host).toBe(ana.id);
    back.drop();
    pass(9);
    expect(ben.status.host).toBe(ben.id);
  });

  test('can pause, and the match goes on from the same tick', () => {
    const { ana, pass } = inMatch();
    ana.ask({ type: 'pause' });
    const { tick } = ana.seat.newest;
    pass(30);
    expect(ana.seat.newest.tick).toBe(tick);
    ana.ask({ type: 'resume' });
    expect(ana.seat.newest.tick - tick).toBeLessThan(8);
    pass(3);
    expect(seatsOf(ana).slice(0, 2)).toEqual(['Ana: person', 'Ben: person']);
  });

  test('follows the results with a rematch or another game, for the same people', () => {
    const other = { ...crownChase, game: { ...crownChase.game, id: 'other' } };
    const { ana, ben, pass } = inMatch(SHORT, [crownChase, other]);
    pass(5);
    expect(ben.status.match.outcome.standings).toHaveLength(4);
    expect(ben.status.match.outcome).toEqual(ana.status.match.outcome);
    ana.ask({ type: 'start' });
    ana.ask({ type: 'start' });
    expect(ben.status.match).toMatchObject({ number: 2, plan: { choices: SHORT } });
    ana.ask({ type: 'end' });
    ana.plan({}, { game: 'other' });
    ana.ask({ type: 'start' });
    expect(ben.status.match.plan.game).toBe('other');
    expect(seatsOf(ben).slice(0, 2)).toEqual(['Ana: person', 'Ben: person']);
  });
});

test("two can share the host's device for a game of turns, and for no other", async () => {
  const { join } = evening([crownChase, await loadPlayable('king-of-the-apocalypse')]);
  const [ana, ben] = [join('Ana'), join('Ben')];
  ana.isLoading = ben.isLoading = true;
  ana.plan({}, { sharesDevice: true });
  expect(ben.status.plan.sharesDevice).toBe(false);
  ana.plan({}, { game: 'king-of-the-apocalypse', sharesDevice: true });
  ana.ask({ type: 'start' });
  expect(ben.status.match.seats).toMatchObject([
    { name: 'Atlantis', member: ana.id },
    { name: 'El Dorado', member: ana.id },
  ]);
});

describe('trouble', () => {
  test.each([
    ['nothing', new Uint8Array()],
    ['an unknown kind of frame', Uint8Array.of(9, 1, 2)],
    ['text that is not JSON', Uint8Array.of(0, 123)],
    ['an unknown request', textFrame({ type: 'win' })],
    ['a request with a wrong field', textFrame({ type: 'follow', match: {} })],
    ['a cut-off batch of inputs', Uint8Array.of(1, 0)],
  ])('sending %s cuts off only the sender', (_, frame) => {
    const { ana, ben, pass, faults } = inMatch();
    ben.send(frame);
    pass(1);
    expect([ben.isOpen, ana.isOpen, ana.status.match.phase, faults]).toEqual([false, true, 'playing', []]);
    expect(ben.last('goodbye').text).toMatch(/could not read a message/);
  });

  test("an input for someone else's seat moves nobody", () => {
    const { ana, ben, pass } = inMatch({ ...SHORT, players: 2 });
    const { own, rivals, tick } = ana.seat.newest;
    const inputs = Array(60).fill({ ...crownChase.game.idle, moveX: 1 });
    ben.send(batchCoder(crownChase.game).write({ seat: 0, firstTick: tick + 10, sentAt: 0, inputs }));
    pass(2);
    expect([ana.seat.newest.own.x, ana.seat.newest.rivals[0].x]).toEqual([own.x, rivals[0].x]);
  });

  test.each(['step', 'view'])(
    "an error in a game's %s ends the match, tells its players, and spares the room",
    (part) => {
      let isBroken = false;
      const faulty = (...call) => (isBroken ? null.boom : crownChase.game[part](...call));
      const { ana, ben, pass, faults } = inMatch({}, [{ ...crownChase, game: { ...crownChase.game, [part]: faulty } }]);
      isBroken = true;
      pass(0.2);
      for (const guest of [ana, ben])
        expect(guest.last('notice').text).toMatch(/something went wrong inside the match/);
      expect([ben.status.match, faults.length]).toEqual([undefined, 1]);
      isBroken = false;
      ana.ask({ type: 'start' });
      pass(1);
      expect(ben.status.match.phase).toBe('playing');
    },
  );

  test("nobody is ever sent another's token, or the match's seed", () => {
    const { ana, ben } = inMatch();
    expect(JSON.stringify(ben.reports)).not.toMatch(new RegExp(`${ana.token}|seed`));
  });

  test('a full room says so, and an abandoned one empties', () => {
    const { room, join, pass } = evening();
    const guests = Array.from({ length: 65 }, () => join('Pupil'));
    expect(guests.map(({ isOpen }) => isOpen)).toEqual([...Array(64).fill(true), false]);
    expect(guests[64].last('goodbye').text).toMatch(/full/);
    for (const guest of guests) guest.drop();
    pass(590);
    expect(room.isEmpty).toBe(false);
    pass(11);
    expect(room.isEmpty).toBe(true);
  });
});
