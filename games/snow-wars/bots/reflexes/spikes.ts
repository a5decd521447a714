// Nobody can outrun the spikes, so he sets them off from the edge, steps back, and goes through while they reset.
import { cos, hypot } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance, yawTowards } from '../../../../src/engine/vector.ts';
import { spikesLandAt, spikesReadyAt } from '../../rules/hazards.ts';
import type { Mind } from '../mind.ts';
import type { Situation } from '../perception.ts';

/** How far outside their reach he waits, and how far outside it he slows to a walk. */
const MARGIN_METRES = 0.6;
const WARY_METRES = 2.5;

export function isNearSpikes({ own }: Situation, { nav, config }: Mind): boolean {
  const { archway } = nav.field;
  return !!archway && hypot(own.x - archway.x, own.z - archway.z) < config.tuning.spikeRadiusMetres + WARY_METRES;
}

/** The heading to take in place of `wanted` while near the spikes, or undefined to wait. */
export function avoidSpikes({ own, tick, spikesSetOffAt }: Situation, wanted: number, mind: Mind): number | undefined {
  const { tuning } = mind.config;
  const archway = mind.nav.field.archway!;
  const depth = tuning.spikeRadiusMetres - flatDistance(own, archway);
  const outwards = yawTowards(archway, own);
  const isGoingIn = cos(wanted - outwards) < 0;
  if (depth < -MARGIN_METRES) return wanted;
  if (tick < spikesLandAt(spikesSetOffAt, tuning)) return depth > -MARGIN_METRES / 2 ? outwards : undefined;

  const ticksLeft = spikesReadyAt(spikesSetOffAt, tuning) - tick;
  const toWalk = (metres: number): number => ticksIn(metres / tuning.walkMetresPerSecond);
  if (ticksLeft <= 0) return wanted;
  if (depth > 0) return ticksLeft < toWalk(depth + MARGIN_METRES) ? outwards : wanted;
  return isGoingIn && ticksLeft < toWalk(tuning.spikeRadiusMetres * 2) ? undefined : wanted;
}
