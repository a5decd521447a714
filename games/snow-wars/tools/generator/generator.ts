// Drafts a field: the teams' bases, one of the layouts, and then hills and cover wherever there is room.
import { createRandom, pick } from '../../../../src/engine/random.ts';
import type { MapGenerator } from '../../../../src/registry/generator.ts';
import { LAYOUTS } from './layouts.ts';
import { Site } from './site.ts';

const NAMES =
  'Mitten Robin Holly Carrot Sleigh Icicle Reindeer Cocoa Bobble Frost Juniper Walrus Chestnut Ermine'.split(' ');
const HILLS = 3;

/** A hill and a boulder in front of it keep a base from being thrown at from afar. */
function addBase(site: Site): void {
  const x = -site.width / 2 + 5.5;
  site.base({ x, z: 0 });
  site.hill({ x: x + 7, z: 0 }, 7, 1.5);
  site.prop('boulder', { x: x + 7.5, z: site.between(-1, 1) });
  const side = pick(site.random, [-1, 1]);
  site.offer(pick(site.random, ['cabin', 'igloo'] as const), { x, z: side * 10 }, side > 0 ? 180 : 0);
}

export const generator: MapGenerator = {
  modes: ['team-deathmatch', 'free-for-all'],
  draft(seed, mode) {
    const random = createRandom(seed);
    const { nouns, themes, cover, lay } = pick(random, LAYOUTS);
    const hasTeams = mode === 'team-deathmatch';
    const width = pick(random, hasTeams ? [64, 68, 72] : [52, 56, 60]);
    const depth = hasTeams ? pick(random, [44, 46, 48]) : width;
    const site = new Site(random, width, depth);
    if (hasTeams) addBase(site);
    lay(site);
    for (let hill = 0; hill < HILLS; hill++) {
      const at = site.anywhere();
      // Large props need level ground.
      if (site.isFree(at, 4)) site.hill(at, site.between(7, 10), site.between(1.5, 2.5));
    }
    site.scatter(...cover);
    const lists = Object.entries({
      bases: site.bases,
      hills: site.hills,
      patches: site.patches,
      props: site.props,
      presents: site.presents,
    });
    return {
      ...{ format: 1, game: 'snow-wars', name: `${pick(random, NAMES)} ${pick(random, nouns)}` },
      ...{ theme: pick(random, themes), width, depth, isTwinned: true },
      ...Object.fromEntries(lists.filter(([, list]) => list.length)),
    };
  },
};
