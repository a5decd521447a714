// The horde's beat: every zombie moves and keeps apart, and those whose turn it is think.
import { watchStuck } from '../../../../src/engine/stuck.ts';
import { NEVER } from '../../../../src/engine/ticks.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import { role } from '../ai/role.ts';
import { think } from '../ai/think.ts';
import { BEAT_TICKS, TICKS_PER_SECOND } from '../clock.ts';
import { headFor } from '../movement.ts';
import { NOBODY, OUTSIDE, type Zombie } from '../state.ts';
import { BODY_RADIUS } from '../town.ts';
import { viewpointOf, type World } from '../world.ts';
import { barge, bite, brains, chew, grab } from './hunting.ts';
import { smell, ZOMBIE } from './perception.ts';
import { beginSiege, besiege, claw, prowl } from './siege.ts';
import { skirtShield, walk, zombieSpeed } from './steering.ts';
import { goUnseen } from './unseen.ts';
import { move, wander } from './wandering.ts';

const CLASSIC = role(ZOMBIE, [brains, move], [bite, wander]);
const ESCAPE = role(ZOMBIE, [brains, besiege, move], [barge, grab, chew, claw, prowl, wander]);

/** The ticks between two AI updates, in whole beats. It waits at a siege, and while it holds someone. */
const THOUGHT_TICKS = { biting: 2, closing: 4, waiting: 6, chasing: 8, wandering: 16 };

/** A hunter that can go straight on for no more than this is closing in. */
const CLOSING_METRES = 4;

export const GAP_METRES = BODY_RADIUS * 2 + 0.15;
const MAX_SHOVE_METRES = 0.2;

function ticksUntilThought({ held, prey, plan, workingSince }: Zombie, metres: number): number {
  if (prey === NOBODY) return plan?.goal === 'move' ? THOUGHT_TICKS.wandering : THOUGHT_TICKS.waiting;
  if (held !== NOBODY) return THOUGHT_TICKS.waiting;
  if (workingSince !== NEVER) return THOUGHT_TICKS.biting;
  return metres > CLOSING_METRES ? THOUGHT_TICKS.chasing : THOUGHT_TICKS.closing;
}

function ponder(zombie: Zombie, viewpoints: readonly Spot[], world: World): void {
  const { state, tuning, town, isEscape } = world;
  const before = zombie.prey;
  zombie.prey = smell(zombie, world);
  if (isEscape && before !== NOBODY && zombie.prey === NOBODY && state.people[before]!.side !== OUTSIDE) {
    beginSiege(zombie, state.people[before]!.side, world);
  }
  const place = think(zombie, isEscape ? ESCAPE : CLASSIC, world, true);
  const isHunting = zombie.prey !== NOBODY;
  let metres = 0;
  if (place) {
    metres = headFor(zombie, place, zombieSpeed(zombie, world) * (isHunting ? 1 : tuning.zombie.wanderFactor), town);
    if (!isEscape) skirtShield(zombie, world);
  } else zombie.pace = 0;
  const ticks = ticksUntilThought(zombie, metres);
  zombie.thinksAt = state.tick + ticks;
  zombie.isAhead = ticks > THOUGHT_TICKS.closing && goUnseen(zombie, metres, viewpoints, world);
}

/** Call on each beat. */
export function moveHorde(world: World): void {
  const { state, zombieGrid } = world;
  const { tick, zombies } = state;
  const viewpoints = state.players.map((player) => viewpointOf(state, player));
  let dead = 0;
  for (let index = 0; index < zombieGrid.size; index++) {
    const zombie = zombies[index]!;
    if (zombie.isAhead && tick < zombie.thinksAt) continue;
    if (zombie.health <= 0) {
      dead++;
      continue;
    }
    let ticks = BEAT_TICKS;
    if (zombie.seat === undefined) {
      if (tick >= zombie.thinksAt) ponder(zombie, viewpoints, world);
      if (zombie.isAhead) ticks = zombie.thinksAt - tick;
      if (zombie.held === NOBODY) zombieGrid.spread(index, GAP_METRES, MAX_SHOVE_METRES);
      walk(zombie, ticks, world);
    }
    // Each of those ticks counts towards being stuck, unless it has got somewhere.
    do watchStuck(zombie.stuck, zombie, zombie.pace > 0, TICKS_PER_SECOND);
    while (--ticks > 0 && zombie.stuck.tryingTicks > 0);
  }
  state.totals.agentTicks += zombieGrid.size * BEAT_TICKS;
  if (dead === 0) return;
  for (const { health, stuck } of zombies) if (health <= 0) state.totals.stuckTicks += stuck.stuckTicks;
  state.zombies = zombies.filter(({ health }) => health > 0);
}
