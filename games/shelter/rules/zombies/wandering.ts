// A zombie wanders when it has nobody to chase.
import { nextFloat, pick } from '../../../../src/engine/random.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import { type Action, type Goal, placeAt } from '../ai/role.ts';
import { isBusHere } from '../bus.ts';
import { isJammed } from '../movement.ts';
import { yardSpot } from '../setup.ts';
import { OUTSIDE, type Zombie } from '../state.ts';
import { isInTown, isWithin, nearest, type World } from '../world.ts';
import { facts } from './perception.ts';

const NEAREST_METRES = 8;
const FURTHEST_METRES = 36;

/** It takes the best of a few random spots, not the best of all, or the whole horde would gather at one. */
const DRIFTING_LOOKS = 4;

/** If a crowd stops it this near to its destination, it counts as having arrived. */
const CROWDED_METRES = 12;

export const move: Goal<Zombie> = { id: 'move', wants: facts({ moved: true }), priority: () => 1 };

const isNearby = (dx: number, dz: number): boolean =>
  dx * dx + dz * dz < FURTHEST_METRES * FURTHEST_METRES && dx * dx + dz * dz > NEAREST_METRES * NEAREST_METRES;

/**
 * A random spot nearby, or a player who is out of doors, so that no corner is safe. It is drawn towards the players'
 * shelter, and later towards the bus.
 */
function destinationOf(zombie: Zombie, world: World): Spot {
  const { state, town, tuning } = world;
  const nearby: Spot[] = [];
  for (const spot of town.wanderSpots) if (isNearby(spot.x - zombie.x, spot.z - zombie.z)) nearby.push(spot);
  for (const { body, id } of state.players) {
    const player = body === 'person' ? state.people[id]! : undefined;
    if (player && isInTown(player) && player.side === OUTSIDE && isNearby(player.x - zombie.x, player.z - zombie.z))
      nearby.push(player);
  }
  if (!nearby.length) return nearest(town.wanderSpots, zombie) ?? zombie;
  const looks = nextFloat(state.random) < tuning.zombie.drift ? DRIFTING_LOOKS : 1;
  const seen: Spot[] = [];
  while (seen.length < looks) seen.push(pick(state.random, nearby));
  return nearest(seen, isBusHere(world) ? town.map.busStop : town.sites[state.home]!)!;
}

const isShutIn = ({ side }: Zombie, { isEscape }: World): boolean => isEscape && side !== OUTSIDE;

export const wander: Action<Zombie> = {
  id: 'wander',
  needs: facts({}),
  gives: facts({ moved: true }),
  cost: 1,
  targets: (zombie, world) =>
    placeAt(
      isShutIn(zombie, world)
        ? yardSpot(world.town.sites[zombie.side]!, world.state.tick)
        : destinationOf(zombie, world),
    ),
  range: (zombie, world) => (isShutIn(zombie, world) ? 1.5 : isJammed(zombie) ? CROWDED_METRES : 2 + (zombie.id % 6)),
  seconds: () => 0.5,
  whyInvalid(zombie, step, world) {
    if (zombie.hurtAt > zombie.plan!.madeAt) return 'shot';
    return isShutIn(zombie, world) && !isWithin(world.town.sites[zombie.side]!, step) ? 'gateShut' : undefined;
  },
};
