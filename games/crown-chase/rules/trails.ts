// Everyone but the holder leaves a trail, which slows anyone but its owner.
import { cached } from '../../../src/engine/cached.ts';
import { hypot } from '../../../src/engine/maths.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import type { Contestant, Dab, State } from './state.ts';
import type { Tuning } from './tuning.ts';

/** A trail is a row of dabs this far apart, or up to one tick's run more. */
export const DAB_SPACING_METRES = 0.45;

/** Feet further than this above or below a dab miss it. */
const DAB_HEIGHT_METRES = 0.3;

/** The dabs of others that lie round a spot, out of those up to the id `newest`. */
interface Shortlist {
  x: number;
  z: number;
  madeAt: number;
  newest: number;
  dabs: Dab[];
}

/** A shortlist serves until she has moved this far from its spot, or for this long. */
const SHORTLIST_METRES = 1.5;
const SHORTLIST_TICKS = 120;

/** By seat. Looking through the whole trail on every tick took a quarter of the rules' time. */
const shortlistsOf = cached((_trail: readonly Dab[]): Shortlist[] => []);

/** Oldest first, with every dab of another's that is within `radius` of her, and perhaps some that have dried. */
function dabsNear({ x, z, seat }: Contestant, trail: readonly Dab[], tick: number, radius: number): readonly Dab[] {
  const lists = shortlistsOf(trail);
  let list = lists[seat];
  if (!list || hypot(x - list.x, z - list.z) > SHORTLIST_METRES || tick > list.madeAt + SHORTLIST_TICKS) {
    list = { x, z, madeAt: tick, newest: -1, dabs: [] };
    lists[seat] = list;
  }
  let at = list.newest < 0 ? 0 : trail.length;
  while (at > 0 && trail[at - 1]!.id > list.newest) at--;
  for (const reach = radius + SHORTLIST_METRES * 1.01; at < trail.length; at++) {
    const dab = trail[at]!;
    if (Math.abs(dab.x - list.x) < reach && Math.abs(dab.z - list.z) < reach && dab.seat !== seat) list.dabs.push(dab);
    list.newest = dab.id;
  }
  return list.dabs;
}

/** The dab of another's trail that she stands in, if any. */
export function trailUnder(
  contestant: Contestant,
  trail: readonly Dab[],
  tick: number,
  tuning: Tuning,
): Dab | undefined {
  const oldest = tick - ticksIn(tuning.trailSeconds);
  const radius = tuning.trailRadiusMetres;
  const { x, y, z } = contestant;
  const dabs = dabsNear(contestant, trail, tick, radius);
  for (let at = 0; at < dabs.length; at++) {
    const dab = dabs[at]!;
    if (Math.abs(dab.x - x) > radius) continue;
    if (hypot(dab.x - x, dab.z - z) < radius && dab.laidAt >= oldest && Math.abs(dab.y - y) < DAB_HEIGHT_METRES)
      return dab;
  }
  return undefined;
}

export function layTrails(state: State, tuning: Tuning): void {
  const { trail, tick } = state;
  for (let seat = 0; seat < state.contestants.length; seat++) {
    const { x, y, z, isGrounded } = state.contestants[seat]!;
    if (seat === state.crown.holder || !isGrounded) continue;
    const end = state.trailEnds[seat]!;
    if (hypot(x - end.x, z - end.z) < DAB_SPACING_METRES) continue;
    state.trailEnds[seat] = { x, y, z };
    trail.push({ id: state.dabsLaid++, seat, x, y, z, laidAt: tick });
  }
  while (trail.length && trail[0]!.laidAt <= tick - ticksIn(tuning.trailSeconds)) trail.shift();
}
