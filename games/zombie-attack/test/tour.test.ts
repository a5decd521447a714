import { expect, test } from 'vitest';
import { starsFor } from '../../../src/engine/challenge.ts';
import { playChallenge, testTour } from '../../../test/support/tour.ts';
import { bots } from '../bots/bots.ts';
import { zombieAttack as game } from '../rules/game.ts';
import * as tour from '../tools/tour.ts';

testTour({ game, bots }, tour);

test.for(tour.challenges)('picking at random, as the easy bot does, misses a star of $id', (challenge) => {
  expect(starsFor(challenge, playChallenge({ game, bots }, challenge, 'easy'))).toBeLessThan(3);
});
