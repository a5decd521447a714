// What makes a well-formed field unplayable: places that water or props cut off from the rest.
import { flatDistance, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { buildWalkGraph, footingAt, reachableFrom } from '../../../src/engine/walks.ts';
import { BUILD, fieldOf, isInWater } from './field.ts';
import type { FieldMap } from './map-file.ts';

/** A present is picked up from about this far. */
const NEAR_METRES = 1.5;
/** Up to this fraction of the spawn places may be cut off, which allows for nooks among the props. */
const MAX_CUT_OFF = 0.02;

const where = ({ x, z }: Spot): string => `x ${x.toFixed(1)}, z ${z.toFixed(1)}`;

/** By walking on dry ground, as bots do. The schema has already seen that each base has room, clear of water. */
export function mapFaults(map: FieldMap): string[] {
  const field = fieldOf(map);
  const { places, bases, presents } = field;
  const graph = buildWalkGraph(field.world, BUILD, { cellMetres: 1, isShunned: (at) => isInWater(field, at) });
  const starts = places.map((place) => footingAt(graph, place));
  const seen = new Set<number>();
  let mainland = new Set<number>();
  for (const start of starts) {
    if (seen.has(start)) continue;
    const region = reachableFrom(graph, [start]);
    for (const footing of region) seen.add(footing);
    if (region.size > mainland.size) mainland = region;
  }
  const isCutOff = (place: Vec3): boolean => !mainland.has(footingAt(graph, place));
  const isOutOfReach = (present: Vec3): boolean =>
    isCutOff(present) || flatDistance(graph.footings[footingAt(graph, present)]!, present) > NEAR_METRES;
  const faults = bases
    .filter((base) => base.places.some(isCutOff))
    .map((base) => `Snowmen who appear at the base at ${where(base)} have no dry way to the rest of the field.`);
  const stranded = places.filter(isCutOff);
  if (!faults.length && stranded.length > places.length * MAX_CUT_OFF)
    faults.push(`A snowman could appear at ${where(stranded[stranded.length >> 1]!)}, with no dry way to the others.`);
  for (const present of presents) {
    if (isOutOfReach(present)) faults.push(`There is no dry way to the present at ${where(present)}.`);
  }
  return faults;
}
