import { describe, expect, test } from 'vitest';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { pinned, position } from './position.ts';

const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const distinct = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

describe('a turn', () => {
  const config = pinned();

  test('each side starts with one of each unit, on its own starting squares', () => {
    const marks = config.map.rows.join('');
    const { units } = game.setup(config, 1).position;
    for (const [side, mark] of [...'ae'].entries()) {
      const own = units.filter((unit) => unit.side === side);
      expect(own.map(({ type }) => type).sort()).toEqual(['dragon', 'ninja', 'robot', 'wizard', 'zombie']);
      expect(own.map(({ cell }) => marks[cell]).join('')).toBe(mark.repeat(5));
    }
  });

  test('who goes first is drawn', () => {
    const atlantis = seeds.filter((seed) => game.setup(config, seed).position.side === 0).length;
    expect(Math.abs(atlantis - 100)).toBeLessThan(25);
  });

  test('the opening turn rolls one d4, and later turns roll two', () => {
    const states = seeds.map((seed) => game.setup(config, seed));
    const points = () => distinct(states.map(({ position }) => position.points));
    expect(points()).toEqual([1, 2, 3, 4]);
    for (const state of states) game.play(state, state.position.side, { kind: 'end' }, config);
    expect(points()).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  test('points are spread over my units in any order, until they run out', () => {
    const p = position(['Z...', 'B...'], { points: 3 });
    p.walk('Z', 'east');
    p.walk('B', 'east');
    p.walk('Z', 'east');
    expect(p.refusal('B', 'move', 'east')).toMatch(/not enough action points/);
  });

  test('a unit stops at its own limit, and is fresh on my next turn', () => {
    const p = position(['Z....']);
    p.walk('Z', 'east', 'east');
    expect(p.refusal('Z', 'move', 'east')).toMatch(/more than this unit can do/);
    p.nextRound();
    p.walk('Z', 'east', 'east');
  });

  test('unspent points are lost', () => {
    const p = position(['Z..z'], { points: 50 });
    p.attempt({ kind: 'end' });
    p.attempt({ kind: 'end' });
    expect(p.state.position.side).toBe(0);
    expect(p.state.position.points).toBeLessThanOrEqual(8);
  });

  test('I cannot move an enemy, or play out of turn', () => {
    const p = position(['Z...z']);
    expect(p.refusal('z', 'move', 'west')).toMatch(/not one of your units/);
    expect(game.play(p.state, 1, { kind: 'end' }, p.config)).toMatch(/not your turn/);
    expect(game.offers(p.view(1), p.config)).toEqual([]);
  });

  test('a timer, if the host sets one, ends the turn', () => {
    const { state, config } = position(['Z.'], { tuning: { turnSeconds: 30 } });
    expect(game.timer(state, config)).toMatchObject({ seconds: 30, move: { kind: 'end' } });
    expect(game.timer(state, pinned())).toBeUndefined();
  });

  test('after 60 turns each it is a stalemate, and nothing more can be played', () => {
    const p = position(['Z..z']);
    p.nextRound(59);
    p.attempt({ kind: 'end' });
    expect(p.outcome()).toBeUndefined();
    p.attempt({ kind: 'end' });
    expect(p.outcome()).toMatchObject({ isStalemate: true, winners: [] });
    expect(p.attempt({ kind: 'end' })).toMatch(/game is over/);
  });
});

describe('undo', () => {
  test('takes back my actions one by one, with their points, blocks, torches and flames', () => {
    const p = position(['Bo..', '.t..'], { flames: { B: 1 } });
    const start = structuredClone(p.state.position);
    p.act('B', 'push', 'east');
    const pushed = structuredClone(p.state.position);
    p.walk('B', 'west');
    for (const earlier of [pushed, start]) {
      p.attempt({ kind: 'undo' });
      expect(p.state.position).toEqual(earlier);
    }
    expect(p.attempt({ kind: 'undo' })).toMatch(/nothing to undo/);
  });

  test('cannot go back past a fight', () => {
    const p = position(['Z..z', 'B...']);
    p.walk('Z', 'east');
    p.attack('Z', 'east', 'z');
    p.walk('B', 'east');
    expect(p.attempt({ kind: 'undo' })).toBeUndefined();
    expect(p.attempt({ kind: 'undo' })).toMatch(/nothing to undo/);
  });

  test('cannot go back past the roll of a turn', () => {
    const p = position(['Z...z']);
    p.walk('Z', 'east');
    p.attempt({ kind: 'end' });
    expect(p.attempt({ kind: 'undo' })).toMatch(/nothing to undo/);
  });

  test('cannot hide again a unit that has shown itself', () => {
    const p = position(['W.o.'], { mode: 'veiled' });
    p.act('W', 'lift', 'east');
    expect(p.view(0).canUndo).toBe(false);
    expect(p.attempt({ kind: 'undo' })).toMatch(/nothing to undo/);
  });

  test('what was undone is not counted for the lab', () => {
    const p = position(['Bo..', '.t..'], { flames: { B: 1 }, tuning: { turnsEach: 1 } });
    p.act('B', 'push', 'east');
    p.attempt({ kind: 'undo' });
    p.act('B', 'push', 'east');
    p.nextRound();
    expect(p.outcome()!.metrics).toMatchObject({ blocksMoved: 1, torchesTurned: 1, combats: 0 });
  });
});
