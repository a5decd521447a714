// A person's speed, and how he steers round zombies.
import { cos, sin, TAU } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Clearance } from '../ground/clearance.ts';
import { isWeak } from '../hunger.ts';
import type { Person } from '../state.ts';
import { isInTown, type World } from '../world.ts';

/** Someone who has broken is slow enough to catch. */
const SPIRIT_FACTORS = { steady: 1, returning: 1, fleeing: 0.7, givingUp: 0.35 };

/** Zombies further than this do not bend a path. */
export const WARY_METRES = 7;

const WAYS = Array.from({ length: 16 }, (_, index) => ({ x: sin((index * TAU) / 16), z: cos((index * TAU) / 16) }));
const LOOKS = [1.2, 3];
const BERTH_METRES = 3.6;

export function speedOf(person: Person, { tuning }: World): number {
  if (person.holders || !isInTown(person)) return 0;
  const { metresPerSecond, carryingFactor } = tuning.people;
  const burden = (person.load ? carryingFactor : 1) * (isWeak(person, tuning) ? tuning.food.weakFactor : 1);
  return metresPerSecond * burden * SPIRIT_FACTORS[person.spirit];
}

/** The direction nearest to `wanted` that avoids zombies and walls. Without `wanted`, it is the best way to escape. */
export function swerve(
  from: Spot & { vx: number; vz: number },
  wanted: Spot,
  threats: readonly Spot[],
  clearance: Clearance,
): Spot {
  let best = wanted;
  let max = -Infinity;
  for (const way of wanted.x || wanted.z ? [wanted, ...WAYS] : WAYS) {
    // A small bonus for his current direction, so that he does not oscillate between left and right.
    let score = way.x * (wanted.x + from.vx * 0.07) + way.z * (wanted.z + from.vz * 0.07);
    for (const metres of LOOKS) {
      // The score can only fall.
      if (score <= max) break;
      const x = from.x + way.x * metres;
      const z = from.z + way.z * metres;
      if (way !== wanted && clearance.at(x, z) < 0.35) score -= 3 / metres;
      for (const threat of threats) {
        const squared = (threat.x - x) * (threat.x - x) + (threat.z - z) * (threat.z - z);
        if (squared >= BERTH_METRES * BERTH_METRES) continue;
        const closeness = 1 - Math.sqrt(squared) / BERTH_METRES;
        score -= (closeness * closeness * 7) / metres;
      }
    }
    if (score > max) {
      max = score;
      best = way;
    }
  }
  return best;
}
