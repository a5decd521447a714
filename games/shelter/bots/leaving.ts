// The run for the bus: a bot calls the group out in time to meet it, goes with them, and boards last.
import { cached } from '../../../src/engine/cached.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { busTick } from '../rules/bus.ts';
import { ticksIn } from '../rules/clock.ts';
import { isBroken } from '../rules/despair.ts';
import type { Town } from '../rules/town.ts';
import { nearest } from '../rules/world.ts';
import { home, type Urge } from './objectives.ts';
import type { Scene } from './perception.ts';

/** It is home this long before it calls, to fill its gun. */
const MUSTER_SECONDS = 12;

/** It gives up on those who have not come within this time of the bus. */
const WAITING_SECONDS = 60;

/** By shelter. */
const metresToBus = cached(({ sites, flow, map }: Town) => sites.map(({ gate }) => flow.metres(gate, map.busStop)));

/** The tick on which to leave a place so as to reach the stop as the bus does. */
function tickToLeave({ town, tuning, view }: Scene): number {
  const walk = metresToBus(town)[view.home]! / tuning.people.metresPerSecond;
  return busTick(tuning) - ticksIn(Math.min(walk, tuning.bus.warningSeconds));
}

export const muster: Urge = (scene) =>
  scene.isEscape && scene.view.tick >= tickToLeave(scene) - ticksIn(MUSTER_SECONDS) ? home(scene) : undefined;

export const leave: Urge = (scene) => {
  const { view, own, me, town, tuning, friends, threats, isEscape } = scene;
  if (!isEscape || (!view.isLeaving && view.tick < tickToLeave(scene))) return undefined;
  const { busStop } = town.map;
  const coming = friends.filter((friend) => friend.role !== 'player' && !isBroken(friend));
  const isLate = view.tick > busTick(tuning) + ticksIn(tuning.bus.patienceSeconds + WAITING_SECONDS);
  // With its last breath it boards, since the run ends either way.
  const isCornered = threats.some((zombie) => flatDistance(zombie, own) < 2) && me.health < 40 && coming.length < 2;
  if (!coming.length || isLate || isCornered) return { to: busStop, metres: 2, call: 'leave', use: 'board' };
  const first = nearest(coming, busStop)!;
  const isAhead = own.rounds > 0 && flatDistance(own, busStop) < flatDistance(first, busStop) - 6;
  return isAhead ? { to: first, metres: 8, call: 'leave' } : { to: busStop, metres: 2, call: 'leave' };
};
