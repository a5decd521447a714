// Fetching loads from the shops, and knowing when not to.

import { type Action, choiceOf, type Goal, placeAt } from '../ai/role.ts';
import { bayOf, deliver, sourcesOf, takeLoad } from '../loads.ts';
import type { Supply } from '../map-file.ts';
import { OUTSIDE, type Person } from '../state.ts';
import type { ActionId } from '../words.ts';
import { groupOf, type World } from '../world.ts';
import { DESPERATE_SHIELD } from './doors.ts';
import { isShortOf, STOCKING } from './needs.ts';
import { facts, isHome, shelterOf, siteOf } from './perception.ts';
import { inTheYard } from './survival.ts';

const ERRANDS: Record<Supply, { take: ActionId; bring: ActionId; priority: number }> = {
  fuel: { take: 'takeFuel', bring: 'bringFuel', priority: 40 },
  food: { take: 'takeFood', bring: 'bringFood', priority: 35 },
  ammo: { take: 'takeAmmo', bring: 'bringAmmo', priority: 30 },
  medicine: { take: 'takeMedicine', bring: 'bringMedicine', priority: 25 },
};

/** Each zombie within `metres` of a shop adds `penalty` metres to its cost. */
const LOITERING = { metres: 6, penalty: 10 };

const awaitsOrders = (person: Person, world: World): boolean =>
  person.role === 'scavenger' &&
  shelterOf(person, world).shield >= DESPERATE_SHIELD &&
  groupOf(world.state, person.home).some(
    (other) => other.role === 'leader' && other.spirit === 'steady' && isHome(other, world),
  );

export const stock = (supply: Supply): Goal<Person> => ({
  id: STOCKING[supply],
  wants: facts({ [`${supply}Brought`]: true }),
  priority(person, world) {
    if (person.load) return person.load === supply ? 60 : 0;
    if (person.job === supply) return 45;
    // He finishes a trip that he has begun, even if someone else has met the need since.
    if (person.plan?.goal === STOCKING[supply] && !isHome(person, world)) return 44;
    return isShortOf(supply, person, world) && !awaitsOrders(person, world) ? ERRANDS[supply].priority : 0;
  },
});

export const take = (supply: Supply): Action<Person> => ({
  id: ERRANDS[supply].take,
  needs: facts({ inside: false, handsFree: true }),
  gives: facts({ [`${supply}InHand`]: true, handsFree: false }),
  cost: 3,
  targets: (person, world) =>
    sourcesOf(world, supply).map((source) => {
      const penalty = world.zombieGrid.near(source, LOITERING.metres).length * LOITERING.penalty;
      const needs = isHome(person, world, source) ? facts({ inside: true, handsFree: true }) : undefined;
      return choiceOf(source.kind, source.which, source, penalty, needs);
    }),
  range: () => 1.5,
  seconds: (_, { tuning }) => tuning.people.takeSeconds,
  whyInvalid: (_, { kind, which }, { state, isEscape }) =>
    isEscape && kind === 'shop' && state.shops[which] === 0 ? 'ranDry' : undefined,
  finish(person, step, world) {
    takeLoad(world, person, step, supply);
    return 'done';
  },
});

export const bring = (supply: Supply): Action<Person> => ({
  id: ERRANDS[supply].bring,
  needs: facts({ inside: true, [`${supply}InHand`]: true }),
  gives: facts({ [`${supply}Brought`]: true, ...(supply === 'medicine' && { kitInStores: true }) }),
  cost: 2,
  targets: (person, world) => placeAt(bayOf(siteOf(person, world), supply)),
  range: () => 1.3,
  seconds: () => 0.6,
  finish(person, _, world) {
    const { max, perCan, drainPerSecond } = world.tuning.shield;
    // He waits for room, rather than spill it.
    const isFull = shelterOf(person, world).shield > Math.max(max - perCan, max / 2) && drainPerSecond > 0;
    if (supply === 'fuel' && isFull) return 'soon';
    deliver(world, person, person.home!);
    return 'done';
  },
});

/** With enough fuel and too many zombies outside, he stays in. */
export const caution: Goal<Person> = {
  id: 'stayIn',
  wants: facts({ waited: true }),
  priority(person, world) {
    const { enoughShield, tooManyZombies, metres } = world.tuning.caution;
    if (!isHome(person, world) || shelterOf(person, world).shield < enoughShield) return 0;
    const outside = world.zombieGrid.near(siteOf(person, world).gate, metres).filter(({ side }) => side === OUTSIDE);
    return outside.length >= tooManyZombies ? 47 : 0;
  },
  urge: 'tooMany',
};

export const sitTight: Action<Person> = {
  id: 'sitTight',
  needs: facts({ inside: true }),
  gives: facts({ waited: true }),
  cost: 1,
  targets: inTheYard,
  finish: () => 'soon',
};
