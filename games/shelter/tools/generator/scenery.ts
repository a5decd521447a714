// Fills the rest of a town: houses and lamps along the roads, wrecks on them, and copses behind.
import { nextFloat, type Random, shuffled } from '../../../../src/engine/random.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { TownMap } from '../../rules/map-file.ts';
import { type Land, square, whole } from './land.ts';
import type { Places } from './places.ts';

type Prop = TownMap['props'][number];

/** Square metres of town for each. */
const ROOM = { house: 750, copse: 600, rock: 800, lamp: 1300, car: 1800, barrel: 2400 };

function housesOn(land: Land, { loners }: Places, count: number, random: Random): TownMap['houses'] {
  // A loner hides in front of a house of his own.
  const lots = [
    ...loners.map(({ x, z }) => ({ x, z: z - 7 })),
    ...shuffled(
      random,
      [-9, 10].flatMap((metres) => [...land.beside('x', metres), ...land.beside('z', metres)]),
    ),
  ];
  const houses: TownMap['houses'] = [];
  for (const spot of lots) {
    const house = { ...spot, width: whole(random, 7, 9), depth: 6 };
    if (houses.length < count && land.claim({ ...house, width: house.width + 2 }, 1.5)) houses.push(house);
  }
  return houses;
}

export function sceneryOn(land: Land, places: Places, random: Random): Pick<TownMap, 'houses' | 'props'> {
  const { width, depth, waters } = land.layout;
  const countOf = (thing: keyof typeof ROOM): number => Math.ceil((width * depth) / ROOM[thing]);
  const houses = housesOn(land, places, countOf('house'), random);
  const props: Prop[] = [];
  function put(
    kind: Prop['kind'],
    spots: readonly Spot[],
    count: number,
    apart: number,
    isFit: (spot: Spot) => boolean,
  ): void {
    const placed: Spot[] = [];
    for (const spot of spots) {
      if (placed.length === count || placed.some((other) => flatDistance(other, spot) < apart) || !isFit(spot))
        continue;
      placed.push(spot);
      props.push({ kind, ...spot, turn: kind === 'car' ? whole(random, 14, 22) * 5 : 0 });
    }
  }
  const verges = (metres: number): Spot[] =>
    shuffled(random, [...land.beside('x', metres), ...land.beside('z', metres)]);
  const isFree = (spot: Spot): boolean => land.claim(square(spot, 1), 0.5);
  const isRoomy = (spot: Spot): boolean => land.claim(square(spot, 1), 2);
  const isOutOfTheWay = (spot: Spot): boolean =>
    Math.abs(spot.x) < width / 2 - 6 &&
    [...places.shelters, places.busStop].every((place) => flatDistance(place, spot) > 20) &&
    waters.every((water) => Math.abs(water.x - spot.x) > water.width / 2 + 6);
  put('lamp', verges(4), countOf('lamp'), 18, isFree);
  put('barrel', verges(-4), countOf('barrel'), 22, isFree);
  put('car', shuffled(random, land.beside('x', 1)), countOf('car'), 16, isOutOfTheWay);
  for (let copse = 0; copse < countOf('copse'); copse++) {
    const { x, z } = land.anywhere(random);
    const spots = Array.from({ length: 9 }, () => ({ x: x + whole(random, -8, 8), z: z + whole(random, -6, 6) }));
    put('pine', spots, nextFloat(random) < 0.5 ? 3 : 6, 0, isRoomy);
  }
  put(
    'rock',
    Array.from({ length: countOf('rock') }, () => land.anywhere(random)),
    Infinity,
    0,
    isRoomy,
  );
  return { houses, props };
}
