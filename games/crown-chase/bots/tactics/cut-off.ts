// Run to where the holder will be, not to where she is.
import { hypot } from '../../../../src/engine/maths.ts';
import type { Tactic } from '../mind.ts';
import { runOn } from '../nav-map.ts';

export const cutOff: Tactic = ({ own, holder }, { config: { tuning }, skill, nav, speed }) => {
  if (!holder) return undefined;
  const leadFor = (metres: number): number =>
    Math.min(skill.leadSeconds, Math.max(0, metres - tuning.swipeReachMetres / 2) / speed);
  const seconds = leadFor(holder.metres);
  const guess = runOn(nav, holder, seconds);
  // An estimate of the meeting place gives a better estimate of the meeting time.
  const better = leadFor(hypot(own.x - guess.x, own.z - guess.z));
  const goal = better === seconds ? guess : runOn(nav, holder, better);
  return { tactic: 'cut off', goal };
};
