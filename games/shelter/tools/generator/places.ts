// Puts what matters in play along a town's roads: shelters, shops, the bus stop, loners and graves.
import { pick, type Random, shuffled } from '../../../../src/engine/random.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { Box } from '../../rules/ground/solids.ts';
import { type Supply, type TownMap, TRADES, type Trade } from '../../rules/map-file.ts';
import { type Land, square, whole } from './land.ts';

export type Places = Pick<TownMap, 'shelters' | 'shops' | 'busStop' | 'graves' | 'loners'>;

/** The ground that each needs, with its way in. */
const PLOTS = {
  shelters: (spot: Spot): Box => square(spot, 20),
  shops: ({ x, z }: Spot): Box => ({ x, z: z - 3, width: 12, depth: 12 }),
  busStop: ({ x, z }: Spot): Box => ({ x, z: z + 2, width: 14, depth: 3 }),
  graves: (spot: Spot): Box => square(spot, 6),
  loners: (spot: Spot): Box => square(spot, 4),
};

const HOMES = ['The Cabin', 'The Hut', 'The Den', 'The Shack'];
const NEIGHBOURS = ['The Lodge', 'The Mill', 'The Yard', 'The Roost', 'The Forge'];
const HOUSEHOLDS: readonly Trade[][] = [
  ['scavenger', 'defender'],
  ['scavenger', 'defender', 'doctor'],
  ['leader', 'scavenger', 'defender'],
];

/** Each shop's goods, its distance from a shelter and its loads. Nearer ones have less. */
const SHOPS = {
  classic: [['fuel', 30, 40]],
  escape: [
    ['fuel', 20, 8],
    ['ammo', 28, 5],
    ['food', 34, 6],
    ['fuel', 42, 14],
    ['medicine', 48, 4],
    ['ammo', 70, 8],
  ],
  neighbour: [
    ['fuel', 22, 10],
    ['food', 34, 5],
  ],
} satisfies Record<string, [Supply, metres: number, loads: number][]>;

const GRAVE_METRES = { fromShelters: 20, fromShops: 11, apart: 17 };

export function placesOn(land: Land, mode: string, random: Random): Places {
  const { width } = land.layout;
  const isEscape = mode === 'escape';
  /** The free one that is nearest to being this far from a place. */
  function settle(list: keyof Places, spots: readonly Spot[], from: Spot, metres: number): Spot | undefined {
    const wanted = metres + whole(random, -3, 3);
    const miss = (spot: Spot): number => Math.abs(flatDistance(spot, from) - wanted);
    const sorted = shuffled(random, spots).sort((a, b) => miss(a) - miss(b));
    return sorted.find((spot) => land.claim(PLOTS[list](spot)));
  }
  // Gates and forecourts face south, so they are north of a road.
  const [yards, forecourts] = [land.beside('x', -13), land.beside('x', -6)];
  const home = settle('shelters', yards, { x: -width / 2, z: 0 }, width / 5)!;
  const busStop = settle('busStop', land.beside('x', 2), home, Math.min(110, width * 0.6))!;
  const shelters: Places['shelters'] = [{ name: pick(random, HOMES), ...home, gate: 'south', residents: [] }];
  for (const [at, name] of shuffled(random, NEIGHBOURS)
    .slice(0, isEscape ? 2 : 0)
    .entries()) {
    const spot = settle('shelters', yards, home, 58 + at * 30);
    if (spot) shelters.push({ name, ...spot, gate: 'south', residents: pick(random, HOUSEHOLDS) });
  }
  const shops = shelters.flatMap((shelter, at) =>
    SHOPS[at ? 'neighbour' : isEscape ? 'escape' : 'classic'].flatMap(([supply, metres, loads]) => {
      const spot = settle('shops', forecourts, shelter, metres);
      return spot ? [{ supply, ...spot, loads }] : [];
    }),
  );

  const isBeyond = (spot: Spot, others: readonly Spot[], metres: number): boolean =>
    others.every((other) => flatDistance(spot, other) >= metres);
  function scatter(list: keyof Places, count: number, apart: number, isFit: (spot: Spot) => boolean): Spot[] {
    const spots: Spot[] = [];
    for (let tries = 0; spots.length < count && tries < count * 60; tries++) {
      const spot = land.anywhere(random);
      if (isFit(spot) && isBeyond(spot, spots, apart) && land.claim(PLOTS[list](spot), 1)) spots.push(spot);
    }
    return spots;
  }
  const { fromShelters, fromShops, apart } = GRAVE_METRES;
  const isRemote = (spot: Spot): boolean =>
    isBeyond(spot, shelters, fromShelters) && isBeyond(spot, [...shops, busStop], fromShops);
  const graves = scatter('graves', isEscape ? 14 : 7, apart, isRemote);
  const loners = scatter('loners', isEscape ? 5 : 0, 26, (spot) => isBeyond(spot, [...shelters, ...graves], 14));
  return { shelters, shops, busStop, graves, loners: loners.map((spot) => ({ ...spot, trade: pick(random, TRADES) })) };
}
