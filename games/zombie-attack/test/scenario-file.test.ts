import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/engine/files/fault.ts';
import { readScenario, writeScenario } from '../tools/scenario-file.ts';
import { person, scenario, startRun, weapon, zombie } from './position.ts';

const text = readFileSync('test/samples/scenarios/corner-shop-1.json', 'utf8');
const sample = readScenario(text, 'shop.json');
const file = (more) => JSON.stringify({ people: [person()], zombies: [zombie()], ...more });

test('a file of format 1 is read', () => {
  expect(sample).toMatchObject({
    people: [
      { name: 'Zoë', weapons: [{ type: 'bat' }, { type: 'axe' }] },
      { name: 'Otto', weapons: [] },
    ],
    zombies: [{ formerName: 'Mrs Finch', count: 1 }, { count: 2 }],
    turned: { health: 15, maxAttack: 10 },
    rules: { firstStrike: 'person', winner: 'stays' },
  });
});

test('what is left out takes its default', () => {
  expect(readScenario(file({ turned: { health: 4 } }), 'a').turned).toEqual({ health: 4, maxAttack: 10 });
  expect(readScenario(file({}), 'a')).toMatchObject({
    turned: { health: 30, maxAttack: 10 },
    rules: { firstStrike: 'zombie', winner: 'back' },
  });
});

test('a file from an ordinary editor reads as the clean one does', () => {
  const typed = text
    .replace('"evasion": 8,', '"Evasion": "8", // quick')
    .replace('"stays"', '"Stays",')
    .replaceAll('\n', '\r\n');
  expect(readScenario(Buffer.from(`\ufeff${typed}`, 'utf16le'), 'shop.json')).toEqual(sample);
});

test('what is written reads back the same, and so does a night of last-stand', () => {
  expect(readScenario(writeScenario(sample), 'a')).toEqual(sample);
  const run = startRun();
  run.play(0, { kind: 'hurry' });
  const night = run.state.camps[0].lastNight.scenario;
  expect(night).toMatchObject(readScenario(writeScenario(night), 'a'));
});

test('ten thousand fighters can each be written out in full', () => {
  const crowd = scenario(Array(9999).fill(person({ weapons: [weapon(1), weapon(2)] })), [zombie()]);
  expect(readScenario(writeScenario(crowd), 'a').people).toHaveLength(9999);
});

test.each([
  [
    { people: [person({ weapons: [weapon(1), weapon(1), weapon(1, 1, 1, 'saw')] })] },
    'people[0].weapons[2]: "Ada" has a third weapon, "saw"',
  ],
  [{ people: [person({ evasion: 2.5 })] }, 'people[0].evasion: expected a whole number from 0 to 10000, but found 2.5'],
  [
    { people: [person({ weapons: [weapon(1, -3)] })] },
    'damageBonus: expected a whole number from 0 to 10000, but found -3',
  ],
  [{ people: [] }, 'people: this side is empty'],
  [{ zombies: [] }, 'zombies: this side is empty'],
  [{ zombies: undefined }, 'zombies: this key is missing'],
  [
    { people: [person({ name: 'A\u009b', leftStrength: 0, rightStrength: 0 })] },
    '"A\\u009b" has a strength of 0 in both hands',
  ],
  [{ zombies: [zombie({ health: 0 })] }, 'health: expected a whole number from 1 to 10000'],
  [{ zombies: [zombie({ maxAttack: 10_001 })] }, 'maxAttack: expected a whole number from 1 to 10000'],
  [{ zombies: [zombie({ weapons: [] })] }, 'unknown key "weapons"'],
  [{ zombies: [zombie({ count: 10_000 })] }, 'has 10001 fighters'],
  [{ zombies: Array(1000).fill(zombie({ count: 10_000 })) }, 'The limit is 10000'],
  [{ zombies: Array(300_000).fill(0) }, 'the file is too large'],
  [{ rules: { winner: 'stay' } }, 'Did you mean "stays"?'],
  [{ format: 2 }, 'A newer Rumpus is needed'],
])('fault %# is named, with its file and place', (change, message) => {
  const error = (() => {
    try {
      return readScenario(file(change), 'bad.json');
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(error).toBeInstanceOf(FileError);
  expect(error.message).toMatch(/^bad\.json, line 1, column \d+: .*$/);
  expect(error.message).toContain(message);
});
