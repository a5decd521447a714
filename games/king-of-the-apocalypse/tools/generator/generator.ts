// New boards: one of the layouts, with a name.
import { createRandom, pick } from '../../../../src/engine/random.ts';
import type { MapGenerator } from '../../../../src/registry/generator.ts';
import type { BoardMap } from '../../rules/map-file.ts';
import { LAYOUTS } from './layouts.ts';

const ADJECTIVES = [
  'Ashen',
  'Broken',
  'Burnt',
  'Cinder',
  'Drowned',
  'Fallen',
  'Gilded',
  'Hollow',
  'Last',
  'Meteor',
  'Rusted',
  'Silent',
  'Smoking',
  'Sunken',
];

export const generator: MapGenerator = {
  modes: ['standard', 'veiled', 'tabletop'],
  draft(seed): BoardMap {
    const random = createRandom(seed);
    const { nouns, about, draw } = pick(random, LAYOUTS);
    const name = `${pick(random, ADJECTIVES)} ${pick(random, nouns)}`;
    return { format: 1, game: 'king-of-the-apocalypse', name, about, rows: draw(random).rows };
  },
};
