import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fight } from '../rules/combat/fight.ts';
import { odds, oddsText, QUICK_EFFORT } from '../tools/odds.ts';
import { readScenario } from '../tools/scenario-file.ts';
import { EVERY_RULES, person, scenario, weapon, zombie } from './position.ts';

const EXAMPLES = 'examples/zombie-attack';
const table = [...readFileSync(`${EXAMPLES}/README.md`, 'utf8').matchAll(/^\| `(.+)` \| ([\d.]+) \|$/gm)];

test('the examples have the odds of their table, to nine places', () => {
  expect(table).toHaveLength(3);
  for (const [, file, chance] of table) {
    const exact = expect.closeTo(Number(chance), 11);
    const answer = odds(readScenario(readFileSync(`${EXAMPLES}/${file}`), file));
    expect(answer).toEqual({ method: 'exact', peopleWin: exact, interval: [exact, exact] });
  }
});

const upTo = (min, max) => fc.integer({ min, max });
const anyWeapon = fc.tuple(upTo(0, 6), upTo(0, 8), upTo(0, 4)).map((numbers) => weapon(...numbers));
const anyPerson = fc.record({
  evasion: upTo(5, 10),
  leftStrength: upTo(0, 4),
  rightStrength: upTo(1, 4),
  weapons: fc.array(anyWeapon, { maxLength: 2 }),
});
const anyKind = fc.record({ health: upTo(1, 20), maxAttack: upTo(7, 12) });
const few = (member) => fc.array(member, { minLength: 1, maxLength: 3 });
const anyScenario = (rules) =>
  fc
    .tuple(few(anyPerson.map(person)), few(anyKind.map(zombie)), anyKind)
    .map(([people, zombies, turned]) => scenario(people, zombies, rules, turned));

/** Luck strays by more than 4.5 standard deviations about once in 150,000 times. */
function expectNear(share, chance, fights) {
  expect(Math.abs(share - chance)).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / fights) + 3 / fights);
}

describe.each(EVERY_RULES)('when the $firstStrike strikes first and winner is $winner', (rules) => {
  test('the exact odds agree with many fights played roll by roll', () => {
    const fights = 1200;
    const check = (setting) => {
      let wins = 0;
      for (let seed = 0; seed < fights; seed++) if ([...fight(setting, seed)].at(-1).winner === 'people') wins++;
      expectNear(wins / fights, odds(setting).peopleWin, fights);
    };
    fc.assert(fc.property(anyScenario(rules), check), { numRuns: 12, endOnFailure: true });
  });

  test('and with the sampled odds', () => {
    const check = (setting) => {
      const sampled = odds(setting, { exactSteps: 0, sampledDuels: 60_000 });
      // A certain win is known without any steps.
      fc.pre(sampled.method === 'sampled');
      expectNear(sampled.peopleWin, odds(setting).peopleWin, sampled.fights);
    };
    fc.assert(fc.property(anyScenario(rules), check), { numRuns: 15, endOnFailure: true });
  });
});

test('four people against six zombies of 30 health is exact, however slowly they wear them down', () => {
  const weak = [0, 1, 2, 3].map((at) =>
    person({ evasion: 96 + at, leftStrength: 0, rightStrength: 1, weapons: [weapon(0, 1, 25 + at), weapon(1, 1, 9)] }),
  );
  const horde = [0, 1, 2, 3, 4, 5].map((at) => zombie({ health: 30, maxAttack: 100 + at }));
  expect(odds(scenario(weak, horde, {}, { health: 30, maxAttack: 100 })).method).toBe('exact');
});

test('duels of thousands of rolls are sampled with their true chances', () => {
  const patient = person({ evasion: 9999, leftStrength: 0, rightStrength: 1, weapons: [weapon(0, 1, 1500)] });
  const setting = scenario([patient], [zombie({ health: 10_000, maxAttack: 10_000 })]);
  const sampled = odds(setting, { exactSteps: 0, sampledDuels: 60_000 });
  expectNear(sampled.peopleWin, odds(setting).peopleWin, sampled.fights);
});

test('someone who cannot be bitten is certain to win, against any horde', () => {
  const safe = person({ evasion: 10, leftStrength: 0, rightStrength: 1 });
  const setting = scenario([safe], [zombie({ health: 10_000, count: 9999 })]);
  expect(odds(setting)).toEqual({ method: 'exact', peopleWin: 1, interval: [1, 1] });
});

test('being safe from the horde is not enough, if a friend who turns can bite harder', () => {
  const setting = scenario(
    [person({ evasion: 0 }), person({ evasion: 10 })],
    [zombie()],
    {},
    { health: 1, maxAttack: 20 },
  );
  expect(odds(setting).peopleWin).toBeCloseTo(0.5, 12);
});

test('with too many states it samples, gives an interval, and says so', () => {
  const answer = odds(scenario(Array(5000).fill(person({ evasion: 9 })), [zombie({ count: 5000 })]), QUICK_EFFORT);
  expect(answer).toMatchObject({ method: 'sampled', peopleWin: 1, interval: [expect.closeTo(0.91, 1), 1] });
  expect(oddsText(answer)).toMatch(/sampled from 40 fights.*95% interval/);
});
