// A companion's perception: the facts for the planner, and the queries that his goals and actions share.
import { vocabulary } from '../../../../src/engine/planner.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { AgentKind } from '../ai/role.ts';
import { canAttack } from '../attacks.ts';
import { isGateOpen } from '../movement.ts';
import { NOBODY, type Person, type Shelter, type Zombie } from '../state.ts';
import type { Site } from '../town.ts';
import { isWithin, type World } from '../world.ts';

export const facts = vocabulary([
  ...(['inside', 'gateOpen', 'handsFree', 'loaded', 'hasKit', 'kitInStores'] as const),
  ...(['fuelInHand', 'ammoInHand', 'foodInHand', 'medicineInHand'] as const),
  // These are never sensed. They are what a goal wants, and only an action makes one true.
  ...(['fuelBrought', 'ammoBrought', 'foodBrought', 'medicineBrought'] as const),
  ...(['safe', 'waited', 'fed', 'mended', 'rested', 'zombieShot', 'friendFree', 'beside', 'onWatch'] as const),
  ...(['jobsGiven', 'rationsSet', 'patientWell', 'aboard', 'hidden', 'alone', 'filled'] as const),
]);

/** Only for someone who has a home. */
export const siteOf = ({ home }: Person, { town }: World): Site => town.sites[home!]!;
export const shelterOf = ({ home }: Person, { state }: World): Shelter => state.shelters[home!]!;

export const isHome = (person: Person, world: World, spot: Spot = person): boolean =>
  isWithin(siteOf(person, world), spot);

/** The zombies nearby that are free to come for him. */
export const threatsTo = (person: Person, metres: number, { zombieGrid, isEscape }: World): Zombie[] =>
  zombieGrid
    .near(person, metres)
    .filter((zombie) => zombie.health > 0 && zombie.held === NOBODY && canAttack(zombie, person, isEscape));

const known = (person: Person, world: World): number =>
  facts({
    inside: isHome(person, world),
    gateOpen: isGateOpen(shelterOf(person, world), world.state.tick),
    handsFree: !person.load,
    loaded: person.rounds > 0,
    hasKit: person.hasKit,
    kitInStores: shelterOf(person, world).medicine > 0,
    fuelInHand: person.load === 'fuel',
    ammoInHand: person.load === 'ammo',
    foodInHand: person.load === 'food',
    medicineInHand: person.load === 'medicine',
  }).values;

export const PERSON: AgentKind<Person> = {
  sense: (person, world) => (person.home === undefined ? 0 : known(person, world)),
  // A moving target uses straight-line distance, since a path to it would soon be out of date.
  distance: (from, to, { town }) =>
    to.kind === 'zombie' || to.kind === 'person' ? flatDistance(from, to) : town.flow.metres(from, to),
};
