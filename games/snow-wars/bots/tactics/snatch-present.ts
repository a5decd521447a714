// Take a present that is a few steps away, whatever he was doing. Otherwise one player could collect every buff.
import { hypot } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { Mind, Tactic } from '../mind.ts';

/** The way to it may be this much longer than a straight line. */
const WINDING = 1.4;
/** After one he gets on with the match for this long, so that a field full of presents does not hold him. */
const REST_SECONDS = 3;

export function snatchPresent({ nav: { field, paths }, skill }: Mind): Tactic {
  let wanted: Vec3 | undefined;
  let restsUntil = 0;
  return ({ own, noticed: { tick, scene } }) => {
    if (tick < restsUntil) return undefined;
    const before = wanted;
    wanted = undefined;
    for (let index = 0; !wanted && index < field.presents.length; index++) {
      const present = field.presents[index]!;
      if ((before && present !== before) || tick <= scene.presentsAwayUntil[index]!) continue;
      const isNear = hypot(own.x - present.x, own.z - present.z) < skill.detourMetres;
      if (isNear && paths.metresBetween(own, present) < skill.detourMetres * WINDING) wanted = present;
    }
    if (before && !wanted) restsUntil = tick + ticksIn(REST_SECONDS);
    return wanted && { tactic: 'snatch present', way: wanted, haste: 'hurry' };
  };
}
