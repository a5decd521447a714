import { describe, expect, test } from 'vitest';
import { rank } from '../../src/engine/game.ts';
import { pointsFor, Scoreboard } from '../../src/room/scoreboard.ts';
import { crownChase, evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };
const outcomeOf = (scores, more) => ({
  winners: [],
  columns: [],
  standings: rank(scores.map((score) => [score])),
  ...more,
});
const team = (score, ...seats) => ({ score, seats });

test.each([
  ['a duel', outcomeOf([1, 0]), [10, 2]],
  ['a draw', outcomeOf([0, 0]), [6, 6]],
  ['five places', outcomeOf([5, 1, 3, 4, 2]), [10, 2, 6, 8, 4]],
  ['a shared first', outcomeOf([3, 3, 1]), [8, 8, 2]],
  ['teams', outcomeOf([9, 1, 2, 3], { teams: [team(4, 0, 2), team(5, 1, 3)] }), [2, 10, 2, 10]],
  ['a win together', outcomeOf([2, 1], { winners: [0], teams: [team(1, 0, 1)] }), [10, 10]],
  ['a loss together', outcomeOf([2, 1], { teams: [team(0, 0, 1)] }), [10, 2]],
  ['a win alone', outcomeOf([1], { winners: [0] }), [10]],
  ['a loss alone', outcomeOf([1]), [2]],
])('the points for %s', (_, outcome, points) => {
  expect(points.map((_, seat) => pointsFor(seat, outcome))).toEqual(points);
});

test('wins break a tie on points, and equals share a place', () => {
  const board = new Scoreboard();
  const [a, b, c, d] = [...'ABCD'].map((name, id) => ({ id, name }));
  board.count('game', outcomeOf([0, 0]), [a, b], []);
  board.count('game', outcomeOf([0, 0]), [a, b], []);
  board.count('game', outcomeOf([1, 0], { winners: [0] }), [c, d], []);
  board.count('game', outcomeOf([0, 1], { winners: [1] }), [c, undefined], []);
  expect(board.standings().map(({ name, place, points }) => `${place} ${name} ${points}`)).toEqual([
    '1 C 12',
    '2 A 12',
    '2 B 12',
    '4 D 2',
  ]);
});

function twoGames() {
  const other = { ...crownChase, game: { ...crownChase.game, id: 'other' } };
  const room = evening([crownChase, other]);
  const [ana, ben, cy] = ['Ana', 'Ben', 'Cy'].map((name) => room.join(name));
  for (const game of ['other', 'crown-chase']) ana.plan(SHORT, { game });
  function play() {
    ana.ask({ type: 'start' });
    room.pass(6);
    const { match } = ana.status;
    ana.ask({ type: 'end' });
    return match;
  }
  return { ...room, ana, ben, cy, play };
}

describe('an evening', () => {
  test('follows its playlist to a podium, with each result counted once', () => {
    const { ana, ben, play } = twoGames();
    ana.ask({ type: 'evening', order: 'playlist', playlist: ['other', 'crown-chase'] });
    const first = play();
    expect(ben.status.evening).toMatchObject({ played: 1, isFinished: false });
    const second = play();
    expect([first.plan.game, second.plan.game, ben.status.evening.isFinished]).toEqual(['other', 'crown-chase', true]);
    const earned = ({ seats, outcome }) =>
      pointsFor(
        seats.findIndex(({ name }) => name === 'Ben'),
        outcome,
      );
    expect(ben.status.evening.standings.find(({ name }) => name === 'Ben').points).toBe(earned(first) + earned(second));
    ana.ask({ type: 'new-evening' });
    expect(ben.status.evening).toMatchObject({ played: 0, standings: [], isFinished: false });
  });

  test('stays at its place in the playlist when a match is cut short', () => {
    const { ana } = twoGames();
    ana.ask({ type: 'evening', order: 'playlist' });
    for (const type of ['start', 'end']) ana.ask({ type });
    expect(ana.status.evening).toMatchObject({ played: 0, standings: [] });
  });

  test('plays what most vote for, and on a tie what has waited longest', () => {
    const { ana, ben, cy, play } = twoGames();
    ana.ask({ type: 'evening', order: 'vote' });
    for (const [guest, game] of [
      [ana, 'crown-chase'],
      [ben, 'other'],
      [cy, 'other'],
    ])
      guest.ask({ type: 'vote', game });
    expect([play().plan.game, play().plan.game, play().plan.game]).toEqual(['other', 'crown-chase', 'other']);
    ben.ask({ type: 'vote', game: 'chess' });
    expect(ben.last('notice').text).toBe('There is no game "chess" here.');
  });

  test('keeps the score of someone who leaves, but not of someone who is removed', () => {
    const { ana, ben, cy, play } = twoGames();
    play();
    ben.ask({ type: 'leave' });
    ana.ask({ type: 'remove', member: cy.id });
    expect(ana.status.evening.standings.map(({ name }) => name).sort()).toEqual(['Ana', 'Ben']);
    expect([cy.isOpen, cy.last('goodbye').text]).toEqual([false, 'The host has removed you from the room.']);
  });
});

describe('the host', () => {
  test('renames someone, on the scoreboard too, but never to a name that is taken', () => {
    const { ana, ben, play } = twoGames();
    play();
    ana.ask({ type: 'rename', member: ben.id, name: ' cy ' });
    expect(ben.status.members[1].name).toBe('cy 2');
    expect(ben.status.evening.standings.find(({ member }) => member === ben.id).name).toBe('cy 2');
  });

  test('locks out newcomers and those who were removed, but not someone who dropped', () => {
    const { ana, ben, cy, join } = twoGames();
    ana.ask({ type: 'lock', isLocked: true });
    ana.ask({ type: 'remove', member: cy.id });
    ben.drop();
    const comers = [join('Di'), join('Cy', { token: cy.token }), join('Ben', { token: ben.token })];
    expect(comers.map(({ isOpen }) => isOpen)).toEqual([false, false, true]);
    expect(comers[0].last('goodbye').text).toBe('The host has locked this room.');
  });

  test('hands over to someone who is here, and is a guest from then on', () => {
    const { ana, ben, cy } = twoGames();
    cy.drop();
    ana.ask({ type: 'hand-over', member: cy.id });
    expect(ana.last('notice').text).toMatch(/Only someone who is here/);
    ana.ask({ type: 'hand-over', member: ben.id });
    ana.ask({ type: 'start' });
    expect([ana.status.host, ana.last('notice').text]).toEqual([ben.id, 'Only the host can do that.']);
  });
});

test("a guest's flood of votes is refused, and costs the host nothing", () => {
  const { ana, ben } = twoGames();
  for (let time = 0; time < 60; time++) ben.ask({ type: 'vote', game: 'other' });
  expect(ben.last('notice').text).toMatch(/too quick/);
  ana.ask({ type: 'start' });
  expect(ana.status.match).toBeDefined();
});
