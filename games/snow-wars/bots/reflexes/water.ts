// Keep out of the water, whatever the objective: step round it, brake before it, and wade out if pushed in.
import { atan2, cos, hypot, radians, sin } from '../../../../src/engine/maths.ts';
import { type Spot, yawTowards } from '../../../../src/engine/vector.ts';
import { footingAt } from '../../../../src/engine/walks.ts';
import { footingOf } from '../../rules/field.ts';
import type { Snowman } from '../../rules/state.ts';
import type { Mind } from '../mind.ts';
import { groundKind, isInland, type NavMap, postNear, WET } from '../nav-map.ts';

const STEP_METRES = 0.5;
const FEELER_METRES = 1;
const SWERVES = [0, 35, -35, 70, -70, 110, -110].map(radians);
/** He keeps moving for about this long before a change of direction takes effect. */
const DELAY_SECONDS = 0.06;

export function isWaterAlong(nav: NavMap, from: Spot, heading: number, metres: number): boolean {
  if (isInland(nav, from, metres)) return false;
  const x = sin(heading);
  const z = cos(heading);
  for (let along = metres; along > 0; along -= STEP_METRES) {
    if (groundKind(nav, from.x + x * along, from.z + z * along) === WET) return true;
  }
  return false;
}

function stoppingMetres(own: Snowman, grip: number, { config: { tuning } }: Mind): number {
  const speed = hypot(own.vx, own.vz);
  return speed * (DELAY_SECONDS + speed / (2 * tuning.accelerationMetresPerSecond2 * Math.max(0.05, grip)));
}

/** The heading nearest to `wanted` that keeps him dry. */
export function keepDry(own: Snowman, wanted: number, mind: Mind): number {
  const { nav } = mind;
  if (groundKind(nav, own.x, own.z) === WET) {
    const { graph } = nav;
    return yawTowards(own, graph.footings[footingAt(graph, own)] ?? postNear(nav, own));
  }
  const { airGripFactor, iceGripFactor } = mind.config.tuning;
  const grip = !own.isGrounded ? airGripFactor : footingOf(nav.field, own) === 'ice' ? iceGripFactor : 1;
  const skid = stoppingMetres(own, grip, mind);
  if (isInland(nav, own, Math.max(skid, FEELER_METRES))) return wanted;
  const drift = atan2(own.vx, own.vz);
  if (isWaterAlong(nav, own, drift, skid)) return drift + Math.PI;
  for (const swerve of SWERVES) if (!isWaterAlong(nav, own, wanted + swerve, FEELER_METRES)) return wanted + swerve;
  return wanted + Math.PI;
}
