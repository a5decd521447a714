// How long a shelter's supplies will last, which is what scavengers and their leader go by.

import type { Supply } from '../map-file.ts';
import { drainOf } from '../shield.ts';
import { isArmed } from '../spawning.ts';
import type { Person, Rationed } from '../state.ts';
import type { GoalId } from '../words.ts';
import { groupOf, type World } from '../world.ts';
import { shelterOf } from './perception.ts';

/** A guess at what each gun uses. */
const SECONDS_PER_ROUND = 10;

/** Less than this is worth a trip. */
const PLENTY_SECONDS = 110;

/** The seconds that a supply will last his group, if `loads` more arrive. */
export function secondsOf(supply: Rationed, loads: number, person: Person, world: World): number {
  const { shield, stores, food } = world.tuning;
  const shelter = shelterOf(person, world);
  if (supply === 'fuel') return (shelter.shield + loads * shield.perCan) / (drainOf(shelter, world.tuning) + 1e-6);
  const group = groupOf(world.state, person.home);
  if (supply === 'ammo') {
    return ((shelter.ammo + loads * stores.roundsPerBox) * SECONDS_PER_ROUND) / (group.filter(isArmed).length + 1e-6);
  }
  const inStomachs = group.reduce((sum, { fullness }) => sum + fullness - food.weakBelow, 0);
  const inStores = (shelter.food + loads * stores.mealsPerCrate) * food.meal;
  return (inStores + inStomachs / 2) / (group.length * food.hungerPerSecond + 1e-6);
}

export const STOCKING: Record<Supply, GoalId> = {
  fuel: 'keepShieldUp',
  food: 'stockFood',
  ammo: 'stockAmmo',
  medicine: 'stockMedicine',
};

/** Those that others of his group are carrying or have set out for. */
export function loadsComing(supply: Supply, person: Person, { state }: World): number {
  const isBringing = ({ load, job, plan }: Person): boolean =>
    load ? load === supply : job === supply || plan?.goal === STOCKING[supply];
  return groupOf(state, person.home).filter((other) => other !== person && isBringing(other)).length;
}

export function isShortOf(supply: Supply, person: Person, world: World): boolean {
  const shelter = shelterOf(person, world);
  if (supply === 'medicine') return shelter.medicine === 0;
  const coming = loadsComing(supply, person, world);
  const { max, perCan } = world.tuning.shield;
  // By the time that he is back, the shield will have drained enough to take his can.
  if (supply === 'fuel') return shelter.shield + coming * perCan < max - perCan / 2;
  return secondsOf(supply, coming, person, world) < PLENTY_SECONDS;
}
