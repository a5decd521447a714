import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { bots } from '../bots/bots.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { readHint } from '../ui/play/hint.ts';
import { withStop } from '../ui/play/words.ts';
import { position } from './position.ts';

test('a hint in a puzzle shows the way, and says so when there is none left', () => {
  const config = configure(game, { mode: 'puzzles' });
  const state = game.setup(config, 1);
  const hint = () => {
    const view = game.view(state, 0, config);
    return readHint(bots.think(view, { config, seat: 0, level: 'hard', seed: 1 }), view, config, (way) => way).words;
  };
  expect(hint()).toMatch(/^Hint: \w+ 1 down/);
  game.play(state, 0, { kind: 'end' }, config);
  expect(hint()).toBe('Hint: there is no win from here. Start again from the menu.');
});

test.each([
  ['push', 'Bo..', 'Hint: Robot pushes a block 1 right.'],
  ['pull', 'oB..', 'Hint: Robot pulls a block 1 right.'],
  ['lift', 'W.o.', 'Hint: Wizard lifts a block 1 right.'],
])('a hint to %s is in good English', (kind, row, words) => {
  const { view, config } = position([row]);
  expect(readHint([{ kind, unit: 0, block: 0, direction: 1 }], view(0), config, (way) => way).words).toBe(words);
});

test("a puzzle's name gets a full stop unless it ends a sentence already", () => {
  expect(['Gifted', 'Heave!'].map(withStop)).toEqual(['Gifted.', 'Heave!']);
});
