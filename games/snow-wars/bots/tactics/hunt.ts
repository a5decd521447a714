// With nobody in sight, go after an enemy: to where he was last seen, or else to the part of the field that he is in. A
// long trip goes by a random flank, which spreads a team over the routes.

import { bestBy, hypot } from '../../../../src/engine/maths.ts';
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
  /** Where he last saw his target, until that becomes a plan. */
  let clue: Vec3 | undefined;
  let clueAt = 0;

  function planFor({ own, tick, noticed }: Situation): NonNullable<typeof plan> {
    const nearest = bestBy(
      enemies.map((seat) => noticed.scene.figures[seat]!),
      ({ x, z, diedAt }) => (diedAt === undefined ? -hypot(own.x - x, own.z - z) : Number.NEGATIVE_INFINITY),
    );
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
    if (target?.isSeen) {
      clue = target.lastSeen;
      clueAt = tick;
      return undefined;
    }
    if (clue) plan = { goal: postNear(nav, clue), until: clueAt + ticksIn(RETHINK_SECONDS) };
    clue = undefined;
    if (!plan || tick >= plan.until || hypot(own.x - plan.goal.x, own.z - plan.goal.z) < ARRIVED_METRES)
      plan = planFor(situation);
    return { tactic: 'hunt', way: plan.goal, haste: has(own, 'infiniteHealth') ? 'dash' : 'hurry' };
  };
}
