// Infinite stamina leaves him burnt out, so he spends the last of it on a run home, and not in the thick of a fight.
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance } from '../../../../src/engine/vector.ts';
import { ticksLeftOf } from '../../rules/buffs.ts';
import type { Mind, Tactic } from '../mind.ts';

/** He sets off this much sooner than a straight sprint would need. */
const SPARE_SECONDS = 1;

export function windDown({ config: { tuning }, skill }: Mind): Tactic {
  let isGoing = false;
  return ({ own, tick }) => {
    const left = ticksLeftOf(own, 'infiniteStamina', tick);
    if (!left && !isGoing) return undefined;
    const metres = flatDistance(own, own.home);
    const isDue = left > 0 && left < ticksIn(metres / tuning.sprintMetresPerSecond + SPARE_SECONDS);
    isGoing = skill.isKeen && metres > tuning.homeRadiusMetres && (isDue || (isGoing && (left > 0 || own.isBurntOut)));
    return isGoing ? { tactic: 'wind down', way: own.home, haste: 'dash' } : undefined;
  };
}
