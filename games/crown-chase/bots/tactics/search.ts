// When the bot has lost track of the holder, look somewhere else.
import { pick } from '../../../../src/engine/random.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { stageOf } from '../../rules/stage.ts';
import { type Tactic, unexpired } from '../mind.ts';

const ARRIVED_METRES = 2;
const PATIENCE_SECONDS = 5;

export const search: Tactic = ({ own, tick, hunters, busyVanities }, mind) => {
  const begun = unexpired(mind, 'search', tick);
  if (begun && flatDistance(own, begun.goal) > ARRIVED_METRES) return begun;
  // A vanity in use by nobody that she knows of may have the holder at it.
  const suspects = stageOf(mind.config.map)
    .vanities.filter((_, index) => busyVanities[index] && !hunters.some(({ touchUp }) => touchUp?.vanity === index))
    .map(({ mat }) => mat);
  const places = [suspects, mind.nav.havens]
    .map((each: readonly Vec3[]) => each.filter((place) => flatDistance(own, place) > ARRIVED_METRES))
    .find((each) => each.length);
  return places && { tactic: 'search', goal: pick(mind.random, places), until: tick + ticksIn(PATIENCE_SECONDS) };
};
