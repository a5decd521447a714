// With nobody in sight, go after an enemy: to where he was last seen, or else to the part of the field that he is in. A
// long trip goes by a random flank, which spreads a team over the routes.

import { between, pick } from '../../../../src/engine/random.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, flatDistance, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { has } from '../../rules/buffs.ts';
import type { Mind, Tactic } from '../mind.ts';
import { postNear } from '../nav-map.ts';
import type { Situation } from '../perception.ts';

const ARRIVED_METRES = 2.5;
const RETHINK_SECONDS = 3;
/** The error in his knowledge of where an unseen enemy is. */
const VAGUE_METRES = 4;
const LONG_WAY_METRES = 28;
const FLANK_METRES = 20;
const FLANK_SECONDS = 8;

export function hunt({ nav, enemies, random }: Mind): Tactic {
  let plan: { goal: Vec3; until: number } | undefined;

  function planFor({ own, tick, noticed }: Situation): NonNullable<typeof plan> {
    const [nearest] = enemies
      .map((seat) => noticed.scene.figures[seat]!)
      .filter(({ diedAt }) => diedAt === undefined)
      .sort((a, b) => flatDistance(own, a) - flatDistance(own, b));
    const quarry = nearest ?? pick(random, nav.field.places);
    const metres = flatDistance(own, quarry);
    if (metres > LONG_WAY_METRES) {
      const yaw = yawTowards(own, quarry);
      const flank = ahead(ahead(own, yaw, metres / 2), yaw + Math.PI / 2, between(random, -1, 1) * FLANK_METRES);
      return { goal: postNear(nav, flank), until: tick + ticksIn(FLANK_SECONDS) };
    }
    const guess = ahead(quarry, between(random, -Math.PI, Math.PI), VAGUE_METRES);
    return { goal: postNear(nav, guess), until: tick + ticksIn(RETHINK_SECONDS) };
  }

  return (situation) => {
    const { own, tick, target } = situation;
    if (target?.isSeen) plan = { goal: postNear(nav, target.lastSeen), until: tick + ticksIn(RETHINK_SECONDS) };
    if (target?.isSeen) return undefined;
    if (!plan || tick >= plan.until || flatDistance(own, plan.goal) < ARRIVED_METRES) plan = planFor(situation);
    return { tactic: 'hunt', way: plan.goal, haste: has(own, 'infiniteHealth') ? 'dash' : 'hurry' };
  };
}
