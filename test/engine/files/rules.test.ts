import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { crownChase } from '../../../games/crown-chase/rules/game.ts';
import { readRules, readSetting } from '../../../src/engine/files/rules.ts';
import { amount } from '../../../src/engine/tuning.ts';

const game = {
  id: 'tag',
  tuning: {
    lives: amount(3, [1, 9], 'Lives.', { isWhole: true }),
    isDark: { initial: false, about: 'Night.' },
    swipe: { reachMetres: amount(1, [0, 4], 'Reach.'), arcDegrees: amount(90, [0, 360], 'Arc.') },
  },
};
const read = (text: string) => readRules(Buffer.from(text), 'rules.json', game);
const set = (assignment: string) => readSetting(assignment, '--set', game);

test('a version 1 rule file opens', () => {
  const settings = readRules(readFileSync('test/samples/rules/sprint-1.json'), 'sprint-1.json', crownChase);
  expect(settings).toMatchObject({ matchSeconds: 20, winBy: 'time', holderSpeedFactor: 1.05, bellPoints: 15 });
});

test.each([
  '{ "format": 1, "game": "tag", "tuning": { "swipe": { "reachMetres": 2, "arcDegrees": 45 } } }',
  '{ "Tuning": { "swipe.reachMetres": 2, "SWIPE.arcdegrees": "45" } }',
  '{ "tuning.swipe.reachMetres": 2, "tuning.swipe.arcDegrees": 45 }',
  '{ "swipe.reachMetres": 2, "swipe": { "arcDegrees": 45 } }',
  '{ "game": "tag", "swipe": { "reachMetres": 2, "arcDegrees": 45 } }',
])('a rule file may be written as %s', (text) => {
  expect(read(text)).toEqual({ lives: 3, isDark: false, 'swipe.reachMetres': 2, 'swipe.arcDegrees': 45 });
});

test.each([
  ['{ "tunning": {} }', 'column 3: unknown key "tunning". Did you mean "tuning"?'],
  ['{ "swipe.reach": 2 }', 'column 3: unknown key "reach". Did you mean "reachMetres"?'],
  ['{ "swipe.arcDegrees": 1, "swipe": { "arcDegrees": 2 } }', '"arcDegrees" is already given on line 1'],
  ['{ "tuning": { "lives": 2.5 } }', 'column 24: tuning.lives: expected a whole number from 1 to 9, but found 2.5.'],
  ['{ "game": "shelter", "doors": 1 }', 'this file is for the game "shelter", not "tag"'],
  ['{ "format": 2, "tuning": {} }', 'A newer Rumpus is needed'],
])('the rule file %s is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('KEY=VALUE changes only that setting', () => {
  expect(set('Swipe.ReachMetres = 2.5')).toEqual({ 'swipe.reachMetres': 2.5 });
  expect(set('isDark="True"')).toEqual({ isDark: true });
});

test.each([
  ['lives', '--set: expected KEY=VALUE, but found "lives".'],
  ['lifes=2', '--set: unknown key "lifes". Did you mean "lives"?'],
  ['lives=', '--set: lives: expected a whole number from 1 to 9, but found "".'],
  ['lives=10', '--set: lives: expected a whole number from 1 to 9, but found "10".'],
  ['isDark=maybe', '--set: isDark: expected true or false, but found "maybe".'],
  ['swipe=2', '--set: swipe: expected an object'],
])('the change %s is refused', (assignment, message) => expect(() => set(assignment)).toThrow(message));
