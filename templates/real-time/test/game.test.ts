import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configure } from 'rumpus-arcade';
import { conformanceChecks } from 'rumpus-arcade/testing';
import { bots } from '../bots.ts';
import { game } from '../rules.ts';
import { claims } from './claims.ts';

for (const { name, run } of conformanceChecks({ game, bots }, claims)) test(name, run);

test('whoever touches the coin scores, and the coin moves', () => {
  const config = configure(game);
  const state = game.setup(config, 1);
  const { coin } = state;
  Object.assign(state.runners[1], coin);
  game.step(state, Array(config.players).fill(game.idle), config);
  assert.equal(state.runners[1].score, 1);
  assert.notDeepEqual(state.coin, coin);
});
