// Those outside the group: a loner in hiding, someone who has broken, and someone who is coming back.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { type Action, choiceOf, type Goal, placeAt } from '../ai/role.ts';
import type { Person } from '../state.ts';
import { nearest } from '../world.ts';
import { facts, siteOf } from './perception.ts';

const FAR_METRES = 30;

export const stayHidden: Goal<Person> = { id: 'hide', wants: facts({ hidden: true }), priority: () => 1 };

export const hide: Action<Person> = {
  id: 'hide',
  needs: facts({}),
  gives: facts({ hidden: true }),
  cost: 1,
  finish: () => 'soon',
};

export const getAway: Goal<Person> = {
  id: 'getAway',
  wants: facts({ alone: true }),
  priority: ({ spirit }) => (spirit === 'fleeing' ? 2 : 0),
};

export const flee: Action<Person> = {
  id: 'flee',
  needs: facts({ inside: false }),
  gives: facts({ alone: true }),
  cost: 1,
  targets(person, world) {
    const { wanderSpots } = world.town;
    const far = wanderSpots.filter((wanderSpot) => flatDistance(wanderSpot, siteOf(person, world)) > FAR_METRES);
    return placeAt(nearest(far.length ? far : wanderSpots, person) ?? person);
  },
  finish: () => 'soon',
};

export const giveUp: Goal<Person> = {
  id: 'giveUp',
  wants: facts({ alone: true }),
  priority: ({ spirit }) => (spirit === 'givingUp' ? 2 : 0),
};

/** With no zombie anywhere, he waits for one at a grave. */
export const walkToHorde: Action<Person> = {
  id: 'walkToHorde',
  needs: facts({ inside: false }),
  gives: facts({ alone: true }),
  cost: 1,
  targets(person, { state, town }) {
    const zombie = nearest(state.zombies, person);
    return zombie ? [choiceOf('zombie', zombie.id, zombie)] : placeAt(nearest(town.map.graves, person)!);
  },
  seconds: () => 3,
};

export const comeBack: Goal<Person> = { id: 'comeBack', wants: facts({ inside: true }), priority: () => 60 };
