// The shipped maps. The first is the default.
import boulevard from './boulevard.json' with { type: 'json' };
import crossing from './crossing.json' with { type: 'json' };
import forum from './forum.json' with { type: 'json' };
import quarry from './quarry.json' with { type: 'json' };
import twoBridges from './two-bridges.json' with { type: 'json' };

export const MAPS = { crossing, boulevard, quarry, 'two-bridges': twoBridges, forum };
