// When a swipe could not take the crown anyway, run across the holder's way and leave a trail there.
import { hypot } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { isHolderSafe } from '../../rules/crown.ts';
import { swipeReadyAt } from '../../rules/swipe.ts';
import { type Tactic, unexpired } from '../mind.ts';
import { footingUnder, runOn } from '../nav-map.ts';

const CROSSING_SECONDS = [0.5, 0.9, 1.3];
/** How far beyond the holder's line the trail is drawn. */
const BEYOND_METRES = 1.5;

export const layTrail: Tactic = ({ own, holder, crown, tick }, mind) => {
  const { config, skill, nav, speed } = mind;
  const { tuning } = config;
  if (!holder?.isSeen || !skill.isCunning) return undefined;
  const begun = unexpired(mind, 'lay trail', tick);
  if (begun) return begun;
  if (hypot(holder.vx, holder.vz) < speed / 2) return undefined;

  for (let at = 0; at < CROSSING_SECONDS.length; at++) {
    const seconds = CROSSING_SECONDS[at]!;
    const meeting = tick + ticksIn(seconds);
    if (!isHolderSafe(crown, meeting, tuning) && meeting >= swipeReadyAt(own, tuning)) return undefined;
    const crossing = runOn(nav, holder, seconds);
    const metres = hypot(own.x - crossing.x, own.z - crossing.z);
    if (metres < 1 || metres > seconds * speed) continue;
    const stretch = 1 + BEYOND_METRES / metres;
    const goal = footingUnder(
      nav,
      own.x + (crossing.x - own.x) * stretch,
      own.y,
      own.z + (crossing.z - own.z) * stretch,
    );
    if (goal) return { tactic: 'lay trail', goal, until: tick + ticksIn((metres + 1) / speed) };
  }
  return undefined;
};
