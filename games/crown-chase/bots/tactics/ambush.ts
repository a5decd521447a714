// When the holder's makeup is running out, whoever is best placed waits at the vanity that she will want.
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { stageOf } from '../../rules/stage.ts';
import { type Tactic, unexpired } from '../mind.ts';

/** A holder this near is better chased than waited for. */
const POUNCE_METRES = 5;
const PATIENCE_SECONDS = 1.5;

export const ambush: Tactic = ({ own, holder, hunters, cards, tick }, mind) => {
  const { map, tuning } = mind.config;
  if (!holder || holder.touchUp || !mind.skill.isCunning) return undefined;
  const apart = holder.metres;
  if (cards[holder.seat]!.makeup > tuning.lowMakeup || apart < POUNCE_METRES) return undefined;
  const begun = unexpired(mind, 'ambush', tick);
  if (begun) return begun;
  // Somebody has to keep her running.
  if (!hunters.some((other) => flatDistance(other, holder) < apart)) return undefined;

  const { mat, prop } = stageOf(map).vanities.reduce((best, each) =>
    flatDistance(each.mat, holder) < flatDistance(best.mat, holder) ? each : best,
  );
  const isNearer = (other: Vec3): boolean => flatDistance(other, mat) < flatDistance(own, mat);
  if (hunters.some(isNearer)) return undefined;
  // Off the mat, or waiting would start a touch-up of her own.
  const goal = ahead(mat, prop.yaw, tuning.matRadiusMetres + 1);
  return { tactic: 'ambush', goal, stopMetres: 0.7, until: tick + ticksIn(PATIENCE_SECONDS) };
};
