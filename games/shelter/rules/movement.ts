// How a body moves, on the server and in a player's prediction alike.
import { hypot } from '../../../src/engine/maths.ts';
import type { Stick } from '../../../src/engine/stick.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { TICK_SECONDS } from './clock.ts';
import { type Agent, type Mover, OUTSIDE, type Shelter } from './state.ts';
import { BODY_RADIUS, SHELTER_RADIUS, type Town, WALL_THICKNESS } from './town.ts';

/** The fraction of the difference to the wanted velocity that one tick makes up. */
export const GRIP = 0.45;

/** How fast a shield that comes up throws out the zombies under it, in `classic`. */
const THROWN_METRES_PER_TICK = 0.4;

const FROM_GATE = WALL_THICKNESS / 2 + BODY_RADIUS;
const NEAR_SQUARED = (SHELTER_RADIUS + FROM_GATE) * (SHELTER_RADIUS + FROM_GATE);

/** The shield holds the gate shut, so without it the gate hangs open. */
export const isGateOpen = ({ shield, gateOpenUntil }: Shelter, tick: number): boolean =>
  shield <= 0 || tick < gateOpenUntil;

export function advance(body: Mover, wantedX: number, wantedZ: number): void {
  body.vx += (wantedX - body.vx) * GRIP;
  body.vz += (wantedZ - body.vz) * GRIP;
  // Snaps to zero, since a velocity that decays for ever becomes a denormal number, which is slow.
  if (wantedX === 0 && wantedZ === 0 && Math.abs(body.vx) + Math.abs(body.vz) < 0.01) body.vx = body.vz = 0;
  body.x += body.vx * TICK_SECONDS;
  body.z += body.vz * TICK_SECONDS;
}

export function advanceByStick(body: Mover, { moveX, moveZ }: Stick, speed: number): void {
  const push = Math.max(1, hypot(moveX, moveZ));
  advance(body, (moveX * speed) / push, (moveZ * speed) / push);
}

/** Keeps a body out of solids and shut gates, and a zombie out of shields. Returns the side that it ends on. */
export function collide(body: Spot, isZombie: boolean, town: Town, shelters: readonly Shelter[], tick: number): number {
  if (town.clearance.atLeast(body.x, body.z) < BODY_RADIUS) town.clearance.pushOut(body, BODY_RADIUS);
  for (let index = 0; index < shelters.length; index++) {
    const site = town.sites[index]!;
    const dx = body.x - site.x;
    const dz = body.z - site.z;
    const squared = dx * dx + dz * dz;
    if (squared >= NEAR_SQUARED || shelters[index]!.shield <= 0) continue;
    const metres = Math.sqrt(squared) || 0.001;
    let kept = metres;
    if (town.hasGates && !isGateOpen(shelters[index]!, tick)) {
      kept = metres < SHELTER_RADIUS ? Math.min(metres, SHELTER_RADIUS - FROM_GATE) : SHELTER_RADIUS + FROM_GATE;
    } else if (!town.hasGates && isZombie) {
      kept = Math.min(metres + THROWN_METRES_PER_TICK, SHELTER_RADIUS + FROM_GATE);
    }
    if (kept !== metres) {
      body.x = site.x + (dx * kept) / metres;
      body.z = site.z + (dz * kept) / metres;
      town.clearance.pushOut(body, BODY_RADIUS);
    }
    return kept < SHELTER_RADIUS ? index : OUTSIDE;
  }
  return OUTSIDE;
}

/** Returns how far away the spot is. */
export function face(agent: Agent, { x, z }: Spot): number {
  const metres = hypot(x - agent.x, z - agent.z);
  if (metres < 0.001) return 0;
  agent.headingX = (x - agent.x) / metres;
  agent.headingZ = (z - agent.z) / metres;
  return metres;
}

/** He should have covered a metre by now, and has not covered half. */
export const isJammed = ({ stuck, pace }: Agent): boolean => stuck.tryingTicks * TICK_SECONDS * pace > 1.1;

/** Steers an agent along the path to a place, or a step aside if he is stuck. Returns how far he may go straight on. */
export function headFor(agent: Agent, place: Spot, speed: number, town: Town): number {
  const metres = face(agent, town.flow.next(agent, place));
  agent.pace = speed;
  if (!isJammed(agent)) return metres;
  const hand = (agent.id + (agent.stuck.tryingTicks >> 5)) % 2 ? 1 : -1;
  const { headingX, headingZ } = agent;
  agent.headingX = headingZ * hand;
  agent.headingZ = -headingX * hand;
  return 0;
}
