import { describe, expect, test } from 'vitest';
import { position } from './position.ts';

describe('a flame', () => {
  test.each([
    ['my base', 'A'],
    ['a torch of my colour', 'T'],
  ])('is free beside %s', (_, mark) => {
    const p = position([`${mark}.Z`], { points: 1 });
    p.walk('Z', 'west');
    expect(p.unit('Z').flame).toBe(4);
  });

  test.each([
    ['their base', 'E'],
    ['their torch', 'U'],
    ['an unlit torch', 't'],
  ])('cannot be had from %s', (_, mark) => {
    const p = position([`${mark}.Z`]);
    p.walk('Z', 'west');
    expect(p.unit('Z').flame).toBe(0);
    expect(p.picture()).toEqual([`${mark}Z.`]);
    expect(p.outcome()).toBeUndefined();
  });

  test('cannot be had across a corner', () => {
    const p = position(['A..', '..Z']);
    p.walk('Z', 'west');
    expect(p.unit('Z').flame).toBe(0);
  });

  test("burns down on my turns, and not on my opponent's", () => {
    const p = position(['Z..z'], { flames: { Z: 3 } });
    p.attempt({ kind: 'end' });
    expect(p.unit('Z').flame).toBe(2);
    p.attempt({ kind: 'end' });
    expect(p.unit('Z').flame).toBe(2);
  });

  test('is full at the start of each turn while I wait beside my fire', () => {
    const p = position(['TZ']);
    p.nextRound(5);
    expect(p.unit('Z').flame).toBe(4);
  });
});

describe('a torch', () => {
  test.each([
    ['unlit', 't'],
    ["the enemy's", 'U'],
  ])('that is %s turns to my colour and renews the flame of a carrier who steps beside it', (_, mark) => {
    const p = position([`Z.${mark}`], { flames: { Z: 1 } });
    p.walk('Z', 'east');
    expect(p.picture()).toEqual(['.ZT']);
    expect(p.unit('Z').flame).toBe(4);
  });

  test('is turned by a step, and not by standing beside it', () => {
    const p = position(['ZU'], { flames: { Z: 4 } });
    p.nextRound();
    expect(p.picture()).toEqual(['ZU']);
  });

  test('passes fire to a friend on its far side, in the same turn', () => {
    const p = position(['Z.t.B'], { flames: { Z: 1 } });
    p.walk('Z', 'east');
    p.walk('B', 'west');
    expect(p.unit('B').flame).toBe(3);
  });

  test('keeps its colour when the carrier has gone', () => {
    const p = position(['Z.t'], { flames: { Z: 1 } });
    p.walk('Z', 'east', 'west');
    p.nextRound(10);
    expect(p.picture()).toEqual(['Z.T']);
  });
});

describe('victory', () => {
  test('goes to whoever stands beside the enemy base with a flame', () => {
    const p = position(['Z.E'], { flames: { Z: 1 } });
    p.walk('Z', 'east');
    expect(p.outcome()).toMatchObject({ winners: [0], isStalemate: false, metrics: { firstMoverWins: 1 } });
    expect(p.refusal('Z', 'move', 'west')).toMatch(/game is over/);
  });

  test('can go to El Dorado as well', () => {
    const p = position(['A.z'], { flames: { z: 1 } });
    p.attempt({ kind: 'end' });
    p.walk('z', 'west');
    expect(p.outcome()).toMatchObject({ winners: [1], metrics: { firstMoverWins: 0 } });
  });

  test('waits for the fight, so a guard can save the base', () => {
    const attack = (loser: string) => {
      const p = position(['Z.E', '.b.'], { flames: { Z: 2 } });
      p.attack('Z', 'east', loser);
      return p.outcome()?.winners;
    };
    expect(attack('Z')).toBeUndefined();
    expect(attack('b')).toEqual([0]);
  });
});
