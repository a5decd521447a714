// In `escape`, a zombie whose prey reaches safety crowds the shield, prowls round it, and loses interest slowly.
import { clamp, cos, sin } from '../../../../src/engine/maths.ts';
import { between } from '../../../../src/engine/random.ts';
import { flatDistance, yawTowards } from '../../../../src/engine/vector.ts';
import { type Action, type Choice, type Goal, placeAt } from '../ai/role.ts';
import { TICK_SECONDS, ticksIn } from '../clock.ts';
import { isJammed } from '../movement.ts';
import { OUTSIDE, type Zombie } from '../state.ts';
import { BODY_RADIUS, SHELTER_RADIUS } from '../town.ts';
import type { World } from '../world.ts';
import { facts } from './perception.ts';

/** How far from the shield it has drifted when its interest runs out. */
const WIDEST_PROWL_METRES = 7;

export function beginSiege(zombie: Zombie, shelter: number, { state, tuning }: World): void {
  zombie.besieged = shelter;
  zombie.interestUntil =
    state.tick + ticksIn(between(state.random, tuning.siege.leastSeconds, tuning.siege.mostSeconds));
}

export const besiege: Goal<Zombie> = {
  id: 'besiege',
  wants: facts({ prowled: true }),
  priority: (zombie, { state }) => (state.tick < zombie.interestUntil && zombie.side === OUTSIDE ? 2 : 0),
  lapse: 'lostInterest',
};

function roundTheShield(zombie: Zombie, turn: number, beyond: number, { town }: World): Choice[] {
  const site = town.sites[zombie.besieged]!;
  const yaw = yawTowards(site, zombie) + turn;
  const spot = { x: site.x + sin(yaw) * (SHELTER_RADIUS + beyond), z: site.z + cos(yaw) * (SHELTER_RADIUS + beyond) };
  return placeAt(town.clearance.at(spot.x, spot.z) >= BODY_RADIUS ? spot : site.outsideGate);
}

/** At the back of a crowd is near enough. */
const crowdingRange = (zombie: Zombie, { town }: World): number =>
  isJammed(zombie) && flatDistance(zombie, town.sites[zombie.besieged]!) < SHELTER_RADIUS * 3 ? Infinity : 0.8;

export const claw: Action<Zombie> = {
  id: 'claw',
  needs: facts({}),
  gives: facts({ clawed: true }),
  cost: 1,
  targets: (zombie, world) => roundTheShield(zombie, 0, 0.75, world),
  range: crowdingRange,
  seconds: ({ id }) => 2.5 + (id % 4),
};

export const prowl: Action<Zombie> = {
  id: 'prowl',
  needs: facts({ clawed: true }),
  gives: facts({ prowled: true }),
  cost: 1,
  targets(zombie, world) {
    const interest = ((zombie.interestUntil - world.state.tick) * TICK_SECONDS) / (world.tuning.siege.mostSeconds || 1);
    const beyond = 1.5 + WIDEST_PROWL_METRES * (1 - clamp(interest * 1.5, 0, 1));
    return roundTheShield(zombie, zombie.id % 2 ? 0.7 : -0.7, beyond, world);
  },
  range: (zombie, world) => crowdingRange(zombie, world) + 1,
};
