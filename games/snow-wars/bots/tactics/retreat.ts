// Low on health, run for the spawn point, and stay out of the fight until recovered.
import { hypot } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, flatDistance, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { has, ticksLeftOf } from '../../rules/buffs.ts';
import { homeReadyAt } from '../../rules/health.ts';
import type { Mind, Tactic } from '../mind.ts';
import { postNear } from '../nav-map.ts';

/** While the spawn point cannot heal him, he laps it this far outside its edge, packing on snow. */
const LAP_METRES = 3.5;
const LAP_STEP_RADIANS = 0.9;
const LAP_STEP_SECONDS = 2;
const ARRIVED_METRES = 1.5;
/** With nowhere further to run, he throws at anyone this near. */
const AT_BAY_METRES = 12;
/** With infinite health he stays in the fight until it has this long to run. */
const HEAD_START_SECONDS = 1.5;

export function retreat({ config: { tuning }, nav, skill, temper }: Mind): Tactic {
  let isLow = false;
  let mark: { bearing: number; post: Vec3; until: number } | undefined;
  return ({ own, tick, target }) => {
    if (own.health < tuning.retreatBelowHealth) isLow = true;
    else if (own.health > tuning.returnAboveHealth) isLow = false;
    if (!isLow || ticksLeftOf(own, 'infiniteHealth', tick) > ticksIn(HEAD_START_SECONDS)) {
      mark = undefined;
      return undefined;
    }

    const { home } = own;
    const lap = tuning.homeRadiusMetres + LAP_METRES;
    const isFar = hypot(own.x - home.x, own.z - home.z) > lap + LAP_METRES;
    const willHeal = !own.isVisitUsed && tick + ticksIn(0.5) >= homeReadyAt(own, tuning);
    const canSpareSnow = own.health > tuning.snowballDamage || has(own, 'infiniteAmmo') || has(own, 'infiniteHealth');
    const isAtBay = !isFar && canSpareSnow && !!target && flatDistance(own, target.lastSeen) < AT_BAY_METRES;
    const haste = isFar || willHeal ? skill.flight : 'walk';
    if (isFar || willHeal) return { tactic: 'retreat', way: home, haste, isBackTurned: !isAtBay };
    if (!mark || tick >= mark.until || flatDistance(own, mark.post) < ARRIVED_METRES) {
      const bearing = (mark?.bearing ?? yawTowards(home, own)) + (temper < 0.5 ? LAP_STEP_RADIANS : -LAP_STEP_RADIANS);
      mark = { bearing, post: postNear(nav, ahead(home, bearing, lap)), until: tick + ticksIn(LAP_STEP_SECONDS) };
    }
    return { tactic: 'retreat', way: mark.post, haste, isBackTurned: !isAtBay };
  };
}
