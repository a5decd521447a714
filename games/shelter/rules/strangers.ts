// Others live in the town. A player can ask them to join his group, or take his group to join theirs.

import { dropPlan } from './ai/think.ts';
import { record, report, shout } from './events.ts';
import type { Person, Shelter, State } from './state.ts';
import { groupOf, type World } from './world.ts';

/** A loner is always glad to come. A group comes if the players' shield is no weaker, or to run for the bus. */
export const wouldJoin = (
  { home }: Pick<Person, 'home'>,
  known: Pick<State, 'home' | 'isLeaving'> & { shelters: readonly Shelter[] },
): boolean =>
  home === undefined || known.isLeaving || known.shelters[known.home]!.shield >= known.shelters[home]!.shield;

/** They bring their stores along, and the names of their dead. */
function moveHouse(state: State, from: number, to: number): void {
  for (const supply of ['ammo', 'food', 'medicine'] as const) {
    state.shelters[to]![supply] += state.shelters[from]![supply];
    state.shelters[from]![supply] = 0;
  }
  state.shelters[from]!.cuts = [];
  for (const person of state.people) if (person.home === from) rehome(state, person, to);
}

function rehome(state: State, person: Person, home: number): void {
  person.home = home;
  person.job = undefined;
  dropPlan(person, 'newLife', state);
}

export function invite({ state }: World, stranger: Person): void {
  const agrees = wouldJoin(stranger, state);
  shout(state, stranger, agrees ? 'yes' : 'no');
  if (!agrees) {
    report(state, 'refused', stranger);
    return;
  }
  const count = groupOf(state, stranger.home).length || 1;
  if (stranger.home === undefined) rehome(state, stranger, state.home);
  else moveHouse(state, stranger.home, state.home);
  report(state, 'joined', stranger, { which: count });
}

export function join({ state }: World, stranger: Person): void {
  const which = stranger.home!;
  moveHouse(state, state.home, which);
  state.home = which;
  shout(state, stranger, 'welcome');
  record(state, 'moved', stranger, { who: stranger.id, which, isNews: true });
}
