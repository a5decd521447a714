// Decides when to swipe. The bot estimates the lunge from a delayed view, so a holder who turns can dodge it.
import { cos, hypot, sin } from '../../../src/engine/maths.ts';
import { between } from '../../../src/engine/random.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { isHolderSafe } from '../rules/crown.ts';
import { isInReach, swipeReadyAt } from '../rules/swipe.ts';
import type { Mind } from './mind.ts';
import type { Scene } from './perception.ts';

/** The same error is kept for this long, or many tries a second would average it away. */
const JUDGEMENT_SECONDS = 0.5;

export class SwipeTimer {
  private judgement = { errorMetres: 0, until: 0 };

  constructor(private readonly mind: Mind) {}

  wantsToSwipe({ own, holder, crown, tick }: Scene): boolean {
    const { config, skill, random } = this.mind;
    const { tuning } = config;
    if (!holder?.isSeen || tick < swipeReadyAt(own, tuning)) return false;
    const seconds = tuning.swipeSeconds * 0.75;
    if (isHolderSafe(crown, tick + ticksIn(seconds / 2), tuning)) return false;
    const lunge = ((hypot(own.vx, own.vz) * (1 + tuning.lungeSpeedFactor)) / 2) * seconds;
    if (holder.metres > tuning.swipeReachMetres + 2 * lunge + skill.swipeErrorMetres) return false;

    if (tick >= this.judgement.until) {
      const errorMetres = between(random, -skill.swipeErrorMetres / 2, skill.swipeErrorMetres);
      this.judgement = { errorMetres, until: tick + ticksIn(JUDGEMENT_SECONDS) };
    }
    const target = { x: holder.x + holder.vx * seconds, y: holder.y, z: holder.z + holder.vz * seconds };
    const apart = flatDistance(own, target);
    // A lunge that would carry her past the holder hits on the way.
    const metres = Math.min(lunge + this.judgement.errorMetres, Math.max(0, apart - 0.5));
    const { facing, y } = own;
    return isInReach({ x: own.x + sin(facing) * metres, y, z: own.z + cos(facing) * metres, facing }, target, config);
  }
}
