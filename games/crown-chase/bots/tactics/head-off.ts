// Hunters who only follow a faster holder never catch her, so the last of them goes to meet her further round her lap.
import { clamp, hypot, TAU } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, flatDistance, yawTowards } from '../../../../src/engine/vector.ts';
import { type Tactic, unexpired } from '../mind.ts';

const MIDDLE = { x: 0, y: 0, z: 0 };
/** A holder this near is better chased. */
const POUNCE_METRES = 4;
/** A holder nearer to the middle than this is crossing the stage, not lapping it. */
const LAP_METRES = 3.5;
/** This many close followers are enough to keep her going round. */
const LONGEST_QUEUE = 2;
const STEP_SECONDS = 0.4;
const RETHINK_SECONDS = 0.5;

export const headOff: Tactic = ({ own, holder, hunters, tick }, mind) => {
  const { map, players } = mind.config;
  if (!holder || !mind.skill.isCunning) return undefined;
  const apart = holder.metres;
  const isComing = (own.x - holder.x) * holder.vx + (own.z - holder.z) * holder.vz > 0;
  if (apart < POUNCE_METRES * (isComing ? 2 : 1)) return undefined;
  const begun = unexpired(mind, 'head off', tick);
  if (begun) return begun;
  let queue = 0;
  for (const { x, z, touchUp } of hunters) if (!touchUp && hypot(x - holder.x, z - holder.z) < apart) queue++;
  if (queue < clamp(players - 2, 1, LONGEST_QUEUE)) return undefined;

  // A lap is an oval of the stage's shape, which is a circle once the stage is squeezed square.
  const stretch = map.width / map.depth;
  const squeezed = { x: holder.x / stretch, z: holder.z };
  const radius = flatDistance(squeezed, MIDDLE);
  const turnPerSecond = ((squeezed.z * holder.vx) / stretch - squeezed.x * holder.vz) / (radius * radius);
  if (radius < LAP_METRES || Math.abs(turnPerSecond) * radius < mind.speed / 4) return undefined;
  const from = yawTowards(MIDDLE, squeezed);
  for (let seconds = STEP_SECONDS; Math.abs(turnPerSecond) * seconds < TAU / 2; seconds += STEP_SECONDS) {
    const goal = ahead(MIDDLE, from + turnPerSecond * seconds, Math.min(radius, map.depth / 2 - 1.5));
    goal.x *= stretch;
    const metres = hypot(own.x - goal.x, own.z - goal.z);
    if (metres > seconds * mind.speed * 0.8) continue;
    // If she is already that far ahead of the holder, there is nothing to go round for.
    return metres < 2 ? undefined : { tactic: 'head off', goal, until: tick + ticksIn(RETHINK_SECONDS) };
  }
  return undefined;
};
