import { expect, test } from 'vitest';
import { addFigures, awardsAmong } from '../../src/room/awards.ts';
import { evening } from './evening.ts';

const row = (member, values) => ({
  member,
  figures: Object.entries(values).map(([label, value]) => ({ game: 'g', label, value })),
});
const winnersOf = (...rows) => awardsAmong(rows).map(({ label, member }) => [label, member]);

test('figures add up by game and column', () => {
  const total = addFigures(row(1, { Kills: 2, Deaths: 1 }).figures, [
    { game: 'g', label: 'Kills', value: 3 },
    { game: 'h', label: 'Kills', value: 7 },
  ]);
  expect(total.map(({ value }) => value)).toEqual([5, 1, 7]);
});

test('a tie and a zero earn no award', () => {
  expect(winnersOf(row(1, { Kills: 3, Rescues: 0, Steals: 2 }), row(2, { Kills: 3, Steals: 1 }))).toEqual([
    ['Steals', 1],
  ]);
});

test('four awards go round before anyone gets a second', () => {
  const star = row(1, { A: 9, B: 8, C: 7, D: 6, E: 5 });
  expect(winnersOf(star, row(2, { A: 1, B: 1, C: 1, D: 1, E: 6 }))).toEqual([
    ['A', 1],
    ['E', 2],
    ['B', 1],
    ['C', 1],
  ]);
});

test("the podium's awards are the totals of the evening's results", () => {
  const { join, pass } = evening();
  const ana = join('Ana');
  ana.plan({ tuning: { matchSeconds: 5, countdownSeconds: 0 } });
  let score = 0;
  for (let match = 0; match < 2; match++) {
    ana.ask({ type: 'start' });
    // A bot minds her seat, and scores for her.
    ana.isLoading = true;
    pass(27);
    score += ana.status.match.outcome.standings.find(({ seat }) => seat === 0).figures[0];
  }
  expect(ana.status.evening.awards).toEqual([]);
  ana.ask({ type: 'finish' });
  expect(ana.status.evening.awards).toContainEqual({
    member: ana.id,
    game: 'crown-chase',
    label: 'Score',
    value: score,
  });
});
