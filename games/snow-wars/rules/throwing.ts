// His body is his ammunition: each throw costs health, and one that would take the last point is refused.
import { cos, sin } from '../../../src/engine/maths.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { has } from './buffs.ts';
import { EYE_METRES } from './field.ts';
import type { Snowman } from './state.ts';
import type { Tuning } from './tuning.ts';

export type ThrowKind = 'snowball' | 'super';

export function costOf(snowman: Snowman, kind: ThrowKind, tuning: Tuning): number {
  if (has(snowman, 'infiniteAmmo') || has(snowman, 'infiniteHealth')) return 0;
  return kind === 'super' ? tuning.superCostHealth : tuning.throwCostHealth;
}

export function canAfford(snowman: Snowman, kind: ThrowKind, tuning: Tuning): boolean {
  const cost = costOf(snowman, kind, tuning);
  return (kind === 'snowball' || has(snowman, 'superSnowball')) && (cost === 0 || snowman.health - cost >= 1);
}

/** The first tick on which he may throw again. */
export const throwReadyAt = ({ lastThrow }: Snowman, tuning: Tuning): number =>
  lastThrow ? lastThrow.launchedAt + 1 + ticksIn(tuning.throwSeconds) : 0;

/** The ball starts from his eye as the tick begins, so it flies true to the crosshair and never starts behind a wall. */
export function tryThrow(snowman: Snowman, kind: ThrowKind, tick: number, tuning: Tuning): void {
  if (tick < throwReadyAt(snowman, tuning) || !canAfford(snowman, kind, tuning)) return;
  const { x, y, z, yaw, pitch } = snowman;
  const speed = tuning.snowballMetresPerSecond;
  snowman.health -= costOf(snowman, kind, tuning);
  snowman.lastThrow = {
    kind,
    launchedAt: tick - 1,
    x,
    y: y + EYE_METRES,
    z,
    vx: sin(yaw) * cos(pitch) * speed,
    vy: sin(pitch) * speed,
    vz: cos(yaw) * cos(pitch) * speed,
  };
}
