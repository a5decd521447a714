// Match setup, and respawning: with full health, without buffs, and away from enemies.
import type { Seat } from '../../../src/engine/game.ts';
import { loosen } from '../../../src/engine/loosen.ts';
import { bestBy, hypot } from '../../../src/engine/maths.ts';
import { createRandom, pick, type Random, shuffled } from '../../../src/engine/random.ts';
import { startPast } from '../../../src/engine/rewind.ts';
import { startStuckWatch } from '../../../src/engine/stuck.ts';
import { NEVER, TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import { type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { fieldOf } from './field.ts';
import { type Config, FULL, type Snowman, type State, type Tally } from './state.ts';
import { hasTeams, sideOf, tuningOf } from './teams.ts';
import type { Tuning } from './tuning.ts';

/** This many random places are tried, and the one furthest from anyone is used. */
const DRAWS = 8;

const FRACTIONS = ['x', 'y', 'z', 'vx', 'vy', 'vz', 'yaw', 'pitch', 'health', 'stamina'] as const;

function loneliest(places: readonly Vec3[], others: readonly Vec3[]): Vec3 {
  return bestBy(places, ({ x, z }) => {
    let room = Number.POSITIVE_INFINITY;
    for (const other of others) room = Math.min(room, hypot(x - other.x, z - other.z));
    return room;
  })!;
}

function spawn(seat: Seat, tick: number, others: readonly Vec3[], random: Random, config: Config): Snowman {
  const field = fieldOf(config.map);
  const base = hasTeams(config) ? field.bases[sideOf(seat, config)] : undefined;
  const drawn = base ? shuffled(random, base.places) : Array.from({ length: DRAWS }, () => pick(random, field.places));
  const place = loneliest(drawn, others);
  const { x, y, z } = base ?? place;
  const yaw = yawTowards(place, { x: 0, z: 0 });
  // Written out in full, since V8 makes a slow dictionary of a spread with this many fields added.
  return {
    x: place.x,
    y: place.y,
    z: place.z,
    vx: 0,
    vy: 0,
    vz: 0,
    isGrounded: true,
    seat,
    yaw,
    pitch: 0,
    health: FULL,
    stamina: FULL,
    isBurntOut: false,
    isSprinting: false,
    diedAt: undefined,
    spawnedAt: tick,
    home: { x, y, z, yaw },
    isVisitUsed: true,
    healedAt: NEVER,
    buffs: [],
    lastThrow: undefined,
    lastHurt: undefined,
    lastHit: undefined,
  };
}

export const respawnAt = (diedAt: number, tuning: Tuning): number => diedAt + ticksIn(tuning.respawnSeconds);

export function respawn({ snowmen, tick, random }: State, config: Config): void {
  for (let seat = 0; seat < snowmen.length; seat++) {
    const { diedAt } = snowmen[seat]!;
    if (diedAt === undefined || tick < respawnAt(diedAt, tuningOf(seat, config))) continue;
    const living = snowmen.filter((other) => other.diedAt === undefined);
    snowmen[seat] = spawn(seat, tick, living, random, config);
  }
}

const tallyFor = (snowman: Snowman): Tally => ({
  score: 0,
  kills: 0,
  deaths: 0,
  teamKills: 0,
  buffsTaken: 0,
  retreats: 0,
  isLow: false,
  lastAttack: undefined,
  stuck: startStuckWatch(snowman),
});

export function setup(config: Config, seed: number): State {
  const random = createRandom(seed);
  const seats = Array.from({ length: config.players }, (_, seat) => seat);
  const snowmen: Snowman[] = [];
  // The order is shuffled, since those placed later are kept further from the rest.
  for (const seat of shuffled(random, seats))
    snowmen.push(loosen(spawn(seat, NEVER, snowmen, random, config), FRACTIONS));
  snowmen.sort((a, b) => a.seat - b.seat);
  return loosen({
    tick: 0,
    random,
    snowmen,
    balls: [],
    live: [],
    ballsThrown: 0,
    deaths: [],
    deathCount: 0,
    presentsAwayUntil: fieldOf(config.map).presents.map(() => NEVER),
    spikesSetOffAt: NEVER,
    past: startPast(snowmen, TICKS_PER_SECOND),
    tallies: snowmen.map((snowman) => loosen(tallyFor(snowman))),
  });
}

/** Version 2 took the last three presents from Pine Hollow. */
export function migrate(saved: unknown, _rulesVersion: number, { map }: Config): State {
  const state = saved as State;
  return { ...state, presentsAwayUntil: state.presentsAwayUntil.slice(0, fieldOf(map).presents.length) };
}
