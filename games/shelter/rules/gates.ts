// In `escape` a shelter has one gate. It opens to whoever pushes at it for long enough, and then it is open to all.
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { TICK_SECONDS, ticksIn } from './clock.ts';
import { record } from './events.ts';
import { isGateOpen } from './movement.ts';
import type { Shelter } from './state.ts';
import { GATE_WIDTH, type Site, type Town } from './town.ts';
import type { Tuning } from './tuning.ts';
import { isInTown, isWithin, type World } from './world.ts';

export const AT_GATE_METRES = GATE_WIDTH / 2 + 0.3;

/** A gate that is left half open swings back in this time. */
const SWING_BACK_SECONDS = 2;

const openingSeconds = ({ cuts }: Shelter, tuning: Tuning): number =>
  tuning.gate.openingSeconds * (cuts.includes('fuel') ? tuning.rations.gateFactor : 1);

const isAtGate = (site: Site, spot: Spot): boolean => flatDistance(site.gate, spot) <= AT_GATE_METRES;

/** Whether going that way from here is walking into a gate. */
export const isIntoGate = ({ sites, hasGates }: Town, from: Spot, wayX: number, wayZ: number): boolean =>
  hasGates &&
  sites.some(
    (site) =>
      isAtGate(site, from) && (wayX * site.outward.x + wayZ * site.outward.z) * (isWithin(site, from) ? 1 : -1) > 0.2,
  );

export function workGates({ state, tuning, town }: World): void {
  const { tick } = state;
  const pushers = state.people.filter((person) => person.isPushingGate && isInTown(person));
  for (let which = 0; which < town.sites.length; which++) {
    const site = town.sites[which]!;
    const shelter = state.shelters[which]!;
    const isPushed = pushers.some((person) => isAtGate(site, person));
    const isOpen = isGateOpen(shelter, tick);
    if (!isOpen) {
      const change = TICK_SECONDS / (isPushed ? openingSeconds(shelter, tuning) : -SWING_BACK_SECONDS);
      shelter.gateProgress = Math.max(0, shelter.gateProgress + change);
    }
    if (!isPushed || (!isOpen && shelter.gateProgress < 0.999)) continue;
    if (!isOpen) record(state, 'gateOpened', site.gate, { which });
    shelter.gateProgress = 0;
    shelter.gateOpenUntil = tick + ticksIn(tuning.gate.openSeconds);
  }
}
