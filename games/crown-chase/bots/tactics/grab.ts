// While the crown is on its pedestal, run for it.
import { ahead, yawTowards } from '../../../../src/engine/vector.ts';
import { BUILD, stageOf } from '../../rules/stage.ts';
import type { Tactic } from '../mind.ts';

export const grab: Tactic = ({ own, crown }, { config }) => {
  if (crown.holder !== undefined) return undefined;
  const { pedestal } = stageOf(config.map);
  return { tactic: 'grab', goal: ahead(pedestal, yawTowards(pedestal, own), pedestal.width / 2 + BUILD.radius * 0.9) };
};
