// A shelter's shield drains over time and when shot, and fuel recharges it.
import { clamp } from '../../../src/engine/maths.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { TICK_SECONDS } from './clock.ts';
import { record } from './events.ts';
import type { Shelter } from './state.ts';
import { SHELTER_RADIUS } from './town.ts';
import type { Tuning } from './tuning.ts';
import type { World } from './world.ts';

export const drainOf = ({ cuts }: Shelter, tuning: Tuning): number =>
  tuning.shield.drainPerSecond * (cuts.includes('fuel') ? tuning.rations.drainFactor : 1);

export function chargeShield({ state, tuning, town }: World, which: number, amount: number): void {
  const shelter = state.shelters[which]!;
  const wasUp = shelter.shield > 0;
  shelter.shield = clamp(shelter.shield + amount, 0, tuning.shield.max);
  if (wasUp === shelter.shield > 0) return;
  record(state, wasUp ? 'shieldDown' : 'shieldUp', town.sites[which]!, { which, isNews: which === state.home });
}

export function drainShields(world: World): void {
  const { shelters } = world.state;
  for (let which = 0; which < shelters.length; which++) {
    chargeShield(world, which, -drainOf(shelters[which]!, world.tuning) * TICK_SECONDS);
  }
}

/** How far a line runs before it crosses the edge of a shelter, going in or out. Infinity if it never does. */
export function metresToEdge(site: Spot, from: Spot, way: Spot): number {
  const [dx, dz] = [site.x - from.x, site.z - from.z];
  const along = dx * way.x + dz * way.z;
  const halfChord = Math.sqrt(SHELTER_RADIUS * SHELTER_RADIUS - (dx * dx + dz * dz - along * along));
  return along - halfChord > 0 ? along - halfChord : along + halfChord > 0 ? along + halfChord : Infinity;
}
