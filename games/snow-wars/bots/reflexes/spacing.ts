// Separation: steer away from whoever is close, so that a team neither queues nor bunches into one target.
import { atan2, cos, hypot, sin } from '../../../../src/engine/maths.ts';
import type { Situation } from '../perception.ts';

const ELBOW_METRES = 2.8;
/** Under 1, so that a crowd bends his way and never turns him back. */
const MAX_LEAN = 0.75;

export function spreadOut({ own, noticed }: Situation, wanted: number): number {
  const { figures } = noticed.scene;
  // Both places are from the same moment, or someone who ran beside him would seem to be behind.
  const then = figures[own.seat]!;
  let x = 0;
  let z = 0;
  for (const other of figures) {
    if (Math.abs(other.x - then.x) > ELBOW_METRES || other.diedAt !== undefined) continue;
    const metres = hypot(then.x - other.x, then.z - other.z);
    if (metres === 0 || metres > ELBOW_METRES) continue;
    const push = (2 * (1 - metres / ELBOW_METRES)) / metres;
    x += (then.x - other.x) * push;
    z += (then.z - other.z) * push;
  }
  if (!x && !z) return wanted;
  const share = Math.min(1, MAX_LEAN / hypot(x, z));
  return atan2(sin(wanted) + x * share, cos(wanted) + z * share);
}
