// Checks maps away from the page, since finding every path across one can take seconds.
import { listingOf } from '../../catalog/catalog.ts';
import type { Design } from '../../sim/settings.ts';
import { faultsOf } from './faults.ts';

addEventListener('message', ({ data }: MessageEvent<Design>) => {
  listingOf(data.game)
    .loadRules()
    .then((game) => postMessage(faultsOf(game, data)), reportError);
});
