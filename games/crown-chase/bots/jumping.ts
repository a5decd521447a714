// When to jump: at a ledge on her way, over a trail that she could not swerve round, and at a holder above her.
import { hypot } from '../../../src/engine/maths.ts';
import { flatDistance, type Vec3 } from '../../../src/engine/vector.ts';
import { jumpReadyAt } from '../rules/jumping.ts';
import { BUILD } from '../rules/stage.ts';
import type { Mind } from './mind.ts';
import { footingUnder } from './nav-map.ts';
import type { Scene } from './perception.ts';

/** She takes off this long before she would reach a ledge or a trail. */
const LEDGE_SECONDS = 0.2;
const TRAIL_SECONDS = 0.14;
const STANDING_METRES = 0.9;

function isTrailAhead({ own, tick }: Scene, { nav, trails, skill }: Mind): boolean {
  if (!skill.isCunning || own.isSlowed) return false;
  const footing = footingUnder(nav, own.x + own.vx * TRAIL_SECONDS, own.y, own.z + own.vz * TRAIL_SECONDS);
  return footing !== undefined && trails.isWet(footing, tick);
}

function isHolderAbove({ own, holder }: Scene, { config: { tuning } }: Mind): boolean {
  if (!holder?.isSeen || flatDistance(own, holder) > tuning.swipeReachMetres * 1.5) return false;
  return holder.y - own.y > BUILD.stepHeight * 2 && holder.y - own.y < tuning.jumpMetres * 2;
}

export function wantsToJump(scene: Scene, mind: Mind, ledge: Vec3 | undefined): boolean {
  const { own, tick } = scene;
  if (!own.isGrounded || own.touchUp || tick < jumpReadyAt(own, mind.config.tuning)) return false;
  if (ledge) return flatDistance(own, ledge) < STANDING_METRES + hypot(own.vx, own.vz) * LEDGE_SECONDS;
  return isHolderAbove(scene, mind) || isTrailAhead(scene, mind);
}
