import { testTour } from '../../../test/support/tour.ts';
import { bots } from '../bots/bots.ts';
import { shelter as game } from '../rules/game.ts';
import * as tour from '../tools/tour.ts';

testTour({ game, bots }, tour);
