import { describe, expect, test } from 'vitest';
import { fight } from '../rules/combat/fight.ts';
import { story } from '../tools/story.ts';
import { fought, only, person, scenario, weapon, zombie } from './position.ts';

const kinds = (events) => events.map(({ kind }) => kind).join(' ');
const pairs = (events) => only(events, 'duel').map(({ person, zombie }) => [person, zombie]);
const damages = (events) => only(events, 'blow').map(({ damage }) => damage);

describe('a duel', () => {
  test("a zombie's health is rolled from 1 to the health given", () => {
    const risen = only([...fight(scenario([person()], [zombie({ health: 3, count: 60 })]), 1)], 'risen');
    expect(new Set(risen.map(({ health }) => health))).toEqual(new Set([1, 2, 3]));
  });

  test('both are described, and then the zombie rolls and the person hits until one falls', () => {
    const events = fought(scenario([person()], [zombie()]), [6]);
    expect(kinds(events)).toBe('risen duel roll blow roll blow felled count end');
    expect(only(events, 'blow').map(({ health }) => health)).toEqual([1, 0]);
  });

  test('a roll equal to the evasion is dodged, and one above it bites', () => {
    const rolls = only(fought(scenario([person()], [zombie()]), [10, 5, 6]), 'roll');
    expect(rolls).toMatchObject([
      { roll: 5, isBite: false },
      { roll: 6, isBite: true },
    ]);
  });

  test("a blow is both hands' strength and each bonus, until that weapon has no uses left", () => {
    const armed = person({ leftStrength: 1, rightStrength: 1, weapons: [weapon(1, 1, 2), weapon(1, 2, 1)] });
    const events = fought(scenario([armed], [zombie()]), [10]);
    expect(damages(events)).toEqual([5, 3, 2]);
    expect(only(events, 'worn-out').map(({ weapon }) => weapon)).toEqual([1, 0]);
  });

  test('a two-handed weapon counts once, and loses one use a blow', () => {
    const armed = person({ leftStrength: 1, rightStrength: 1, weapons: [weapon(2, 2, 2)] });
    expect(damages(fought(scenario([armed], [zombie()]), [10]))).toEqual([4, 4, 2]);
  });

  test('a weapon that is left behind or has no uses adds nothing', () => {
    const events = fought(scenario([person({ weapons: [weapon(9, 4, 5), weapon(1, 4, 0)] })], [zombie()]), [10]);
    expect([damages(events), only(events, 'worn-out')]).toEqual([[5, 5], []]);
  });

  test('wear lasts into the next duel', () => {
    const events = fought(scenario([person({ weapons: [weapon(1, 5, 1)] })], [zombie({ count: 2 })]), [10, 10]);
    expect(damages(events)).toEqual([10, 5, 5]);
  });

  test('with the first strike, a person who needs one blow is never attacked', () => {
    const first = scenario([person()], [zombie()], { firstStrike: 'person' });
    expect(kinds(fought(first, [5]))).toBe('risen duel blow felled count end');
    expect(kinds(fought(first, [6]))).toBe('risen duel blow roll blow felled count end');
  });
});

describe('after a duel', () => {
  const two = [person(), person({ name: 'Bo' })];

  test('a person who wins goes to the back, unless winners stay', () => {
    const by = (winner) => pairs(fought(scenario(two, [zombie({ count: 3 })], { winner }), []));
    expect(by('back')).toEqual([
      [0, 0],
      [1, 1],
      [0, 2],
    ]);
    expect(by('stays')).toEqual([
      [0, 0],
      [0, 1],
      [0, 2],
    ]);
  });

  test('a zombie that wins goes to the back with its wounds, and the bitten person behind it', () => {
    const events = fought(scenario(two, [zombie({ count: 2 })]), [8, 1, 1, 10, 4]);
    expect(only(events, 'duel').slice(1)).toMatchObject([
      { zombie: 1 },
      { zombie: 0, health: 3 },
      { zombie: 2, health: 4 },
    ]);
  });

  test('a zombie that stays meets the next person, and the bitten one is still at the very back', () => {
    const events = fought(scenario(two, [zombie({ count: 2 })], { winner: 'stays' }), [1, 1, 10]);
    expect(pairs(events)).toEqual([
      [0, 0],
      [1, 0],
      [1, 1],
      [1, 2],
    ]);
  });

  test('combat ends when the last person turns', () => {
    const events = fought(scenario([person()], [zombie()], {}, { health: 20, maxAttack: 7 }), [3, 10, 10]);
    expect(only(events, 'turned')).toEqual([{ kind: 'turned', person: 0, zombie: 1, health: 20, maxAttack: 7 }]);
    expect(events.at(-1)).toMatchObject({
      winner: 'zombies',
      people: [],
      zombies: [{ zombie: 0, health: 3 }, { zombie: 1 }],
    });
  });
});

describe('the story', () => {
  const told = (setting, seed = 1) => [...story(setting, seed)].join('\n');

  test('is the same for the same seed', () => {
    const setting = scenario([person(), person()], [zombie({ count: 3 })]);
    const duels = (seed) => told(setting, seed).replace(/.*/, '');
    expect(duels(7)).toBe(duels(7));
    expect(duels(7)).not.toBe(duels(8));
  });

  test('says who holds what, why a weapon is left, what wears out, who turns and who is left', () => {
    const ada = person({ evasion: 0, weapons: [weapon(1, 2, 1, 'bat')] });
    const bo = person({ name: 'Bo', evasion: 10, weapons: [weapon(3, 2, 1, 'axe'), weapon(4, 1, 1, 'saw')] });
    const text = told(scenario([ada, bo], [zombie({ formerName: 'Mr Pike' })]));
    for (const part of [
      'Ada takes the bat in the left hand',
      'Bo leaves the saw behind: it needs strength 4, and the only empty hand, the left, has 2.',
      'Duel 1: Ada meets Zombie Mr Pike.',
      'Ada drops the bat, turns, and joins the back of the horde as Zombie Ada',
      "Bo's axe wears out.",
      'Duel 3: Bo meets Zombie Ada.',
      'The people win. Still standing:\n  Bo',
    ]) {
      expect(text).toContain(part);
    }
  });

  test('tells namesakes apart, and lets no name steer the terminal', () => {
    const nasty = 'Zoë\u001b[2J\u009b\r\u202e';
    const text = told(
      scenario(
        [person({ name: nasty, weapons: [weapon(0, 1, 1, nasty)] }), person({ name: nasty })],
        [zombie({ formerName: nasty, count: 3 })],
      ),
    );
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(text).toMatch(/Zoë\\u001b\S+ \(2\)/);
  });
});
