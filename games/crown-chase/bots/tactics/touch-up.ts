// Touch up when it is safest: a hunter when she is not about to steal, and the holder when nobody can reach her.
import { TICK_SECONDS, ticksIn } from '../../../../src/engine/ticks.ts';
import { distance, flatDistance } from '../../../../src/engine/vector.ts';
import { bellTick } from '../../rules/clock.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import { stageOf, type Vanity } from '../../rules/stage.ts';
import { isBarredFrom } from '../../rules/vanities.ts';
import { type Mind, type Objective, type Tactic, unexpired } from '../mind.ts';
import type { Scene } from '../perception.ts';

/** This near the end of the match, fresh makeup is not worth the time. */
const LAST_CALL_SECONDS = 8;
const RETHINK_SECONDS = 0.4;
const MAX_WEIGHED = 4;
/** A hunter this near to the holder keeps after her. */
const HOT_METRES = 3;
/** A hunter takes a vanity this near long before she needs it. */
const HANDY_METRES = 4;
/** The holder wants this long at the mirror, and runs when a hunter is this near. */
const WORTHWHILE_SECONDS = 1.2;
const ALARM_METRES = 5;

const objectiveTo = ({ mat }: Vanity, { tick }: Scene, { config }: Mind): Objective => ({
  tactic: 'touch up',
  goal: mat,
  stopMetres: config.tuning.matRadiusMetres * 0.75,
  until: tick + ticksIn(RETHINK_SECONDS),
});

/** The free vanity that a hunter can have soonest, allowing for others who are about to take it. */
function forHunter(scene: Scene, mind: Mind, free: readonly Vanity[], need: number): Vanity | undefined {
  const { own, holder, hunters, cards } = scene;
  const isBegun = mind.objective?.tactic === 'touch up';
  if (!isBegun && holder?.isSeen && flatDistance(own, holder) < HOT_METRES && own.makeup > need / 2) return undefined;
  let best: Vanity | undefined;
  let min = own.makeup < need || isBegun ? Number.POSITIVE_INFINITY : mind.skill.isCunning ? HANDY_METRES : 0;
  for (const vanity of free) {
    const metres = mind.nav.paths.metresBetween(own, vanity.mat);
    const isWanted = hunters.some(
      (other) => cards[other.seat]!.makeup < need * 1.5 && flatDistance(other, vanity.mat) < Math.min(metres - 1, 6),
    );
    const cost = metres + (isWanted ? 10 : 0) - (mind.objective?.goal === vanity.mat ? 3 : 0);
    if (cost >= min) continue;
    best = vanity;
    min = cost;
  }
  return best;
}

/** The free vanity where the holder would have longest before a hunter came. */
function forHolder({ own, hunters }: Scene, mind: Mind, free: readonly Vanity[], need: number): Vanity | undefined {
  const { paths } = mind.nav;
  const { runMetresPerSecond } = mind.config.tuning;
  let best: Vanity | undefined;
  // The worse her makeup, the less time at the mirror she will settle for.
  let max = WORTHWHILE_SECONDS * Math.min(1, own.makeup / need + 0.4);
  for (const vanity of free) {
    const metres = paths.metresBetween(own, vanity.mat);
    const nearest = Math.min(100, ...hunters.map((hunter) => paths.metresBetween(hunter, vanity.mat)));
    const seconds = (nearest - metres * 1.2) / runMetresPerSecond + (mind.objective?.goal === vanity.mat ? 0.4 : 0);
    if (!(seconds > max)) continue;
    best = vanity;
    max = seconds;
  }
  return best;
}

export const touchUp: Tactic = (scene, mind) => {
  const { own, tick, crown, hunters, busyVanities } = scene;
  const { map, tuning } = mind.config;
  const { vanities } = stageOf(map);
  const isHolder = crown.holder === own.seat;
  const need = Math.min(tuning.lowMakeup * mind.skill.touchUpShare * (0.75 + mind.temper / 2), FULL_MAKEUP / 2);
  if (own.touchUp) {
    const isAlarmed = isHolder && hunters.some((hunter) => !hunter.touchUp && distance(own, hunter) < ALARM_METRES);
    // Stopping on a mat by chance is no reason to stay.
    const isMeant = mind.objective?.tactic === 'touch up' || own.makeup < need * 2;
    return isMeant && !isAlarmed ? objectiveTo(vanities[own.touchUp.vanity]!, scene, mind) : undefined;
  }
  const secondsLeft = (bellTick(tuning) - tick) * TICK_SECONDS;
  if (own.makeup >= need * (mind.skill.isCunning ? 1.7 : 1) || secondsLeft < LAST_CALL_SECONDS) return undefined;
  const free = vanities.filter((_, index) => !busyVanities[index] && !isBarredFrom(own, index, tick));
  const begun = unexpired(mind, 'touch up', tick);
  if (begun && !isHolder && free.some(({ mat }) => mat === begun.goal)) return begun;
  const nearest = free.sort((a, b) => flatDistance(own, a.mat) - flatDistance(own, b.mat)).slice(0, MAX_WEIGHED);
  const vanity = (isHolder ? forHolder : forHunter)(scene, mind, nearest, need);
  return vanity && objectiveTo(vanity, scene, mind);
};
