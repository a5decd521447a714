// Whoever is eaten joins the zombies.
import { NEVER } from '../../../src/engine/ticks.ts';
import { grieve } from './despair.ts';
import { report } from './events.ts';
import { dropLoad } from './loads.ts';
import { addZombie } from './spawning.ts';
import { type Agent, NOBODY, type Person, type State } from './state.ts';
import type { World } from './world.ts';

export function loseBody(state: State, { seat, x, z }: Agent): void {
  if (seat === undefined) return;
  Object.assign(state.players[seat]!, { body: 'none', id: NOBODY, lost: { x, z, at: state.tick } });
}

/** Takes someone out of the town, dead or alive. */
export function depart(state: State, person: Person, fate: Person['fate']): void {
  Object.assign(person, { fate, plan: undefined, workingSince: NEVER, holders: 0, vx: 0, vz: 0, shout: undefined });
  for (const zombie of state.zombies) if (zombie.held === person.id) zombie.held = NOBODY;
  if (state.escorted === person.id) state.escorted = NOBODY;
}

export function die(world: World, person: Person, fate: 'eaten' | 'starved'): void {
  const { state, tuning } = world;
  const { role, name, look, seat } = person;
  person.health = 0;
  dropLoad(state, person);
  depart(state, person, fate);
  loseBody(state, person);
  if (person.home === state.home) state.totals.deaths++;
  const rises = fate === 'eaten' && state.zombies.length < tuning.horde.max;
  report(state, 'death', person, {
    which: rises ? addZombie(world, person, { role, name, look, seat }).id : undefined,
  });
  grieve(world, person);
}
