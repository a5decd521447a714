// The horde's tick: every zombie moves and keeps apart, and those whose turn it is think.
import { watchStuck } from '../../../../src/engine/stuck.ts';
import { role } from '../ai/role.ts';
import { think } from '../ai/think.ts';
import { TICKS_PER_SECOND } from '../clock.ts';
import { advance, collide, headFor } from '../movement.ts';
import { NOBODY, OUTSIDE, type Zombie } from '../state.ts';
import { BODY_RADIUS } from '../town.ts';
import type { World } from '../world.ts';
import { barge, bite, brains, chew, grab } from './hunting.ts';
import { smell, ZOMBIE } from './perception.ts';
import { beginSiege, besiege, claw, prowl } from './siege.ts';
import { skirtShield, zombieSpeed } from './steering.ts';
import { move, wander } from './wandering.ts';

const CLASSIC = role(ZOMBIE, [brains, move], [bite, wander]);
const ESCAPE = role(ZOMBIE, [brains, besiege, move], [barge, grab, chew, claw, prowl, wander]);

/** The ticks between two AI updates. */
const HUNTING_TICKS = 3;
const IDLE_TICKS = 15;

export const GAP_METRES = BODY_RADIUS * 2 + 0.15;

/** They are pushed apart as often as views are sent. */
const SHOVE_TICKS = 2;
const MAX_SHOVE_METRES = 0.2;

function ponder(zombie: Zombie, world: World): void {
  const { state, tuning, town, isEscape } = world;
  const before = zombie.prey;
  zombie.prey = smell(zombie, world);
  if (isEscape && before !== NOBODY && zombie.prey === NOBODY && state.people[before]!.side !== OUTSIDE) {
    beginSiege(zombie, state.people[before]!.side, world);
  }
  const place = think(zombie, isEscape ? ESCAPE : CLASSIC, world, true);
  const isHunting = zombie.prey !== NOBODY;
  if (place) {
    headFor(zombie, place, zombieSpeed(zombie, world) * (isHunting ? 1 : tuning.zombie.wanderFactor), town);
    if (!isEscape) skirtShield(zombie, world);
  } else zombie.pace = 0;
  zombie.thinksAt = state.tick + (isHunting || zombie.plan?.goal !== 'move' ? HUNTING_TICKS : IDLE_TICKS);
}

export function moveHorde(world: World): void {
  const { state, town, zombieGrid } = world;
  const { tick, zombies, shelters } = state;
  let dead = 0;
  for (let index = 0; index < zombieGrid.size; index++) {
    const zombie = zombies[index]!;
    if (zombie.health <= 0) {
      dead++;
      continue;
    }
    if (zombie.seat === undefined) {
      if (tick >= zombie.thinksAt) ponder(zombie, world);
      advance(zombie, zombie.headingX * zombie.pace, zombie.headingZ * zombie.pace);
      if (tick % SHOVE_TICKS === 0 && zombie.held === NOBODY) zombieGrid.spread(index, GAP_METRES, MAX_SHOVE_METRES);
      zombie.side = collide(zombie, true, town, shelters, tick);
    }
    watchStuck(zombie.stuck, zombie, zombie.pace > 0, TICKS_PER_SECOND);
  }
  state.totals.agentTicks += zombieGrid.size;
  if (dead === 0) return;
  for (const { health, stuck } of zombies) if (health <= 0) state.totals.stuckTicks += stuck.stuckTicks;
  state.zombies = zombies.filter(({ health }) => health > 0);
}
