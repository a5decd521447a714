// How long a shelter's supplies will last, which is what scavengers and their leader go by.
import { isArmed } from '../births.ts';
import type { Supply } from '../map-file.ts';
import { drainOf } from '../shield.ts';
import type { Person, Rationed } from '../state.ts';
import { groupOf, type World } from '../world.ts';
import { shelterOf } from './senses.ts';

/** A guess at what each gun uses. */
const SECONDS_PER_ROUND = 10;

/** Less than this is worth a trip. */
export const PLENTY_SECONDS = 110;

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

export function isShortOf(supply: Supply, person: Person, world: World): boolean {
  const shelter = shelterOf(person, world);
  if (supply === 'medicine') return shelter.medicine === 0;
  if (supply === 'fuel')
    return !world.isEscape || shelter.shield < world.tuning.shield.max - world.tuning.shield.perCan;
  return secondsOf(supply, 0, person, world) < PLENTY_SECONDS;
}
