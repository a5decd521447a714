// New towns: a street plan, then the places that matter in play, then the scenery.
import { createRandom, pick } from '../../../../src/engine/random.ts';
import type { MapGenerator } from '../../../../src/registry/generator.ts';
import type { TownMap } from '../../rules/map-file.ts';
import { Land } from './land.ts';
import { KINDS } from './layouts.ts';
import { placesOn } from './places.ts';
import { sceneryOn } from './scenery.ts';

const FIRST_WORDS = {
  woods: ['Badger', 'Bramble', 'Owl', 'Thistle', 'Gallows'],
  harbour: ['Herring', 'Cockle', 'Anchor', 'Smugglers’', 'Limpet'],
  snow: ['Frost', 'Sleet', 'Elk', 'Icicle', 'Shiver'],
  desert: ['Buzzard', 'Rattler', 'Dusty', 'Coyote', 'Scorch'],
};

function draft(seed: number, mode: string): TownMap {
  const random = createRandom(seed);
  const kind = pick(random, KINDS);
  const look = pick(random, kind.looks)!;
  const name = `${pick(random, FIRST_WORDS[look])} ${pick(random, kind.nouns)}`;
  const [east, south] = kind.halves[mode === 'escape' ? 1 : 0];
  const layout = {
    width: east * 2,
    depth: south * 2,
    roads: [],
    waters: [],
    fences: [],
    ...kind.lay(east, south, random),
  };
  const land = new Land(layout);
  const places = placesOn(land, mode, random);
  return { format: 1, game: 'shelter', name, look, ...layout, ...places, ...sceneryOn(land, places, random) };
}

export const generator: MapGenerator = { modes: ['classic', 'escape'], draft };
