// Drafts a stage: one of the layouts, four vanities, and then the furniture of a theme wherever there is room.
import { createRandom, pick, shuffled } from '../../../../src/engine/random.ts';
import type { MapGenerator } from '../../../../src/registry/generator.ts';
import type { Room, StageMap } from '../../rules/map-file.ts';
import { PROP_SIZES, type PropKind } from '../../rules/props.ts';
import { FloorPlan, START_METRES } from './floor-plan.ts';
import { LAYOUTS } from './layouts.ts';

interface Furnishing extends Pick<StageMap, 'theme' | 'audience'> {
  rooms: Record<string, Room['flooring']>;
  /** What stands out on the floor, along the edges, and in the corners. */
  islands: readonly PropKind[];
  edges: readonly PropKind[];
  corner: PropKind;
}

const FURNISHINGS: readonly Furnishing[] = [
  {
    theme: 'backstage',
    audience: ['north'],
    rooms: {
      'Wig Room': 'carpet',
      Wardrobe: 'rug',
      Workshop: 'decking',
      Canteen: 'tiles',
      'Rehearsal Room': 'boards',
      'Sequin Store': 'glitter',
      'Fitting Room': 'carpet',
    },
    islands: ['rack', 'trunk', 'crate', 'table', 'sofa', 'piano'],
    edges: ['rack', 'mirror', 'sofa', 'mannequin', 'hatboxes'],
    corner: 'mannequin',
  },
  {
    theme: 'theatre',
    audience: ['east', 'south', 'west'],
    rooms: {
      Foyer: 'tiles',
      Circle: 'carpet',
      'Orchestra Pit': 'boards',
      Limelight: 'glitter',
      Cloakroom: 'rug',
      'Chorus Line': 'boards',
      'Crush Bar': 'decking',
    },
    islands: ['desk', 'speaker', 'piano', 'table', 'sofa'],
    edges: ['speaker', 'spotlight', 'sofa', 'plant'],
    corner: 'spotlight',
  },
  {
    theme: 'rooftop',
    audience: ['north', 'east'],
    rooms: {
      'Rose Garden': 'lawn',
      Patio: 'tiles',
      Disco: 'glitter',
      Veranda: 'decking',
      Lounge: 'carpet',
      Orangery: 'lawn',
      Snug: 'rug',
    },
    islands: ['bar', 'table', 'fountain', 'lounger', 'plant', 'piano'],
    edges: ['plant', 'sofa', 'speaker', 'bar'],
    corner: 'plant',
  },
];

const NAMES = 'Velvet Diamond Peacock Midnight Champagne Sapphire Orchid Golden Satin Starlight Flamingo Pearl'.split(
  ' ',
);

export const generator: MapGenerator = {
  modes: ['classic'],
  draft(seed) {
    const random = createRandom(seed);
    const { nouns, lay } = pick(random, LAYOUTS);
    const { theme, audience, rooms, islands, edges, corner } = pick(random, FURNISHINGS);
    const [width, depth] = [pick(random, [32, 34, 36]), pick(random, [22, 24])];
    const styles = Object.entries(rooms).map(([name, flooring]) => ({ name: `the ${name}`, flooring }));
    const plan = new FloorPlan(random, width, depth, shuffled(random, styles));
    lay(plan);
    plan.line(['vanity'], 1, ['west']);
    plan.line(['vanity'], 1, ['north', 'south']);
    plan.scatter(islands, 4);
    const inset = PROP_SIZES[corner].width / 2;
    for (const end of [-1, 1]) plan.offer(corner, { x: inset - width / 2, z: end * (depth / 2 - inset) });
    plan.line(edges, 4, ['north', 'west', 'south']);
    return {
      ...{ format: 1, game: 'crown-chase', name: `${pick(random, NAMES)} ${pick(random, nouns)}` },
      ...{ theme, audience, width, depth, startRadius: START_METRES },
      ...Object.fromEntries(Object.entries(plan.lists).filter(([, list]) => list.length)),
    };
  },
};
