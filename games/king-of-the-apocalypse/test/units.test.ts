import { describe, expect, test } from 'vitest';
import { position } from './position.ts';

describe.each([
  // The mode, the unit, its points, a move, a block, its bonus, its flame, and the turns that it misses.
  ['standard', 'zombie', 'Z', 2, 1, 2, 0, 4, 1],
  ['standard', 'ninja', 'N', 3, 1, 3, 0, 3, 2],
  ['standard', 'wizard', 'W', 2, 1, 1, -1, 4, 2],
  ['standard', 'dragon', 'D', 2, 2, 2, 2, 8, 2],
  ['standard', 'robot', 'B', 2, 1, 1, 0, 3, 2],
  ['tabletop', 'zombie', 'Z', 2, 1, 2, 0, 4, 0],
  ['tabletop', 'ninja', 'N', 2, 1, 2, 0, 4, 1],
  ['tabletop', 'wizard', 'W', 2, 1, 1, 0, 4, 1],
  ['tabletop', 'dragon', 'D', 2, 1, 2, 2, 4, 1],
  ['tabletop', 'robot', 'B', 2, 1, 1, 0, 4, 1],
])('in %s, a %s', (mode, _, unit, points, move, block, bonus, flame, away) => {
  test(`has ${points} points a turn, and pays ${move} for a move`, () => {
    const p = position([`${unit}......`], { mode, flames: { [unit]: 1 } });
    for (let spent = move; spent <= points; spent += move) {
      p.walk(unit, 'east');
      expect(p.state.position.points).toBe(8 - spent);
    }
    expect(p.refusal(unit, 'move', 'east')).toMatch(/more than this unit can do/);
  });

  test(`pays ${block} to push or pull`, () => {
    for (const kind of ['push', 'pull'] as const) {
      const p = position([`o${unit}${kind === 'push' ? 'o' : '.'}.`], { mode });
      p.act(unit, kind, 'east');
      expect(p.state.position.points).toBe(8 - block);
    }
  });

  test(`adds ${bonus} in a fight`, () => {
    for (let round = 0; round < 20; round++) {
      const p = position([`${unit}.z`], { mode });
      p.nextRound(round);
      p.walk(unit, 'east');
      const { rolls, loser } = p.fights()[0]!;
      const leads = rolls.map(([own, theirs]) => Math.sign(own + bonus - theirs));
      expect(leads).toEqual([...rolls.slice(1).map(() => 0), loser ? 1 : -1]);
    }
  });

  test(`keeps a flame for ${flame} turns`, () => {
    const p = position([`A${unit}.`], { mode });
    p.nextRound();
    p.walk(unit, 'east');
    p.nextRound(flame - 1);
    expect(p.unit(unit).flame).toBe(1);
    p.nextRound();
    expect(p.unit(unit).flame).toBe(0);
  });

  test(`misses ${away} turns after a defeat`, () => {
    const p = position([`${unit}.z.r`], { mode });
    p.attack(unit, 'east', unit);
    p.nextRound(away);
    expect(p.picture()).toEqual(['..z.r']);
    p.nextRound();
    expect(p.picture()).toEqual([`..z.${unit}`]);
  });
});

describe('a ninja', () => {
  test('goes two squares a point with no flame, round corners too', () => {
    const p = position(['N.....', '......']);
    p.walk('N', 'east', 'south', 'east', 'east', 'north', 'east');
    expect(p.state.position.points).toBe(5);
    expect(p.refusal('N', 'move', 'east')).toMatch(/more than this unit can do/);
  });

  test('loses the second square on taking a flame', () => {
    const p = position(['N..', '.T.'], { points: 1 });
    p.walk('N', 'east');
    expect(p.refusal('N', 'move', 'east')).toMatch(/not enough/);
  });

  test('cannot save the second square for the next turn', () => {
    const p = position(['N..']);
    p.walk('N', 'east');
    p.nextRound();
    p.walk('N', 'east');
    expect(p.state.position.points).toBe(7);
  });
});

describe('a wizard', () => {
  test('stands still and moves a block two squares away, sideways too and over a wall', () => {
    const p = position(['W#o', '...']);
    p.act('W', 'lift', 'south');
    expect(p.picture()).toEqual(['W#.', '..o']);
    expect(p.state.position.points).toBe(7);
  });

  test('cannot reach a block three squares away, or drop one on a square that is taken', () => {
    expect(position(['W..o.']).refusal('W', 'lift', 'east')).toMatch(/too far/);
    expect(position(['Wo']).refusal('W', 'lift', 'west')).toMatch(/not free/);
  });

  test.each([...'ZNDB'])('has a gift that %s has not', (unit) => {
    expect(position([`${unit}.o.`]).refusal(unit, 'lift', 'east')).toMatch(/Only a wizard/);
  });
});
