// The context that every rule receives: the state, the town and the tuning.
import { cached } from '../../../src/engine/cached.ts';
import { hypot } from '../../../src/engine/maths.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { SpatialGrid } from './ground/spatial-grid.ts';
import { type Config, OUTSIDE, type Person, type Player, type State, type Zombie } from './state.ts';
import { SHELTER_RADIUS, type Town, townOf } from './town.ts';
import type { Tuning } from './tuning.ts';

export interface World {
  state: State;
  tuning: Tuning;
  town: Town;
  isEscape: boolean;
  /** The zombies' positions at the start of a beat. Every run on the town shares it, so only a beat may query it. */
  zombieGrid: SpatialGrid<Zombie>;
}

const zombieGridOf = cached(({ map }: Town) => new SpatialGrid<Zombie>(map.width, map.depth));

export function worldOf(state: State, config: Config): World {
  const town = townOf(config);
  return { state, tuning: config.tuning, town, isEscape: town.hasGates, zombieGrid: zombieGridOf(town) };
}

export function zombieById({ zombies }: State, id: number): Zombie | undefined {
  let low = 0;
  let high = zombies.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (zombies[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  const zombie = zombies[low];
  return zombie?.id === id && zombie.health > 0 ? zombie : undefined;
}

export const bodyOf = (state: State, { body, id }: Player): Person | Zombie | undefined =>
  body === 'person' ? state.people[id] : body === 'zombie' ? zombieById(state, id) : undefined;

/** Where a player sees from. Between two lives, that is where he fell. */
export function viewpointOf(state: State, player: Player): Spot {
  const { x, z } = bodyOf(state, player) ?? player.lost;
  return { x, z };
}

export function metresToNearest(spots: readonly Spot[], x: number, z: number): number {
  let min = Infinity;
  for (let index = 0; index < spots.length; index++) {
    const dx = spots[index]!.x - x;
    const dz = spots[index]!.z - z;
    if (dx * dx + dz * dz < min) min = dx * dx + dz * dz;
  }
  return Math.sqrt(min);
}

/** Alive, and still in the town. */
export const isInTown = ({ fate }: Pick<Person, 'fate'>): boolean => fate === 'alive';

export const groupOf = ({ people }: State, home: number | undefined): Person[] =>
  home === undefined ? [] : people.filter((person) => person.home === home && isInTown(person));

export const isWithin = (site: Spot, spot: Spot): boolean => hypot(site.x - spot.x, site.z - spot.z) < SHELTER_RADIUS;

/** The shelter that a spot is in, whether its shield is up or not, or OUTSIDE. */
export function shelterAt({ sites }: Town, spot: Spot): number {
  const index = sites.findIndex((site) => isWithin(site, spot));
  return index < 0 ? OUTSIDE : index;
}

export function nearest<Item extends Spot>(items: readonly Item[], to: Spot): Item | undefined {
  let best: Item | undefined;
  let min = Infinity;
  for (const item of items) {
    const squared = (item.x - to.x) * (item.x - to.x) + (item.z - to.z) * (item.z - to.z);
    if (squared < min) {
      min = squared;
      best = item;
    }
  }
  return best;
}
