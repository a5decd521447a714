// The start of a run: the players' group in the first shelter, strangers in the rest, and a few zombies about.
import { cos, sin } from '../../../src/engine/maths.ts';
import { between, createRandom } from '../../../src/engine/random.ts';
import { NEVER } from '../../../src/engine/ticks.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { addPerson, addZombie } from './spawning.ts';
import { type Config, NOBODY, type Role, type State } from './state.ts';
import { isOpenGround, townOf } from './town.ts';
import { type World, worldOf } from './world.ts';

/** No zombie starts nearer than this to the players' shelter, if the map has room. */
const QUIET_METRES = 24;
const TRIES = 20;

/** Someone's own place in a shelter's yard. */
export function yardSpot(site: Spot, id: number): Spot {
  const [turn, metres] = [id * 2.4, 1.4 + ((id * 7) % 5) * 0.45];
  return { x: site.x + sin(turn) * metres * 1.2, z: site.z + 1.9 + cos(turn) * metres * 0.8 };
}

function addPeople(world: World, players: number): void {
  const { state, town, tuning, isEscape } = world;
  const some = (role: Role, count: number): Role[] => Array<Role>(count).fill(role);
  const { scavengers, defenders, leaders, doctors } = tuning.group;
  const own = [...some('player', players), ...some('scavenger', scavengers), ...some('defender', defenders)];
  if (isEscape) own.push(...some('leader', leaders), ...some('doctor', doctors));
  for (const [home, site] of town.sites.entries()) {
    for (const role of home ? town.map.shelters[home]!.residents : own) {
      addPerson(world, role, yardSpot(site, state.people.length), home);
    }
  }
  for (const loner of isEscape ? town.map.loners : []) addPerson(world, loner.trade, loner, undefined);
  for (let seat = 0; seat < players; seat++) {
    state.people[seat]!.seat = seat;
    state.players.push({
      body: 'person',
      id: seat,
      lost: { x: 0, z: 0, at: NEVER },
      lastAliveAt: 0,
      kills: 0,
      rescues: 0,
    });
  }
}

function quietSpot({ state: { random }, town: { map, sites, flow } }: World): Spot {
  for (let tries = 0; tries < TRIES; tries++) {
    const spot = { x: between(random, -0.5, 0.5) * map.width, z: between(random, -0.5, 0.5) * map.depth };
    if (flatDistance(spot, sites[0]!) >= QUIET_METRES && isOpenGround(spot, sites, flow)) return spot;
  }
  return map.graves[0]!;
}

export function setup(config: Config, seed: number): State {
  const { tuning, map } = config;
  const state: State = {
    tick: 0,
    random: createRandom(seed),
    players: [],
    people: [],
    zombies: [],
    shelters: townOf(config).sites.map(() => ({
      shield: Math.min(tuning.shield.start, tuning.shield.max),
      ammo: tuning.stores.rounds,
      food: tuning.stores.meals,
      medicine: tuning.stores.kits,
      cuts: [],
      gateProgress: 0,
      gateOpenUntil: NEVER,
    })),
    shops: map.shops.map(({ loads }) => loads),
    loads: [],
    home: 0,
    escorted: NOBODY,
    isLeaving: false,
    waves: 0,
    nextId: 0,
    happenings: [],
    past: [],
    overAt: undefined,
    totals: { fuelDelivered: 0, rescues: 0, plansDropped: 0, deaths: 0, stuckTicks: 0, agentTicks: 0 },
  };
  const world = worldOf(state, config);
  addPeople(world, config.players);
  for (let left = Math.min(tuning.horde.start, tuning.horde.max); left > 0; left--) addZombie(world, quietSpot(world));
  return state;
}

/** Version 2 gave zombies `isAhead`. */
export function migrate(saved: unknown): State {
  const state = saved as State;
  for (const zombie of state.zombies) zombie.isAhead = false;
  return state;
}
