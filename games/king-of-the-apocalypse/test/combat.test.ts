import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { chanceToWin } from '../rules/combat.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { tuningTable } from '../rules/tuning.ts';
import { position } from './position.ts';

describe('a fight', () => {
  test('happens when an action leaves two enemies side by side, and the loser leaves with no flame', () => {
    const p = position(['Z.b'], { flames: { Z: 2, b: 2 } });
    p.attack('Z', 'east', 'b');
    expect(p.picture()).toEqual(['.Z.']);
    expect([p.unit('Z').flame, p.unit('b').flame]).toEqual([2, 0]);
  });

  test('can be lost by the attacker, who can then do no more', () => {
    const p = position(['Z.b']);
    p.attack('Z', 'east', 'Z');
    expect(p.picture()).toEqual(['..b']);
    expect(p.refusal('Z', 'move', 'west')).toMatch(/away/);
  });

  test('follows a pull as well', () => {
    const p = position(['oZ.b']);
    p.act('Z', 'pull', 'east');
    expect(p.fights()).toHaveLength(1);
  });

  test.each([
    ['sides', 0],
    ['diagonals', 1],
  ] as const)('across a corner, with "%s", happens %i times', (fights, count) => {
    const p = position(['Z..', '..b'], { tuning: { fights } });
    p.walk('Z', 'east');
    expect(p.fights()).toHaveLength(count);
  });

  test.each([
    ['zb', ['...', '.N.', '...']],
    ['zN', ['...', '...', '.b.']],
    ['N', ['.z.', '...', '.b.']],
  ])('with several neighbours goes one by one, until I lose or none is left (%s lose)', (losers, after) => {
    const p = position(['.z.', 'N..', '.b.']);
    p.attack('N', 'east', losers);
    expect(p.picture()).toEqual(after);
  });

  test('is a d6 plus a bonus each, rolled again on a tie, at the odds that the board shows', () => {
    const { state, config } = position(['D.w']);
    const fights = Array.from({ length: 1000 }, (_, seed) => {
      const trial = { ...structuredClone(state), random: createRandom(seed) };
      game.play(trial, 0, { kind: 'move', unit: 0, direction: 1 }, config);
      return trial.log.find((event) => event.kind === 'fight')!;
    });
    for (const { rolls, loser } of fights) {
      const leads = rolls.map(([dragon, wizard]) => Math.sign(dragon + 2 - (wizard - 1)));
      expect(leads).toEqual([...rolls.slice(1).map(() => 0), loser ? 1 : -1]);
    }
    expect(new Set(fights.flatMap(({ rolls }) => rolls.flat()))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(fights.some(({ rolls }) => rolls.length > 1)).toBe(true);
    expect(chanceToWin(2, -1)).toBe(30 / 33);
    expect(fights.filter(({ loser }) => loser === 1).length / fights.length).toBeCloseTo(30 / 33, 1);
  });

  test('is never certain, whatever bonuses a rule file sets', () => {
    const { min, max } = tuningTable.dragon.combatBonus;
    for (let one = min; one <= max; one++) {
      for (let other = min; other <= max; other++) {
        expect(chanceToWin(one, other)).toBeGreaterThan(0);
        expect(chanceToWin(one, other) + chanceToWin(other, one)).toBeCloseTo(1, 12);
      }
    }
  });
});

describe('a defeated unit', () => {
  test('misses two turns, and returns on a respawn point, ready to act', () => {
    const p = position(['B.z..r.']);
    p.attack('B', 'east', 'B');
    p.nextRound(2);
    expect(p.picture()).toEqual(['..z..r.']);
    p.nextRound();
    expect(p.picture()).toEqual(['..z..B.']);
    p.walk('B', 'east', 'west');
  });

  test('misses two turns as a defender too', () => {
    const p = position(['Z.b..r.']);
    p.attack('Z', 'east', 'b');
    p.nextRound(2);
    expect(p.picture()).toEqual(['.Z...r.']);
    p.attempt({ kind: 'end' });
    expect(p.picture()).toEqual(['.Z...b.']);
  });

  test('takes the respawn point nearest its own base', () => {
    const p = position(['B.z#r.r.A']);
    p.attack('B', 'east', 'B');
    p.nextRound(3);
    expect(p.picture()).toEqual(['..z#r.B.A']);
  });

  test('takes the nearest free square if someone is on the point', () => {
    const p = position(['B.z..or.Z']);
    p.walk('Z', 'west', 'west');
    p.attack('B', 'east', 'B');
    p.nextRound(3);
    expect(p.picture()).toEqual(['..z..oZB.']);
  });

  test('starts no fight by returning beside an enemy', () => {
    const p = position(['B.zr']);
    p.attack('B', 'east', 'B');
    p.nextRound(3);
    expect(p.picture()).toEqual(['..zB']);
  });
});
