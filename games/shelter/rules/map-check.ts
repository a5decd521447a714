// What makes a map file malformed, and what makes a well-formed one unplayable.
import { checked, type MapFault } from '../../../src/engine/map-fields.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { fileSchema, type TownMap } from './map-file.ts';
import { BODY_RADIUS, SHELTER_RADIUS, townOf } from './town.ts';

const LISTS = ['shelters', 'shops', 'graves', 'loners', 'houses', 'waters', 'fences', 'props'] as const;
/** Bounds the work of building a town: a long diagonal fence is tested against all of it. */
export const MAX_FENCE_METRES = 3000;

function faultIn(map: TownMap): MapFault {
  const isOff = ({ x, z }: Spot, margin: number): boolean =>
    Math.abs(x) > map.width / 2 - margin || Math.abs(z) > map.depth / 2 - margin;
  for (const list of LISTS) {
    const margin = list === 'shelters' ? SHELTER_RADIUS + 4 : 0;
    const index = map[list].findIndex((spot) => isOff(spot, margin));
    const message = margin ? `a shelter must be ${margin} m or more from the edge` : 'this is off the map';
    if (index >= 0) return { path: [list, index], message };
  }
  if (isOff(map.busStop, 0)) return { path: ['busStop'], message: 'this is off the map' };
  const fenced = Math.ceil(map.fences.reduce((sum, fence) => sum + flatDistance(fence, fence.to), 0));
  if (fenced > MAX_FENCE_METRES)
    return { path: ['fences'], message: `fences may be ${MAX_FENCE_METRES} m long in all, and these are ${fenced}` };
  const apart = SHELTER_RADIUS * 3;
  const crowded = map.shelters.findIndex((one, index) =>
    map.shelters.slice(0, index).some((other) => flatDistance(one, other) < apart),
  );
  return crowded < 0
    ? undefined
    : { path: ['shelters', crowded], message: `shelters must be ${apart} m or more apart` };
}

export const mapSchema = checked(fileSchema, faultIn);

export function mapFaults(map: TownMap): string[] {
  const { sites, clearance, flow, wanderSpots } = townOf({ map, mode: 'escape' });
  const places: [string, Spot][] = [
    ...sites.flatMap((site) =>
      (['outsideGate', 'generator', 'stores'] as const).map((part): [string, Spot] => [
        `the ${part === 'outsideGate' ? 'gate' : part} of ${site.name}`,
        site[part],
      ]),
    ),
    ...map.shops.map((shop): [string, Spot] => [`the ${shop.supply} shop`, shop]),
    ...map.graves.map((grave): [string, Spot] => ['the grave', grave]),
    ...map.loners.map((loner): [string, Spot] => ['the loner', loner]),
    ['the bus stop', map.busStop],
  ];
  const faults = places
    .filter(([, spot]) => clearance.at(spot.x, spot.z) < BODY_RADIUS || flow.metres(spot, sites[0]!) === Infinity)
    .map(
      ([name, { x, z }]) =>
        `Nobody can walk from ${sites[0]!.name} to ${name} at x ${+x.toFixed(2)}, z ${+z.toFixed(2)}.`,
    );
  if (!map.shops.some(({ supply }) => supply === 'fuel')) faults.push('No shop has fuel.');
  if (!wanderSpots.length) faults.push('There is no open ground for zombies to wander on.');
  return faults;
}
