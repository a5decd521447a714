// A zombie's perception: whom it smells, and whether it can reach him.
import { vocabulary } from '../../../../src/engine/planner.ts';
import { flatDistance } from '../../../../src/engine/vector.ts';
import type { AgentKind } from '../ai/role.ts';
import { canAttack } from '../attacks.ts';
import { isGateOpen } from '../movement.ts';
import { NOBODY, type Person, type State, type Zombie } from '../state.ts';
import { isInTown, type World } from '../world.ts';

export const facts = vocabulary(['withPrey', 'holding', 'fed', 'clawed', 'prowled', 'moved']);

/** It follows the prey that it has, or whoever shot it, from this much further than it would notice him. */
const KEENNESS = 1.5;

/** The shelter whose gate is between them. */
export const gateBetween = (zombie: Zombie, person: Person): number => Math.max(zombie.side, person.side);

function canGetAt(zombie: Zombie, person: Person, { state, isEscape }: World): boolean {
  if (canAttack(zombie, person, isEscape)) return true;
  if (!isEscape || !isInTown(person) || person.home === undefined) return false;
  return isGateOpen(state.shelters[gateBetween(zombie, person)]!, state.tick);
}

/** How far it is from the nearest person whom it could ever attack. */
export function metresToPeople({ x, z }: Zombie, { people }: State): number {
  let min = Infinity;
  for (const person of people) {
    const squared = (person.x - x) * (person.x - x) + (person.z - z) * (person.z - z);
    if (squared < min && person.home !== undefined && isInTown(person)) min = squared;
  }
  return Math.sqrt(min);
}

export function smell(zombie: Zombie, world: World): number {
  if (zombie.held !== NOBODY) return zombie.held;
  let prey = NOBODY;
  let min = world.tuning.zombie.smellMetres * world.tuning.zombie.smellMetres;
  const { x, z } = zombie;
  for (const person of world.state.people) {
    const dx = person.x - x;
    const dz = person.z - z;
    // Most people are too far to be worth the division below.
    if (dx * dx + dz * dz >= min * (KEENNESS * KEENNESS)) continue;
    const isKnown = person.id === zombie.prey || person.id === zombie.shotBy;
    const squared = (dx * dx + dz * dz) / (isKnown ? KEENNESS * KEENNESS : 1);
    if (squared < min && canGetAt(zombie, person, world)) {
      min = squared;
      prey = person.id;
    }
  }
  return prey;
}

const WITH_PREY = facts({ withPrey: true }).values;
const HOLDING = facts({ holding: true }).values;

export const ZOMBIE: AgentKind<Zombie> = {
  sense(zombie, { state, isEscape }) {
    const isWithPrey = zombie.prey !== NOBODY && canAttack(zombie, state.people[zombie.prey]!, isEscape);
    return (isWithPrey ? WITH_PREY : 0) | (zombie.held === NOBODY ? 0 : HOLDING);
  },
  distance: flatDistance,
};
