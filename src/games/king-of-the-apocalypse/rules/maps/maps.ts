// The shipped maps. The first is the default.
import crossing from './crossing.json' with { type: 'json' };

export const MAPS = { crossing };
