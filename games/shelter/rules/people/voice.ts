// What a companion says when his plan changes, so that a player can follow it without the overlay.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { remark } from '../events.ts';
import { OUTSIDE, type Person } from '../state.ts';
import type { GoalId, Reason, Shout } from '../words.ts';
import { isInTown, type World } from '../world.ts';
import { DESPERATE_SHIELD } from './doors.ts';
import { shelterOf } from './perception.ts';

const HAIL_METRES = 14;

const ON_DROPPING: Partial<Record<Reason, Shout>> = { ranDry: 'dry', gateCrowded: 'tooMany' };
const ON_WANTING: Partial<Record<GoalId, Shout>> = { freeFriend: 'holdOn', stayIn: 'tooMany', stayAlive: 'chased' };

function lineOf(person: Person, world: World): Shout | undefined {
  const { state } = world;
  if (person.home !== state.home) {
    const isPlayerNear = state.people.some(
      (other) => other.role === 'player' && isInTown(other) && flatDistance(other, person) < HAIL_METRES,
    );
    if (isPlayerNear) return 'hello';
  }
  if (person.home === undefined || person.spirit !== 'steady') return undefined;
  const { shield, ammo } = shelterOf(person, world);
  if (person.shotAt === state.tick && person.rounds === 0) return world.isEscape && ammo === 0 ? 'noAmmo' : 'empty';
  const forDrop = person.droppedAt === state.tick ? ON_DROPPING[person.dropped!] : undefined;
  if (forDrop || person.plan?.madeAt !== state.tick) return forDrop;
  if (person.plan.goal === 'stayAlive' && person.side !== OUTSIDE) return 'breach';
  if (person.plan.goal === 'keepShieldUp' && shield < DESPERATE_SHIELD) return 'shieldLow';
  return ON_WANTING[person.plan.goal];
}

export function speak(person: Person, world: World): void {
  const line = lineOf(person, world);
  if (line) remark(world.state, person, line);
}
