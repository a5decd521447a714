// Loads are taken from shops or off the ground, carried one at a time, and delivered to a shelter.
import { record, report } from './events.ts';
import type { Supply } from './map-file.ts';
import { chargeShield } from './shield.ts';
import type { Person, State, Target } from './state.ts';
import type { Site } from './town.ts';
import type { World } from './world.ts';

export type Source = Target & { supply: Supply };

/** Every shop with stock, and every load on the ground. `classic` has only fuel, in unlimited supply. */
export function sourcesOf({ state, town, isEscape }: World, wanted?: Supply): Source[] {
  const sources: Source[] = [];
  for (let which = 0; which < state.shops.length; which++) {
    const { supply, x, z } = town.map.shops[which]!;
    if (isEscape ? state.shops[which]! > 0 : supply === 'fuel') sources.push({ kind: 'shop', which, x, z, supply });
  }
  for (const { id, supply, x, z } of state.loads) sources.push({ kind: 'load', which: id, x, z, supply });
  return wanted ? sources.filter(({ supply }) => supply === wanted) : sources;
}

export function takeLoad(world: World, person: Person, source: Target, supply: Supply): void {
  const { state, isEscape } = world;
  const { kind, which } = source;
  person.load = supply;
  report(state, 'took', person, { supply, isNews: false });
  if (kind === 'load') state.loads = state.loads.filter(({ id }) => id !== which);
  else if (isEscape && --state.shops[which]! === 0) {
    record(state, 'ranDry', source, { which, supply, isNews: person.home === state.home });
  }
  // An order that can no longer be carried out would keep its scavenger from all other work.
  if (sourcesOf(world, supply).length) return;
  for (const other of state.people) if (other.job === supply && !other.load) other.job = undefined;
}

export function dropLoad(state: State, person: Person): void {
  const { load: supply, x, z } = person;
  if (!supply) return;
  state.loads.push({ id: state.nextId++, supply, x, z });
  person.load = undefined;
  report(state, 'dropped', person, { supply, isNews: false });
}

export const bayOf = (site: Site, supply: Supply): Site['stores'] => (supply === 'fuel' ? site.generator : site.stores);

export function deliver(world: World, person: Person, which: number): void {
  const { state, tuning } = world;
  const [supply, shelter] = [person.load!, state.shelters[which]!];
  const { roundsPerBox, mealsPerCrate, kitsPerBag } = tuning.stores;
  if (supply === 'fuel') chargeShield(world, which, tuning.shield.perCan);
  else shelter[supply] += { ammo: roundsPerBox, food: mealsPerCrate, medicine: kitsPerBag }[supply];
  if (supply === 'fuel' && person.home === state.home) state.totals.fuelDelivered++;
  person.load = undefined;
  person.job = undefined;
  report(state, 'delivered', person, { supply });
}
