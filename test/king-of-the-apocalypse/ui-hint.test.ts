import { expect, test } from 'vitest';
import { bots } from '../../src/games/king-of-the-apocalypse/bots/bots.ts';
import { kingOfTheApocalypse as game } from '../../src/games/king-of-the-apocalypse/rules/game.ts';
import { readHint } from '../../src/games/king-of-the-apocalypse/ui/play/hint.ts';
import { configure } from '../../src/sim/settings.ts';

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
