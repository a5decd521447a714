// The doctor heals the wounded, and goes out for medicine when there is none.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { type Action, choiceOf, type Goal } from '../ai/role.ts';
import { report, shout } from '../events.ts';
import type { Person } from '../state.ts';
import { groupOf, type World } from '../world.ts';
import { facts, isHome, shelterOf } from './perception.ts';
import { atTheStores } from './survival.ts';

/** Out of doors he treats only those who are this near, and chases nobody. */
const CALL_METRES = 6;

const isPatient = (person: Person, doctor: Person, world: World): boolean =>
  person.health < world.tuning.doctor.woundedBelow &&
  !person.holders &&
  (isHome(doctor, world, person) || (!isHome(doctor, world) && flatDistance(person, doctor) < CALL_METRES));

const patientsOf = (doctor: Person, world: World): Person[] =>
  groupOf(world.state, doctor.home).filter((person) => isPatient(person, doctor, world));

export const healTheWounded: Goal<Person> = {
  id: 'heal',
  wants: facts({ patientWell: true }),
  priority: (doctor, world) => (patientsOf(doctor, world).length ? 55 : 0),
};

export const takeKit: Action<Person> = {
  id: 'takeKit',
  needs: facts({ inside: true, kitInStores: true, hasKit: false }),
  gives: facts({ hasKit: true }),
  cost: 1,
  targets: atTheStores,
  range: () => 1.6,
  seconds: () => 0.5,
  whyInvalid: (doctor, _, world) => (shelterOf(doctor, world).medicine > 0 ? undefined : 'storesEmpty'),
  finish(doctor, _, world) {
    shelterOf(doctor, world).medicine--;
    doctor.hasKit = true;
    return 'done';
  },
};

export const treat: Action<Person> = {
  id: 'treat',
  needs: facts({ hasKit: true, inside: true }),
  gives: facts({ patientWell: true }),
  cost: 1,
  // The worst hurt first.
  targets: (doctor, world) =>
    patientsOf(doctor, world).map((patient) => {
      const needs = facts({ hasKit: true, inside: isHome(doctor, world, patient) });
      return choiceOf('person', patient.id, patient, patient.health / 4, needs);
    }),
  range: () => 1.6,
  seconds: (_, { tuning }) => tuning.doctor.treatSeconds,
  whyInvalid: (doctor, { which }, world) =>
    isPatient(world.state.people[which]!, doctor, world) ? undefined : 'outOfReach',
  finish(doctor, { which }, { state, tuning }) {
    const patient = state.people[which]!;
    patient.health = Math.min(100, patient.health + tuning.doctor.healing);
    doctor.hasKit = false;
    shout(state, doctor, 'holdStill');
    report(state, 'healed', patient, { which: doctor.id });
    return 'done';
  },
};
