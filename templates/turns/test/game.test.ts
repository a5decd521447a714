import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configure } from 'rumpus-arcade';
import { conformanceChecks } from 'rumpus-arcade/testing';
import { bots } from '../bots.ts';
import { game } from '../rules.ts';
import { claims } from './claims.ts';

for (const { name, run } of conformanceChecks({ game, bots }, claims)) test(name, run);

test('whoever takes the last stone wins', () => {
  const config = configure(game);
  const state = { stones: 2, turn: 1, taken: [8, 6] };
  assert.equal(game.play(state, 1, { take: 3 }, config), 'That is too many stones.');
  game.play(state, 1, { take: 2 }, config);
  assert.deepEqual(game.outcome(state, config)?.winners, [1]);
});
