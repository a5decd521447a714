import { expect, test } from 'vitest';
import { arm } from '../rules/combat/arming.ts';
import { person, weapon } from './position.ts';

test.each([
  ['a weapon goes to the left hand first, though the right is stronger', [2, 5], [2], ['left']],
  ['it goes to the right hand when the left is too weak', [2, 5], [5], ['right']],
  ['it goes to the right hand when the left is full', [5, 5], [1, 1], ['left', 'right']],
  ['a second weapon takes the left hand if the first passed it by', [2, 5], [4, 2], ['right', 'left']],
  ['both hands take it when only their sum is enough', [2, 5], [7], ['both']],
  ['it is left behind when their sum is not enough', [2, 5], [8], ['both-too-weak']],
  ['one that is left behind leaves the hands free for the next', [2, 5], [8, 7], ['both-too-weak', 'both']],
  ['both hands must be empty to take it together', [2, 5], [1, 6], ['left', 'right-too-weak']],
  ['an empty left hand must be strong enough too', [2, 5], [5, 3], ['right', 'left-too-weak']],
  ['a two-handed weapon leaves no hand for even the lightest', [2, 5], [7, 0], ['both', 'hands-full']],
  ['a hand of no strength holds a weapon that needs none', [0, 1], [0], ['left']],
  ['a light weapon offered first takes the strong left hand', [6, 2], [1, 5], ['left', 'right-too-weak']],
  ['the heavy one offered first leaves room for the light', [6, 2], [5, 1], ['left', 'right']],
])('%s', (_, [leftStrength, rightStrength], required, holds) => {
  expect(arm(person({ leftStrength, rightStrength, weapons: required.map((each) => weapon(each)) }))).toEqual(holds);
});
