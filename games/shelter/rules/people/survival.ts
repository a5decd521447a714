// The goals and actions of every role: to stay alive, eat, be healed, rest, and finally escape.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { type Action, type Choice, type Goal, placeAt } from '../ai/role.ts';
import { BOARDING_METRES, board as boardBus, isBusHere } from '../bus.ts';
import { couldEat, eat as eatMeal } from '../hunger.ts';
import { yardSpot } from '../setup.ts';
import type { Person } from '../state.ts';
import { groupOf, type World } from '../world.ts';
import { facts, isHome, shelterOf, siteOf, threatsTo } from './perception.ts';
import { swerve, WARY_METRES } from './steering.ts';

const RUN_METRES = 6;
const FAMISHED = 25;
const BADLY_HURT = 55;

/** One who is already running outruns what is behind him, and swerves round what is ahead until it is very near. */
function isCornered(person: Person, world: World): boolean {
  const { panicMetres } = world.tuning.people;
  if (person.pace === 0) return threatsTo(person, panicMetres * 1.3, world).length > 0;
  return threatsTo(person, panicMetres * 0.7, world).some(
    ({ x, z }) => (x - person.x) * person.headingX + (z - person.z) * person.headingZ > 0,
  );
}

export const stayAlive: Goal<Person> = {
  id: 'stayAlive',
  wants: facts({ safe: true }),
  priority(person, world) {
    const isRunning = person.plan?.goal === 'stayAlive';
    return (isRunning ? threatsTo(person, WARY_METRES, world).length > 0 : isCornered(person, world)) ? 70 : 0;
  },
};

export const runAway: Action<Person> = {
  id: 'runAway',
  needs: facts({}),
  gives: facts({ safe: true }),
  cost: 2,
  targets(person, world) {
    const { clearance } = world.town;
    const way = swerve(person, { x: 0, z: 0 }, threatsTo(person, WARY_METRES, world), clearance);
    const spots = [1, 0.6, 0.35].map((share) => {
      return { x: person.x + way.x * RUN_METRES * share, z: person.z + way.z * RUN_METRES * share };
    });
    const spot = spots.find((each) => clearance.isClear(person, each));
    return spot ? placeAt(spot) : [];
  },
  range: () => 1.5,
};

export const inTheYard = (person: Person, world: World): Choice[] =>
  placeAt(yardSpot(siteOf(person, world), person.id));

export const atTheStores = (person: Person, world: World): Choice[] => placeAt(siteOf(person, world).stores);

export const restAtHome: Goal<Person> = { id: 'rest', wants: facts({ rested: true }), priority: () => 1 };

export const rest: Action<Person> = {
  id: 'rest',
  needs: facts({ inside: true }),
  gives: facts({ rested: true }),
  cost: 1,
  targets: inTheYard,
  seconds: () => 6,
};

export const beFed: Goal<Person> = {
  id: 'eat',
  wants: facts({ fed: true }),
  priority: (person, world) =>
    couldEat(person, shelterOf(person, world), world.tuning) && (isHome(person, world) || person.fullness < FAMISHED)
      ? 50
      : 0,
  lapse: 'storesEmpty',
};

export const eat: Action<Person> = {
  id: 'eat',
  needs: facts({ inside: true }),
  gives: facts({ fed: true }),
  cost: 1,
  targets: atTheStores,
  range: () => 1.6,
  seconds: () => 1.2,
  finish(person, _, world) {
    if (shelterOf(person, world).food > 0) eatMeal(world, person, shelterOf(person, world));
    return 'done';
  },
};

function couldBeTreated(person: Person, world: World): boolean {
  const isReady = (doctor: Person): boolean =>
    doctor.role === 'doctor' &&
    doctor !== person &&
    doctor.spirit === 'steady' &&
    (doctor.hasKit || shelterOf(person, world).medicine > 0);
  return (
    person.health < Math.min(BADLY_HURT, world.tuning.doctor.woundedBelow) &&
    groupOf(world.state, person.home).some(isReady)
  );
}

export const recover: Goal<Person> = {
  id: 'recover',
  wants: facts({ mended: true }),
  priority: (person, world) => (couldBeTreated(person, world) ? 48 : 0),
};

export const awaitDoctor: Action<Person> = {
  id: 'awaitDoctor',
  needs: facts({ inside: true }),
  gives: facts({ mended: true }),
  cost: 1,
  targets: inTheYard,
  finish: () => 'soon',
};

export const getOut: Goal<Person> = {
  id: 'escape',
  wants: facts({ aboard: true }),
  priority(person, { state, town }) {
    if (!state.isLeaving || person.home !== state.home) return 0;
    // This near the bus, it is safer to run on than to turn back.
    return flatDistance(person, town.map.busStop) < BOARDING_METRES * 2 ? 75 : 65;
  },
};

export const board: Action<Person> = {
  id: 'board',
  needs: facts({ inside: false }),
  gives: facts({ aboard: true }),
  cost: 1,
  targets: (_, { town }) => placeAt(town.map.busStop),
  range: () => BOARDING_METRES - 1,
  finish(person, _, world) {
    if (!isBusHere(world)) return 'soon';
    boardBus(world, person);
    return 'done';
  },
};
