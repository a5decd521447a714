// In `escape` each death adds to the survivors' despair. Whoever breaks leaves the group, until a player reaches him.
import { nextFloat } from '../../../src/engine/random.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { dropPlan } from './ai/think.ts';
import { TICK_SECONDS } from './clock.ts';
import { remark, report, shout } from './events.ts';
import { dropLoad } from './loads.ts';
import type { Person } from './state.ts';
import { groupOf, isWithin, nearest, type World } from './world.ts';

export const isBroken = ({ spirit }: Pick<Person, 'spirit'>): boolean => spirit === 'fleeing' || spirit === 'givingUp';

function breakDown({ state }: World, person: Person): void {
  person.spirit = nextFloat(state.random) < 0.5 ? 'fleeing' : 'givingUp';
  person.job = undefined;
  dropLoad(state, person);
  dropPlan(person, 'despair', state);
  shout(state, person, 'broken');
  report(state, 'broke', person);
}

export function grieve(world: World, dead: Person): void {
  const mourners = groupOf(world.state, dead.home).filter((person) => person.role !== 'player' && !isBroken(person));
  const witness = nearest(mourners, dead);
  if (witness) remark(world.state, witness, 'grief');
  const { perDeath, bearers } = world.tuning.despair;
  // Otherwise three deaths would break a large group all at once, and it would not pay to gather one.
  const share = Math.min(1, bearers / mourners.length);
  for (const person of world.isEscape ? mourners : []) {
    person.despair = Math.min(100, person.despair + perDeath * share * person.frailty);
    if (person.despair === 100) breakDown(world, person);
  }
}

/** He cannot be comforted while zombies are near him. */
export const isWayClear = (spot: Spot, zombies: readonly Spot[], metres: number): boolean =>
  zombies.every((zombie) => flatDistance(zombie, spot) > metres);

export function comfort({ state, tuning }: World, person: Person, player: Person): void {
  person.spirit = 'returning';
  person.despair = tuning.despair.afterComfort;
  state.players[player.seat!]!.rescues++;
  state.totals.rescues++;
  dropPlan(person, 'comforted', state);
  shout(state, person, 'comforted');
  report(state, 'comforted', person);
}

export function takeHeart({ state, tuning, town }: World, person: Person): void {
  if (person.home === undefined || isBroken(person) || !isWithin(town.sites[person.home]!, person)) return;
  person.despair = Math.max(0, person.despair - tuning.despair.easingPerSecond * TICK_SECONDS);
  if (person.spirit !== 'returning') return;
  person.spirit = 'steady';
  report(state, 'returned', person);
}
