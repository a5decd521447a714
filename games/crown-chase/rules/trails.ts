// Everyone but the holder leaves a trail, which slows anyone but its owner.
import { hypot } from '../../../src/engine/maths.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { flatDistance, pointOf } from '../../../src/engine/vector.ts';
import type { Contestant, Dab, State } from './state.ts';
import type { Tuning } from './tuning.ts';

/** A trail is a row of dabs this far apart, or up to one tick's run more. */
export const DAB_SPACING_METRES = 0.45;

/** Feet further than this above or below a dab miss it. */
const DAB_HEIGHT_METRES = 0.3;

/** The dab of another's trail that she stands in, if any. */
export function trailUnder(
  contestant: Contestant,
  trail: readonly Dab[],
  tick: number,
  tuning: Tuning,
): Dab | undefined {
  const oldest = tick - ticksIn(tuning.trailSeconds);
  const radius = tuning.trailRadiusMetres;
  const { x, y, z, seat } = contestant;
  for (let at = 0; at < trail.length; at++) {
    const dab = trail[at]!;
    if (dab.seat === seat || Math.abs(dab.x - x) >= radius || dab.laidAt < oldest) continue;
    if (hypot(dab.x - x, dab.z - z) < radius && Math.abs(dab.y - y) < DAB_HEIGHT_METRES) return dab;
  }
  return undefined;
}

export function layTrails(state: State, tuning: Tuning): void {
  const { trail, tick } = state;
  for (const contestant of state.contestants) {
    const { seat, x, y, z } = contestant;
    if (seat === state.crown.holder || !contestant.isGrounded) continue;
    if (flatDistance(contestant, state.trailEnds[seat]!) < DAB_SPACING_METRES) continue;
    state.trailEnds[seat] = pointOf(contestant);
    trail.push({ id: state.dabsLaid++, seat, x, y, z, laidAt: tick });
  }
  while (trail.length && trail[0]!.laidAt <= tick - ticksIn(tuning.trailSeconds)) trail.shift();
}
