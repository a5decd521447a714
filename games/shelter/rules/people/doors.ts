// Getting in and out of his own shelter: freely in `classic`, and by the gate in `escape`.

import { type Action, placeAt } from '../ai/role.ts';
import { AT_GATE_METRES } from '../gates.ts';
import { isGateOpen } from '../movement.ts';
import { OUTSIDE, type Person } from '../state.ts';
import { SHELTER_RADIUS } from '../town.ts';
import type { World } from '../world.ts';
import { facts, isHome, shelterOf, siteOf } from './perception.ts';

const CROWDED = { metres: 4, zombies: 2 };

/** Below this, fuel is worth any risk. */
export const DESPERATE_SHIELD = 10;

export const OPEN_DOORS: Action<Person>[] = [
  { id: 'goOut', needs: facts({ inside: true }), gives: facts({ inside: false }), cost: 0 },
  {
    id: 'goIn',
    needs: facts({ inside: false }),
    gives: facts({ inside: true, safe: true }),
    cost: 0,
    targets: (person, world) => placeAt(siteOf(person, world)),
    range: () => SHELTER_RADIUS - 1.5,
  },
];

/** From inside, he does not open up to a crowd unless he must. */
function isGateCrowded(person: Person, world: World): boolean {
  const mustGo =
    world.state.isLeaving || person.spirit !== 'steady' || shelterOf(person, world).shield < DESPERATE_SHIELD;
  if (mustGo || !isHome(person, world)) return false;
  const waiting = world.zombieGrid
    .near(siteOf(person, world).gate, CROWDED.metres)
    .filter(({ side }) => side === OUTSIDE);
  return waiting.length >= CROWDED.zombies;
}

export const GATED_DOORS: Action<Person>[] = [
  {
    id: 'openGate',
    needs: facts({ gateOpen: false }),
    gives: facts({ gateOpen: true }),
    cost: 5,
    targets: (person, world) => (isGateCrowded(person, world) ? [] : placeAt(siteOf(person, world).gate)),
    range: () => AT_GATE_METRES - 0.3,
    whyInvalid: (person, _, world) => (isGateCrowded(person, world) ? 'gateCrowded' : undefined),
    finish: (person, _, world) => (isGateOpen(shelterOf(person, world), world.state.tick) ? 'done' : 'soon'),
  },
  {
    id: 'goOut',
    needs: facts({ inside: true, gateOpen: true }),
    gives: facts({ inside: false, gateOpen: false }),
    cost: 0,
    targets: (person, world) => placeAt(siteOf(person, world).outsideGate),
    range: () => 4,
    isPlaced: (person, _, world) => !isHome(person, world),
  },
  {
    id: 'goIn',
    needs: facts({ inside: false, gateOpen: true }),
    gives: facts({ inside: true, gateOpen: false, safe: true }),
    cost: 0,
    targets: (person, world) => placeAt(siteOf(person, world).insideGate),
    range: () => 2,
  },
];
