// Camera collision: keeps a camera inside the level's edges and clear of everything solid. These are pure functions.
import { cached } from '../../../../src/engine/cached.ts';
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { firstHit } from '../../../../src/engine/ray.ts';
import { ahead, distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { buildWorld, type Solid, type World } from '../../../../src/engine/world.ts';
import type { Stage } from '../../rules/stage.ts';

/** The camera keeps this far from everything, which is further than the corners of its near plane reach. */
const CLEARANCE_METRES = 0.3;
export const NEAR_METRES = 0.12;
/** Above her feet. Wherever she fits, this point has its clearance. */
export const CHIN_METRES = 1.3;

/** With its back against the edge of the level, it looks down on her from this high. */
const OVERHEAD_METRES = 5.4;
const PITCH_STEP = 0.08;
export const PITCHES = { lowest: 0.08, highest: 1.2 };
/** The cost of a radian of rising or ducking, in metres of zooming in. Rising is much preferred. */
const METRES_PER_RADIAN = 3;
const BACKING_METRES = 0.05;

/** A camera boom: its yaw, how steeply it looks down, and its length. */
export interface Boom {
  yaw: number;
  pitch: number;
  metres: number;
}

function padded(solid: Solid): Solid[] {
  const pad = CLEARANCE_METRES;
  const grown = { ...solid, y: solid.y - pad, width: solid.width + pad * 2, depth: solid.depth + pad * 2 };
  if (solid.form !== 'ramp') return [{ ...grown, height: solid.height + pad * 2 }];
  const ramp = { ...grown, y: solid.y + pad, height: (solid.height * grown.depth) / solid.depth };
  return [ramp, { ...grown, form: 'box', height: pad * 2 }];
}

/** `building` leaves out the furniture, which turns see-through where it would hide her. */
const worldsOf = cached(({ scenery, walls, decks, stairs }: Stage): { padded: World; building: World } => ({
  padded: buildWorld({ ...scenery, solids: scenery.solids.flatMap(padded) }),
  building: buildWorld({ ...scenery, solids: [...walls, ...decks, ...stairs] }),
}));

export function withinEdges({ scenery }: Stage, { x, y, z }: Vec3): Vec3 {
  const [across, along] = [scenery.width / 2 - CLEARANCE_METRES, scenery.depth / 2 - CLEARANCE_METRES];
  return { x: clamp(x, -across, across), y: Math.max(y, CLEARANCE_METRES), z: clamp(z, -along, along) };
}

/** How far back from `focus` a camera that looks along `yaw` can go before the edge. */
function roomBehind({ scenery }: Stage, focus: Vec3, yaw: number): number {
  const along = (at: number, step: number, extent: number): number =>
    (extent / 2 - CLEARANCE_METRES - at * Math.sign(step)) / Math.abs(step);
  return Math.max(
    0,
    Math.min(along(focus.x, -Math.sin(yaw), scenery.width), along(focus.z, -Math.cos(yaw), scenery.depth)),
  );
}

/** From 0, with all the room that it wants, to 1, right over her head. */
export const crampOf = (stage: Stage, focus: Vec3, { yaw, pitch, metres }: Boom): number =>
  Math.max(0, 1 - roomBehind(stage, focus, yaw) / (metres * Math.cos(pitch)));

/** The end of the boom. At the edge of the level it slides up instead of going through. */
export function boomEnd(stage: Stage, focus: Vec3, boom: Boom): Vec3 {
  const { yaw, pitch, metres } = boom;
  const cramp = crampOf(stage, focus, boom);
  const height = metres * Math.sin(pitch);
  const overhead = Math.max(height, Math.min(OVERHEAD_METRES, metres * 0.8));
  return raised(ahead(focus, yaw, -metres * Math.cos(pitch) * (1 - cramp)), lerp(height, overhead, cramp ** 1.3));
}

/** The boom nearest to the one wanted from which no wall, deck or stair hides someone who stands at `feet`. */
export function boomWithView(stage: Stage, feet: Vec3, wanted: Boom): Boom {
  const chin = raised(feet, CHIN_METRES);
  let best = { boom: wanted, cost: Number.POSITIVE_INFINITY };
  function consider(pitch: number): void {
    const end = boomEnd(stage, chin, { ...wanted, pitch });
    const hit = firstHit(worldsOf(stage).building, chin, end);
    const metres = hit === undefined ? wanted.metres : Math.max(1, wanted.metres * hit - CLEARANCE_METRES * 2);
    const cost = wanted.metres - metres + Math.abs(pitch - wanted.pitch) * METRES_PER_RADIAN;
    if (cost < best.cost) best = { boom: { yaw: wanted.yaw, pitch, metres }, cost };
  }
  consider(wanted.pitch);
  for (let pitch = PITCHES.lowest; best.cost > 0 && pitch <= PITCHES.highest; pitch += PITCH_STEP) consider(pitch);
  return best.boom;
}

/** The final check on every camera position: the wanted place, or the first free one from there towards `refuge`. */
export function placeCamera(stage: Stage, wanted: Vec3, refuge: Vec3): Vec3 {
  const from = withinEdges(stage, wanted);
  const steps = Math.ceil(distance(from, refuge) / BACKING_METRES);
  for (let step = 0; step < steps; step++) {
    const share = step / steps;
    const at = { x: lerp(from.x, refuge.x, share), y: lerp(from.y, refuge.y, share), z: lerp(from.z, refuge.z, share) };
    if (firstHit(worldsOf(stage).padded, at, at) === undefined) return at;
  }
  return refuge;
}
