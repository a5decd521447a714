// A jump clears trails and reaches low furniture. It has a cooldown, so hopping is no way to travel.
import { jump } from '../../../src/engine/mover.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import type { Contestant } from './state.ts';
import type { Tuning } from './tuning.ts';

const jumpSpeed = (tuning: Tuning): number => Math.sqrt(2 * tuning.gravityMetresPerSecond2 * tuning.jumpMetres);

/** The first tick on which she may jump again. */
export const jumpReadyAt = ({ jumpedAt }: Pick<Contestant, 'jumpedAt'>, tuning: Tuning): number =>
  jumpedAt + ticksIn(tuning.jumpEverySeconds);

export function startJump(contestant: Contestant, tick: number, tuning: Tuning): void {
  if (!contestant.isGrounded || tick < jumpReadyAt(contestant, tuning)) return;
  jump(contestant, jumpSpeed(tuning));
  contestant.jumpedAt = tick;
}
