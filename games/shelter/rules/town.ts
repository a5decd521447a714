// Builds a town from its map file, which is the one source of its scenery, its solids and its paths.
import { cos, radians, sin } from '../../../src/engine/maths.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { buildClearance, type Clearance } from './ground/clearance.ts';
import { Flow } from './ground/flow.ts';
import type { Box, Solid } from './ground/solids.ts';
import type { TownMap } from './map-file.ts';

/** People and zombies alike. */
export const BODY_RADIUS = 0.4;

/** The shield's edge. In `escape` a low wall runs along it, with one gate. */
export const SHELTER_RADIUS = 7;
export const WALL_THICKNESS = 0.6;
export const GATE_WIDTH = 3.2;

/** From the middle of a shelter. */
export const CABIN: Box = { x: 0, z: -4.2, width: 5, depth: 3.6 };
export const GENERATOR: Box = { x: -3.4, z: -3.3, width: 1.8, depth: 1.8 };
export const STORES: Box = { x: 3.4, z: -3.3, width: 1.8, depth: 1.8 };

/** From a shop's spot. Its two stands are round, and hold pumps or goods. */
export const SHOP: Box = { x: 0, z: -5.5, width: 9, depth: 5 };
export const STANDS = { x: 2.6, z: -2.4, radius: 0.6 };

/** From the bus stop. The bus halts here, lengthwise along x. It is not solid. */
export const BUS: Box = { x: 0, z: -2.5, width: 9, depth: 2.8 };

/** A prop is a circle, or for a car a capsule whose ends are `reach` ahead of and behind its middle. */
export const PROP_SIZES = {
  pine: { radius: 0.7, reach: 0 },
  rock: { radius: 0.7, reach: 0 },
  car: { radius: 1, reach: 1 },
  barrel: { radius: 0.45, reach: 0 },
  lamp: { radius: 0.3, reach: 0 },
};

const GATE_WAYS = { east: { x: 1, z: 0 }, south: { x: 0, z: 1 }, west: { x: -1, z: 0 } };
const WANDER_SPOT_SPACING_METRES = 20;

/** Where a shelter is, and the spots in it where people stand to do things. */
export interface Site extends Spot {
  name: string;
  /** The direction out through the gate, as a unit vector. */
  outward: Spot;
  gate: Spot;
  insideGate: Spot;
  outsideGate: Spot;
  generator: Spot;
  stores: Spot;
  porch: Spot;
}

export interface Town {
  map: TownMap;
  /** True in `escape`. */
  hasGates: boolean;
  sites: readonly Site[];
  /** Houses, shops and cabins. They alone stop a shot. */
  buildings: readonly Box[];
  clearance: Clearance;
  flow: Flow;
  /** Open spots all over the town, as destinations for wandering. */
  wanderSpots: readonly Spot[];
}

const placed = (box: Box, at: Spot): Box => ({ x: at.x + box.x, z: at.z + box.z, width: box.width, depth: box.depth });

function siteOf({ name, x, z, gate }: TownMap['shelters'][number]): Site {
  const outward = GATE_WAYS[gate];
  const along = (metres: number): Spot => ({ x: x + outward.x * metres, z: z + outward.z * metres });
  const before = (box: Box): Spot => ({ x: x + box.x, z: z + box.z + box.depth / 2 + 1 });
  return {
    x,
    z,
    name,
    outward,
    gate: along(SHELTER_RADIUS),
    insideGate: along(SHELTER_RADIUS - 3),
    outsideGate: along(SHELTER_RADIUS + 3),
    generator: before(GENERATOR),
    stores: before(STORES),
    porch: before(CABIN),
  };
}

function solidsOf(map: TownMap, sites: readonly Site[], buildings: readonly Box[], hasGates: boolean): Solid[] {
  const stripe = (from: Spot, to: Spot, radius: number): Solid => ({ form: 'stripe', from, to, radius });
  const bays = sites.flatMap((site) => [placed(GENERATOR, site), placed(STORES, site)]);
  const boxes = [...buildings, ...map.waters, ...bays];
  const stands = map.shops.flatMap(({ x, z }) => [-1, 1].map((side) => ({ x: x + side * STANDS.x, z: z + STANDS.z })));
  return [
    ...boxes.map((box): Solid => ({ form: 'box', box })),
    ...stands.map((stand) => stripe(stand, stand, STANDS.radius)),
    ...map.fences.map((fence) => stripe(fence, fence.to, WALL_THICKNESS / 2)),
    ...map.props.map(({ kind, x, z, turn }) => {
      const { radius, reach } = PROP_SIZES[kind];
      const [dx, dz] = [sin(radians(turn)) * reach, cos(radians(turn)) * reach];
      return stripe({ x: x - dx, z: z - dz }, { x: x + dx, z: z + dz }, radius);
    }),
    ...(hasGates ? sites : []).map(
      (site): Solid => ({
        form: 'ring',
        middle: site,
        radius: SHELTER_RADIUS,
        thickness: WALL_THICKNESS,
        gap: site.gate,
        gapWidth: GATE_WIDTH,
      }),
    ),
  ];
}

function wanderSpotsOf({ width, depth }: TownMap, sites: readonly Site[], flow: Flow): Spot[] {
  const [across, down] = [width, depth].map((extent) => Math.round(extent / WANDER_SPOT_SPACING_METRES)) as [
    number,
    number,
  ];
  const wanderSpots: Spot[] = [];
  for (let cell = 0; cell < across * down; cell++) {
    const x = (((cell % across) + 0.5) / across - 0.5) * width;
    const z = ((Math.floor(cell / across) + 0.5) / down - 0.5) * depth;
    const wanderSpot = [0, 4, -4]
      .flatMap((dx) => [0, 4, -4].map((dz) => ({ x: x + dx, z: z + dz })))
      .find((spot) => isOpenGround(spot, sites, flow));
    if (wanderSpot) wanderSpots.push(wanderSpot);
  }
  return wanderSpots;
}

/** Outside every shelter, with room to stand and a way to the first one. */
export function isOpenGround(spot: Spot, sites: readonly Site[], flow: Flow): boolean {
  const beyond = (SHELTER_RADIUS + 4) * (SHELTER_RADIUS + 4);
  const isOutside = sites.every(({ x, z }) => (x - spot.x) * (x - spot.x) + (z - spot.z) * (z - spot.z) > beyond);
  return isOutside && flow.clearance.at(spot.x, spot.z) >= 1 && flow.metres(spot, sites[0]!.gate) < Infinity;
}

function buildTown(map: TownMap, hasGates: boolean): Town {
  const sites = map.shelters.slice(0, hasGates ? undefined : 1).map(siteOf);
  const buildings = [
    ...map.houses,
    ...map.shops.map((shop) => placed(SHOP, shop)),
    ...sites.map((site) => placed(CABIN, site)),
  ];
  const clearance = buildClearance(map.width, map.depth, solidsOf(map, sites, buildings, hasGates));
  const flow = new Flow(clearance);
  return { map, hasGates, sites, buildings, clearance, flow, wanderSpots: wanderSpotsOf(map, sites, flow) };
}

const towns = { classic: new WeakMap<TownMap, Town>(), escape: new WeakMap<TownMap, Town>() };

/** The town as the rules see it. Its `flow.next(from, to)` is the next spot on the way. */
export function townOf({ map, mode }: { map: TownMap; mode: string }): Town {
  const built = mode === 'escape' ? towns.escape : towns.classic;
  if (!built.has(map)) built.set(map, buildTown(map, mode === 'escape'));
  return built.get(map)!;
}
