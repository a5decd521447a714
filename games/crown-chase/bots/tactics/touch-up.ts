// Touch up when it is safest: a hunter when she is not about to steal, and the holder when nobody can reach her.
import { hypot, takeLeast } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../../src/engine/ticks.ts';
import { distance, flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { footingNear } from '../../../../src/engine/walks.ts';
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
/** The vanity that she is heading for seems this much nearer. */
const KEEPING_ON_METRES = 3;
/** The holder wants this long at the mirror, and runs when a hunter is this near. */
const WORTHWHILE_SECONDS = 1.2;
const ALARM_METRES = 5;

const objectiveTo = ({ mat }: Vanity, { tick }: Scene, { config }: Mind): Objective => ({
  tactic: 'touch up',
  goal: mat,
  stopMetres: config.tuning.matRadiusMetres * 0.75,
  until: tick + ticksIn(RETHINK_SECONDS),
});

const footingOf = ({ nav }: Mind, { x, y, z }: Vec3): number => footingNear(nav.paths.graph, x, y, z);

const isFree = ({ own, tick, busyVanities }: Scene, vanity: number): boolean =>
  !busyVanities[vanity] && !isBarredFrom(own, vanity, tick);

/** The few that are nearest, the nearest first. */
function freeVanities(scene: Scene, vanities: readonly Vanity[]): number[] {
  const { own } = scene;
  const metres = vanities.map(({ mat }, vanity) =>
    isFree(scene, vanity) ? hypot(own.x - mat.x, own.z - mat.z) : Number.POSITIVE_INFINITY,
  );
  const nearest: number[] = [];
  while (nearest.length < MAX_WEIGHED) {
    const vanity = takeLeast(metres);
    if (vanity < 0) break;
    nearest.push(vanity);
  }
  return nearest;
}

/** The free vanity that a hunter can have soonest, allowing for others who are about to take it. */
function forHunter(scene: Scene, mind: Mind, vanities: readonly Vanity[], need: number): Vanity | undefined {
  const { own, holder, hunters, cards } = scene;
  const isBegun = mind.objective?.tactic === 'touch up';
  if (!isBegun && holder?.isSeen && holder.metres < HOT_METRES && own.makeup > need / 2) return undefined;
  let best: Vanity | undefined;
  let min = own.makeup < need || isBegun ? Number.POSITIVE_INFINITY : mind.skill.isCunning ? HANDY_METRES : 0;
  const start = footingOf(mind, own);
  for (const index of freeVanities(scene, vanities)) {
    const vanity = vanities[index]!;
    const metres = mind.nav.paths.metres(start, mind.nav.mats[index]!);
    if (metres - KEEPING_ON_METRES >= min) continue;
    const isWanted = hunters.some(
      (other) => cards[other.seat]!.makeup < need * 1.5 && flatDistance(other, vanity.mat) < Math.min(metres - 1, 6),
    );
    const cost = metres + (isWanted ? 10 : 0) - (mind.objective?.goal === vanity.mat ? KEEPING_ON_METRES : 0);
    if (cost >= min) continue;
    best = vanity;
    min = cost;
  }
  return best;
}

/** The free vanity where the holder would have longest before a hunter came. */
function forHolder(scene: Scene, mind: Mind, vanities: readonly Vanity[], need: number): Vanity | undefined {
  const { own, hunters } = scene;
  const { paths, mats } = mind.nav;
  let best: Vanity | undefined;
  // The worse her makeup, the less time at the mirror she will settle for.
  let max = WORTHWHILE_SECONDS * Math.min(1, own.makeup / need + 0.4);
  const start = footingOf(mind, own);
  const threats = hunters.map((hunter) => footingOf(mind, hunter));
  for (const index of freeVanities(scene, vanities)) {
    const vanity = vanities[index]!;
    const metres = paths.metres(start, mats[index]!);
    let nearest = 100;
    for (const threat of threats) nearest = Math.min(nearest, paths.metres(threat, mats[index]!));
    const seconds = (nearest - metres * 1.2) / mind.speed + (mind.objective?.goal === vanity.mat ? 0.4 : 0);
    if (!(seconds > max)) continue;
    best = vanity;
    max = seconds;
  }
  return best;
}

export const touchUp: Tactic = (scene, mind) => {
  const { own, tick, crown, hunters } = scene;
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
  const begun = isHolder ? undefined : unexpired(mind, 'touch up', tick);
  if (begun && vanities.some(({ mat }, vanity) => mat === begun.goal && isFree(scene, vanity))) return begun;
  const vanity = (isHolder ? forHolder : forHunter)(scene, mind, vanities, need);
  return vanity && objectiveTo(vanity, scene, mind);
};
