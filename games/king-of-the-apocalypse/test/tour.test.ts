import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { testTour } from '../../../test/support/tour.ts';
import { bots } from '../bots/bots.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import * as tour from '../tools/tour.ts';

// The normal bot is ten times quicker than the hard one.
testTour({ game, bots }, tour, Object.fromEntries(tour.challenges.map(({ id }) => [id, 'normal'])));

test.for(tour.challenges.filter(({ ownMap }) => ownMap))(
  'the board of $id passes the checks',
  ({ ownMap, mode, tuning }) => {
    const config = configure(game, { mode, tuning }, { map: ownMap });
    expect(game.mapFaults(config.map, config.tuning)).toEqual([]);
  },
);
