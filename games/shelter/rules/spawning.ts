// Creates people and zombies. Fields are spelled out, since a spread makes objects that are slow to read.
import { between, nextFloat } from '../../../src/engine/random.ts';
import { startStuckWatch } from '../../../src/engine/stuck.ts';
import { NEVER } from '../../../src/engine/ticks.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { ticksIn } from './clock.ts';
import { type Likeness, NOBODY, OUTSIDE, type Person, type Role, type Zombie } from './state.ts';
import { NAMES } from './words.ts';
import { shelterAt, type World } from './world.ts';

/** A new zombie does nothing for this long, while it climbs out of the ground. */
const RISING_TICKS = ticksIn(1.2);

export const isArmed = ({ role }: Pick<Person, 'role'>): boolean => role === 'player' || role === 'defender';

export function addPerson({ state, tuning, town }: World, role: Role, at: Spot, home: number | undefined): Person {
  const { random, people } = state;
  const before = people.at(-1)?.name ?? Math.floor(nextFloat(random) * NAMES.length);
  const person: Person = {
    id: people.length,
    x: at.x,
    z: at.z,
    vx: 0,
    vz: 0,
    headingX: 0,
    headingZ: 1,
    pace: 0,
    side: shelterAt(town, at),
    seat: undefined,
    health: 100,
    hurtAt: NEVER,
    stuck: startStuckWatch(at),
    plan: undefined,
    step: 0,
    workingSince: NEVER,
    dropped: undefined,
    droppedAt: NEVER,
    role,
    name: (before + 1) % NAMES.length,
    look: Math.floor(nextFloat(random) * 10_000),
    fate: 'alive',
    home,
    rounds: isArmed({ role }) ? tuning.gun.rounds : 0,
    shotAt: NEVER,
    nextShotAt: 0,
    reloading: 0,
    load: undefined,
    hasKit: false,
    job: undefined,
    holders: 0,
    isPushingGate: false,
    fullness: between(random, 80, 100),
    despair: 0,
    frailty: between(random, 0.6, 1.4),
    spirit: 'steady',
    shout: undefined,
    shoutedAt: NEVER,
  };
  people.push(person);
  return person;
}

export function addZombie({ state, tuning }: World, at: Spot, was?: Likeness): Zombie {
  const { random, tick } = state;
  const rules = tuning.zombie;
  const zombie: Zombie = {
    id: state.nextId++,
    x: at.x,
    z: at.z,
    vx: 0,
    vz: 0,
    headingX: 0,
    headingZ: 1,
    pace: 0,
    side: OUTSIDE,
    seat: undefined,
    health: rules.health,
    hurtAt: NEVER,
    stuck: startStuckWatch(at),
    plan: undefined,
    step: 0,
    workingSince: NEVER,
    dropped: undefined,
    droppedAt: NEVER,
    bornAt: tick,
    was,
    topSpeed: between(random, rules.leastTopMetresPerSecond, rules.mostTopMetresPerSecond),
    rampSeconds: between(random, rules.leastRampSeconds, rules.mostRampSeconds),
    // Staggered, so that a horde does not all think on one tick.
    thinksAt: tick + RISING_TICKS + (state.nextId % 15),
    isAhead: false,
    prey: NOBODY,
    held: NOBODY,
    shotBy: NOBODY,
    besieged: OUTSIDE,
    interestUntil: NEVER,
  };
  state.zombies.push(zombie);
  return zombie;
}
