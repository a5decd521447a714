// The leader stays in the shelter, hands out jobs, and rations fuel, ammunition and food.

import { type Action, type Goal, placeAt } from '../ai/role.ts';
import { report, shout } from '../events.ts';
import { sourcesOf } from '../loads.ts';
import { type Person, RATIONED, type Rationed } from '../state.ts';
import { groupOf, type World } from '../world.ts';
import { isShortOf, loadsComing, secondsOf } from './needs.ts';
import { facts, isHome, shelterOf, siteOf } from './perception.ts';

const ORDERS = { fuel: 'jobFuel', ammo: 'jobAmmo', food: 'jobFood' } as const;
const CUTS = { fuel: 'cutFuel', ammo: 'cutAmmo', food: 'cutFood' } as const;

/** He cuts a supply that will last less than the first, and lifts the cut when it will last the second. */
const RATION_SECONDS = { fuel: [35, 95], ammo: [30, 70], food: [60, 130] } as const;

/** A failed shield kills sooner than hunger does, so fuel's remaining time is multiplied by this. */
const FUEL_HASTE = 0.7;

/** An idle scavenger, and the supply that will run out first once the loads on their way have arrived. */
function nextJob(leader: Person, world: World): { worker: Person; supply: Rationed } | undefined {
  const group = groupOf(world.state, leader.home);
  const isFree = (person: Person): boolean =>
    person.role === 'scavenger' && person.spirit === 'steady' && !person.job && !person.load && isHome(person, world);
  const worker = group.find(isFree);
  if (!worker) return undefined;
  let job: Rationed | undefined;
  let soonest = Infinity;
  for (const supply of RATIONED.filter((each) => isShortOf(each, worker, world))) {
    const coming = loadsComing(supply, worker, world);
    const seconds = secondsOf(supply, coming, leader, world) * (supply === 'fuel' ? FUEL_HASTE : 1);
    if (seconds < soonest && sourcesOf(world, supply).length) [job, soonest] = [supply, seconds];
  }
  return job && { worker, supply: job };
}

export const keepAllBusy: Goal<Person> = {
  id: 'giveJobs',
  wants: facts({ jobsGiven: true }),
  priority: (leader, world) => (nextJob(leader, world) ? 55 : 0),
};

export const giveJobs: Action<Person> = {
  id: 'giveJobs',
  needs: facts({ inside: true }),
  gives: facts({ jobsGiven: true }),
  cost: 1,
  seconds: () => 0.7,
  finish(leader, _, world) {
    const order = nextJob(leader, world);
    if (order) {
      order.worker.job = order.supply;
      shout(world.state, leader, ORDERS[order.supply]);
    }
    return 'done';
  },
};

/** A supply whose ration should change. */
function misrationed(leader: Person, world: World): Rationed | undefined {
  const { cuts } = shelterOf(leader, world);
  return RATIONED.find((supply) => {
    const [scarce, ample] = RATION_SECONDS[supply];
    const seconds = secondsOf(supply, 0, leader, world);
    return cuts.includes(supply) ? seconds > ample : seconds < scarce;
  });
}

export const makeStoresLast: Goal<Person> = {
  id: 'ration',
  wants: facts({ rationsSet: true }),
  priority: (leader, world) => (misrationed(leader, world) ? 52 : 0),
};

export const setRations: Action<Person> = {
  id: 'setRations',
  needs: facts({ inside: true }),
  gives: facts({ rationsSet: true }),
  cost: 1,
  targets: (leader, world) => placeAt(siteOf(leader, world).porch),
  seconds: () => 1.5,
  finish(leader, _, world) {
    const [supply, shelter] = [misrationed(leader, world), shelterOf(leader, world)];
    if (!supply) return 'done';
    const isCut = !shelter.cuts.includes(supply);
    shelter.cuts = isCut ? [...shelter.cuts, supply] : shelter.cuts.filter((cut) => cut !== supply);
    shout(world.state, leader, isCut ? CUTS[supply] : 'fullRations');
    report(world.state, 'rations', leader, { supply, which: Number(isCut) });
    return 'done';
  },
};
