// Stopping on a vanity's mat starts a touch-up. Afterwards she is barred from it for a while, so nobody can camp there.

import { hypot, hypot3 } from '../../../src/engine/maths.ts';
import { slide } from '../../../src/engine/mover.ts';
import { TICK_SECONDS, ticksIn } from '../../../src/engine/ticks.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { ahead, type Vec3 } from '../../../src/engine/vector.ts';
import { drained, FULL_MAKEUP } from './makeup.ts';
import { BUILD, stageOf, type Vanity } from './stage.ts';
import type { Config, Contestant } from './state.ts';
import type { Tuning } from './tuning.ts';

export const isOnMat = (at: Vec3, { mat }: Vanity, tuning: Tuning): boolean =>
  hypot3(at.x - mat.x, at.y - mat.y, at.z - mat.z) < tuning.matRadiusMetres;

export const isBarredFrom = ({ bar }: Contestant, vanity: number, tick: number): boolean =>
  bar?.vanity === vanity && tick <= bar.until;

/** The vanity that she would start to use on this tick, if it is free. */
export function vanityWanted(contestant: Contestant, tick: number, { map, tuning }: Config): number | undefined {
  if (contestant.touchUp || !contestant.isGrounded) return undefined;
  if (hypot(contestant.vx, contestant.vz) >= tuning.stoppedMetresPerSecond) return undefined;
  const { vanities } = stageOf(map);
  for (let vanity = 0; vanity < vanities.length; vanity++)
    if (isOnMat(contestant, vanities[vanity]!, tuning))
      return isBarredFrom(contestant, vanity, tick) ? undefined : vanity;
  return undefined;
}

/** Drains or restores her makeup for one tick. She keeps what she gained if she runs off early. */
export function tendMakeup(contestant: Contestant, tick: number, { map, tuning }: Config): 'finished' | undefined {
  const { touchUp } = contestant;
  if (!touchUp) {
    contestant.makeup = drained(contestant.makeup, tuningFor(tuning, contestant.seat));
    return undefined;
  }
  const isThere = isOnMat(contestant, stageOf(map).vanities[touchUp.vanity]!, tuning);
  const ticksLeft = touchUp.startedAt + ticksIn(tuning.touchUpSeconds) - tick;
  if (isThere) contestant.makeup += (FULL_MAKEUP - contestant.makeup) / (Math.max(0, ticksLeft) + 1);
  if (isThere && ticksLeft > 0) return undefined;
  contestant.touchUp = undefined;
  contestant.bar = { vanity: touchUp.vanity, until: tick + ticksIn(tuning.vanityBarSeconds) };
  return isThere ? 'finished' : undefined;
}

/** Moves her off the mat of a vanity that she has just used. */
export function shoo(contestant: Contestant, tick: number, { map, tuning }: Config): void {
  const { bar } = contestant;
  if (!bar || tick > bar.until) return;
  const { world, vanities } = stageOf(map);
  const vanity = vanities[bar.vanity]!;
  if (!isOnMat(contestant, vanity, tuning)) return;
  const away = ahead({ x: 0, y: 0, z: 0 }, vanity.prop.yaw, 1);
  const inwards = Math.max(0, -(contestant.vx * away.x + contestant.vz * away.z));
  const metres = (tuning.shooMetresPerSecond + inwards) * TICK_SECONDS;
  slide(world, BUILD, contestant, away.x * metres, away.z * metres);
}
