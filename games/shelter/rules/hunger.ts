// In `escape` everyone must eat, or weakens and dies.
import { TICK_SECONDS } from './clock.ts';
import { die } from './deaths.ts';
import { remark, report } from './events.ts';
import type { Person, Shelter } from './state.ts';
import type { Tuning } from './tuning.ts';
import type { World } from './world.ts';

export const isWeak = ({ fullness }: Pick<Person, 'fullness'>, tuning: Tuning): boolean =>
  fullness < tuning.food.weakBelow;

export const couldEat = (person: Pick<Person, 'fullness'>, shelter: Shelter, tuning: Tuning): boolean =>
  shelter.food > 0 && person.fullness <= Math.max(100 - tuning.food.meal, tuning.food.weakBelow);

export function eat({ state, tuning }: World, person: Person, shelter: Shelter): void {
  const isHalf = shelter.cuts.includes('food') || shelter.food < 1;
  shelter.food -= isHalf ? 0.5 : 1;
  person.fullness = Math.min(100, person.fullness + tuning.food.meal * (isHalf ? tuning.rations.mealFactor : 1));
  report(state, 'ate', person, { isNews: false });
}

/** A loner in hiding has his own food. */
export function growHungry(world: World, person: Person): void {
  const { food } = world.tuning;
  if (person.home === undefined) return;
  person.fullness = Math.max(0, person.fullness - food.hungerPerSecond * TICK_SECONDS);
  if (person.role !== 'player' && isWeak(person, world.tuning)) remark(world.state, person, 'hungry');
  if (person.fullness > 0) return;
  person.health -= food.starvingPerSecond * TICK_SECONDS;
  if (person.health <= 0) die(world, person, 'starved');
}
