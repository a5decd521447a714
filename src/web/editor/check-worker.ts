// Checks maps away from the page, since finding every path across one can take seconds.

import type { Design } from '../../engine/settings.ts';
import { manifestOf } from '../registry.ts';
import { faultsOf } from './faults.ts';

addEventListener('message', ({ data }: MessageEvent<Design>) => {
  manifestOf(data.game)
    .loadRules()
    .then((game) => postMessage(faultsOf(game, data)), reportError);
});
