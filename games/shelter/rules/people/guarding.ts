// With nothing to shoot, a defender walks beside whoever needs him, or keeps watch at the gate.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { type Action, choiceOf, type Goal, placeAt } from '../ai/role.ts';
import type { Person } from '../state.ts';
import { groupOf, type World } from '../world.ts';
import { facts, isHome, siteOf } from './perception.ts';

/** He escorts someone no further from home than this, unless a player has called him. */
const LEASH_METRES = 45;

const isCalled = (defender: Person, { state }: World): boolean => state.people[state.escorted]?.home === defender.home;

function chargesOf(defender: Person, world: World): Person[] {
  if (isCalled(defender, world)) return [world.state.people[world.state.escorted]!];
  const isOnErrand = (person: Person): boolean =>
    (person.role === 'scavenger' || person.role === 'doctor') &&
    !isHome(person, world) &&
    flatDistance(person, siteOf(defender, world)) < LEASH_METRES;
  return defender.rounds > 0 ? groupOf(world.state, defender.home).filter(isOnErrand) : [];
}

export const coverFriend: Goal<Person> = {
  id: 'escort',
  wants: facts({ beside: true }),
  priority: (defender, world) => (isCalled(defender, world) ? 35 : chargesOf(defender, world).length ? 10 : 0),
};

export const follow: Action<Person> = {
  id: 'follow',
  needs: facts({ inside: false }),
  gives: facts({ beside: true }),
  cost: 1,
  targets: (defender, world) =>
    chargesOf(defender, world).map((charge) =>
      choiceOf('person', charge.id, charge, 0, facts({ inside: isHome(defender, world, charge) })),
    ),
  range: () => 3,
  whyInvalid: (defender, { which }, world) =>
    chargesOf(defender, world).some(({ id }) => id === which) ? undefined : 'noNeed',
  finish: () => 'soon',
};

export const guardShelter: Goal<Person> = { id: 'guard', wants: facts({ onWatch: true }), priority: () => 5 };

export const standGuard: Action<Person> = {
  id: 'standGuard',
  needs: facts({ inside: true }),
  gives: facts({ onWatch: true }),
  cost: 1,
  targets(defender, world) {
    const { insideGate, outward } = siteOf(defender, world);
    const aside = defender.id % 2 ? 2.2 : -1.2;
    return placeAt({ x: insideGate.x + outward.z * aside, z: insideGate.z + Math.abs(outward.x) * aside });
  },
  seconds: () => 6,
};
