// The context that every rule receives: the state, the town and the tuning.
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { SpatialGrid } from './ground/spatial-grid.ts';
import { type Config, OUTSIDE, type Person, type Player, type State, type Zombie } from './state.ts';
import { SHELTER_RADIUS, type Town, townOf } from './town.ts';
import type { Tuning } from './tuning.ts';

export interface World {
  state: State;
  tuning: Tuning;
  town: Town;
  isEscape: boolean;
  /** The zombies' positions at the start of this tick. Every run on the town shares it, so only `step` may query it. */
  zombieGrid: SpatialGrid<Zombie>;
}

const zombieGrids = new WeakMap<Town, SpatialGrid<Zombie>>();

export function worldOf(state: State, config: Config): World {
  const { tuning, map } = config;
  const town = townOf(config);
  if (!zombieGrids.has(town)) zombieGrids.set(town, new SpatialGrid(map.width, map.depth));
  return { state, tuning, town, isEscape: town.hasGates, zombieGrid: zombieGrids.get(town)! };
}

export function zombieById({ zombies }: State, id: number): Zombie | undefined {
  let [low, high] = [0, zombies.length - 1];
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

/** Alive, and still in the town. */
export const isInTown = ({ fate }: Pick<Person, 'fate'>): boolean => fate === 'alive';

export const groupOf = ({ people }: State, home: number | undefined): Person[] =>
  home === undefined ? [] : people.filter((person) => person.home === home && isInTown(person));

export const isWithin = (site: Spot, spot: Spot): boolean => flatDistance(site, spot) < SHELTER_RADIUS;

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
