// One tick of a computer-controlled person.
import { hypot } from '../../../../src/engine/maths.ts';
import { NEVER } from '../../../../src/engine/ticks.ts';
import { flatDistance } from '../../../../src/engine/vector.ts';
import { think } from '../ai/think.ts';
import { BEAT_TICKS, isBeat } from '../clock.ts';
import { remark } from '../events.ts';
import { isIntoGate } from '../gates.ts';
import { fire } from '../gun.ts';
import { advance, collide, face, headFor } from '../movement.ts';
import { OUTSIDE, type Person } from '../state.ts';
import { BODY_RADIUS } from '../town.ts';
import type { GoalId, Reason, Shout } from '../words.ts';
import { isInTown, type World } from '../world.ts';
import { DESPERATE_SHIELD } from './doors.ts';
import { shelterOf, threatsTo } from './perception.ts';
import { roleOf } from './roles.ts';
import { speedOf, swerve, WARY_METRES } from './steering.ts';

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

/** What a companion says when his plan changes, so that a player can follow it without the overlay. */
function speak(person: Person, world: World): void {
  const line = lineOf(person, world);
  if (line) remark(world.state, person, line);
}

/** He updates his steering on every second beat, and reconsiders his goals on every second update. */
const THOUGHT_BEATS = 2;
const CHOICE_BEATS = 4;

const ELBOW_METRES = BODY_RADIUS * 3;
const NUDGE_METRES = 0.08;

/** In a zombie's grip he can only shoot, if he has a gun. */
function struggle(person: Person, world: World): void {
  const holder = world.zombieGrid.near(person, 3).find(({ held }) => held === person.id);
  if (holder) face(person, holder);
  if (holder) fire(world, person);
}

function ponder(person: Person, world: World, mayChoose: boolean): void {
  const { town } = world;
  const place = think(person, roleOf(person, world.isEscape), world, mayChoose);
  if (!isInTown(person)) return;
  person.pace = 0;
  if (place) headFor(person, place, speedOf(person, world), town);
  const threats = place && person.spirit !== 'givingUp' ? threatsTo(person, WARY_METRES, world) : [];
  if (threats.length) {
    const way = swerve(person, { x: person.headingX, z: person.headingZ }, threats, town.clearance);
    [person.headingX, person.headingZ] = [way.x, way.z];
  }
  person.isPushingGate = place
    ? isIntoGate(town, person, person.headingX, person.headingZ)
    : person.workingSince !== NEVER && person.plan?.steps[person.step]?.action === 'openGate';
  speak(person, world);
}

function makeRoom(person: Person, others: readonly Person[]): void {
  for (const other of others) {
    const dx = person.x - other.x;
    if (Math.abs(dx) > ELBOW_METRES) continue;
    const dz = person.z - other.z;
    if (other === person || Math.abs(dz) > ELBOW_METRES || !isInTown(other)) continue;
    const metres = hypot(dx, dz) || 1;
    person.x += (dx / metres) * NUDGE_METRES;
    person.z += (dz / metres) * NUDGE_METRES;
  }
}

export function liveTick(world: World, person: Person): void {
  const { state, town } = world;
  const turn = Math.floor(state.tick / BEAT_TICKS) + person.id;
  if (person.holders) {
    person.pace = 0;
    person.isPushingGate = false;
    if (isBeat(state.tick)) struggle(person, world);
  } else if (isBeat(state.tick) && turn % THOUGHT_BEATS === 0) ponder(person, world, turn % CHOICE_BEATS === 0);
  if (!isInTown(person) || person.home === undefined) return;
  advance(person, person.headingX * person.pace, person.headingZ * person.pace);
  if (isBeat(state.tick) && !person.holders && !person.isPushingGate) makeRoom(person, state.people);
  person.side = collide(person, false, town, state.shelters, state.tick);
}
