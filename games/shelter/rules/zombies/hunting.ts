// A zombie's goal and actions for attacking people.

import { type Action, type Choice, choiceOf, type Goal } from '../ai/role.ts';
import { attack, canAttack, REACH_METRES } from '../attacks.ts';
import { record } from '../events.ts';
import { isGateOpen } from '../movement.ts';
import { NOBODY, OUTSIDE, type Step, type Zombie } from '../state.ts';
import type { Reason } from '../words.ts';
import { isInTown, type World } from '../world.ts';
import { facts, gateBetween } from './perception.ts';

export const brains: Goal<Zombie> = {
  id: 'brains',
  wants: facts({ fed: true }),
  priority: ({ prey }) => (prey === NOBODY ? 0 : 3),
  lapse: 'lostScent',
};

const thePrey = ({ prey }: Zombie, { state }: World): Choice[] => [choiceOf('person', prey, state.people[prey]!)];

function whyPreyInvalid(zombie: Zombie, { which }: Step, { state, isEscape }: World): Reason | undefined {
  const person = state.people[which]!;
  if (!isInTown(person)) return 'targetGone';
  if (!canAttack(zombie, person, isEscape)) return person.side === OUTSIDE ? 'lostScent' : 'preySheltered';
  return zombie.prey === which ? undefined : zombie.prey === NOBODY ? 'lostScent' : 'nearerPrey';
}

const pounce = (id: 'bite' | 'grab', gives: Action<Zombie>['gives']): Action<Zombie> => ({
  id,
  needs: facts({ withPrey: true }),
  gives,
  cost: 1,
  targets: thePrey,
  range: () => REACH_METRES,
  isPlaced: (zombie, prey, { town }) => town.clearance.isClear(zombie, prey),
  seconds: (_, { tuning }) => tuning.zombie.biteSeconds,
  keepsWalking: true,
  whyInvalid: whyPreyInvalid,
  finish(zombie, { which }, world) {
    attack(world, zombie, world.state.people[which]!);
    return 'done';
  },
});

export const bite = pounce('bite', facts({ fed: true }));

export const grab = pounce('grab', facts({ holding: true }));

export const chew: Action<Zombie> = {
  id: 'chew',
  needs: facts({ holding: true }),
  gives: facts({ fed: true }),
  cost: 1,
  whyInvalid: (zombie) => (zombie.held === NOBODY && zombie.hurtAt >= zombie.plan!.madeAt ? 'shot' : undefined),
  finish: ({ held }) => (held === NOBODY ? 'done' : 'soon'),
};

/** Its target is the far side of the gate, and `which` the shelter. */
export const barge: Action<Zombie> = {
  id: 'barge',
  needs: facts({ withPrey: false }),
  gives: facts({ withPrey: true }),
  cost: 2,
  targets(zombie, { state, town }) {
    const which = gateBetween(zombie, state.people[zombie.prey]!);
    if (which === OUTSIDE) return [];
    const site = town.sites[which]!;
    return [choiceOf('place', which, zombie.side === OUTSIDE ? site.insideGate : site.outsideGate)];
  },
  range: () => 2.2,
  whyInvalid(zombie, { which }, { state }) {
    if (zombie.prey !== NOBODY && zombie.side === state.people[zombie.prey]!.side) return undefined;
    return isGateOpen(state.shelters[which]!, state.tick) ? undefined : 'gateShut';
  },
  finish(zombie, { which }, { state }) {
    if (zombie.side !== OUTSIDE) record(state, 'barged', zombie, { which, isNews: which === state.home });
    return 'done';
  },
};
