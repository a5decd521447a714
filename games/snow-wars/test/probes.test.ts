import { expect, test } from 'vitest';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { snowWars as game } from '../rules/game.ts';
import { challenges } from '../tools/tour.ts';

test.for(Object.keys(bots.probes))('%s plays to the end on a field with no presents', (probe) => {
  const { mode, ownMap, players, tuning } = challenges[0];
  expect(game.mapSchema.parse(ownMap).presents).toEqual([]);
  const { outcome } = playMatch({ game, bots }, { mode, ownMap, players, tuning, seats: [probe, 'idle'] });
  expect(outcome.standings).toHaveLength(players);
});
