// Shooting and reloading. A round hits the first zombie on its line, passes by people, and stops at a building.
import { maxLag } from '../../../src/engine/rewind.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { shootOff } from './attacks.ts';
import { BEAT_TICKS, TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from './clock.ts';
import { loseBody } from './deaths.ts';
import { record, report } from './events.ts';
import { metresUntil } from './ground/solids.ts';
import { chargeShield, metresToEdge } from './shield.ts';
import { NOBODY, type Person, type Shelter, type State, type Zombie } from './state.ts';
import type { Tuning } from './tuning.ts';
import { type World, zombieById } from './world.ts';

/** Wider than a body, since heads are drawn large and touch aiming is imprecise. */
const HIT_METRES = 0.6;

const STAGGER_TICKS = ticksIn(0.35);
const SHOT_OFF_TICKS = ticksIn(1.2);
const PAST_TICKS = maxLag(TICKS_PER_SECOND) + BEAT_TICKS;

/** How far a shooter and a zombie can close on each other within the longest rewind. */
const REWIND_METRES = 4;

type Trigger = Pick<Person, 'rounds' | 'shotAt' | 'nextShotAt'>;

/** Spends a round, if the gun is ready. */
export function pullTrigger(gun: Trigger, tick: number, tuning: Tuning): boolean {
  if (gun.rounds === 0 || tick < gun.nextShotAt) return false;
  gun.rounds--;
  gun.shotAt = tick;
  gun.nextShotAt = tick + ticksIn(tuning.gun.shotSeconds);
  return true;
}

/**
 * Call as a beat begins. Records positions for lag compensation, so a player's shots are judged by what he saw: the last
 * view, and then half of the way to the next.
 */
export function rememberTargets({ state, tuning, zombieGrid }: World): void {
  const seen: number[] = [];
  const between: number[] = [];
  for (const { body, id } of state.players) {
    if (body !== 'person') continue;
    for (const zombie of zombieGrid.near(state.people[id]!, tuning.gun.rangeMetres + REWIND_METRES)) {
      seen.push(zombie.id, zombie.x, zombie.z);
      between.push(zombie.id, zombie.x + zombie.vx * TICK_SECONDS, zombie.z + zombie.vz * TICK_SECONDS);
    }
  }
  state.past[(state.tick - 1) % PAST_TICKS] = seen;
  state.past[state.tick % PAST_TICKS] = between;
}

function targetsOf(state: State, lag: number): readonly (Spot & { id: number })[] {
  const seen = lag < 1 ? undefined : state.past[(state.tick - Math.min(Math.round(lag), PAST_TICKS - 1)) % PAST_TICKS];
  if (!seen) return state.zombies;
  return Array.from({ length: seen.length / 3 }, (_, at) => ({
    id: seen[at * 3]!,
    x: seen[at * 3 + 1]!,
    z: seen[at * 3 + 2]!,
  }));
}

/** How far along a line it passes a zombie, or Infinity if it misses. */
function metresToHit(from: Spot, way: Spot, zombie: Spot): number {
  const dx = zombie.x - from.x;
  const dz = zombie.z - from.z;
  const along = dx * way.x + dz * way.z;
  return along > -0.2 && Math.abs(dx * way.z - dz * way.x) <= HIT_METRES ? Math.max(0, along) : Infinity;
}

function hit(world: World, zombie: Zombie, shooter: Person): void {
  const { state, tuning } = world;
  zombie.health -= tuning.gun.damage;
  zombie.hurtAt = state.tick;
  zombie.shotBy = shooter.id;
  zombie.pace = 0;
  zombie.isAhead = false;
  zombie.thinksAt = Math.max(zombie.thinksAt, state.tick + (zombie.held === NOBODY ? STAGGER_TICKS : SHOT_OFF_TICKS));
  if (zombie.held !== NOBODY) shootOff(world, zombie, shooter);
  if (zombie.health > 0) return;
  record(state, 'kill', zombie, { who: shooter.id, which: zombie.id });
  loseBody(state, zombie);
  if (shooter.seat !== undefined) state.players[shooter.seat]!.kills++;
}

/** Fires the way that he faces, at the zombies as they stood `lag` ticks ago. */
export function fire(world: World, shooter: Person, lag = 0): void {
  const { state, tuning, town } = world;
  if (!pullTrigger(shooter, state.tick, tuning)) return;
  const way = { x: shooter.headingX, z: shooter.headingZ };
  const along = (metres: number): Spot => ({ x: shooter.x + way.x * metres, z: shooter.z + way.z * metres });
  let metres = metresUntil(town.buildings, shooter, way, tuning.gun.rangeMetres);
  let struck: Zombie | undefined;
  for (const target of targetsOf(state, lag)) {
    const toTarget = metresToHit(shooter, way, target);
    const zombie = toTarget < metres ? zombieById(state, target.id) : undefined;
    if (zombie) [struck, metres] = [zombie, toTarget];
  }
  record(state, 'shot', shooter, { who: shooter.id, which: struck?.id, to: along(metres) });
  for (const [which, site] of town.sites.entries()) {
    const toEdge = metresToEdge(site, shooter, way);
    if (toEdge > metres || state.shelters[which]!.shield <= 0) continue;
    record(state, 'shieldShot', along(toEdge), { which });
    chargeShield(world, which, -tuning.shield.perShot);
  }
  if (struck) hit(world, struck, shooter);
}

/** The rounds that this shelter would add to his gun. Only in `escape` is its stock limited. */
export function roundsDue(
  { rounds }: Pick<Person, 'rounds'>,
  shelter: Shelter,
  tuning: Tuning,
  isEscape: boolean,
): number {
  const full = shelter.cuts.includes('ammo') ? Math.min(tuning.rations.rounds, tuning.gun.rounds) : tuning.gun.rounds;
  return Math.max(0, Math.min(full - rounds, isEscape ? shelter.ammo : full));
}

/** The generator powers reloading, so the time depends on the shield. */
export const reloadSeconds = ({ shield }: Shelter, { gun }: Tuning): number =>
  gun.reloadSeconds * (shield > 0 ? 1 : gun.unpoweredFactor);

export function reload({ state, tuning, isEscape }: World, person: Person, shelter: Shelter): void {
  const rounds = roundsDue(person, shelter, tuning, isEscape);
  person.rounds += rounds;
  if (isEscape) shelter.ammo -= rounds;
  report(state, 'reloaded', person, { isNews: false });
}
