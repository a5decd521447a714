// Checks maps away from the page, since finding every path across one can take seconds.

import type { Design } from '../../engine/settings.ts';
import { listingOf } from '../../registry/catalog.ts';
import { faultsOf } from './faults.ts';

addEventListener('message', ({ data }: MessageEvent<Design>) => {
  listingOf(data.game)
    .loadRules()
    .then((game) => postMessage(faultsOf(game, data)), reportError);
});
