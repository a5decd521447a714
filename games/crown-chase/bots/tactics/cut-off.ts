// Run to where the holder will be, not to where she is.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { runOn } from '../floor.ts';
import type { Tactic } from '../mind.ts';

/** Iterations: each estimate of the meeting place gives a better estimate of the meeting time. */
const GUESSES = 2;

export const cutOff: Tactic = ({ own, holder }, { config: { tuning }, skill, floor }) => {
  if (!holder) return undefined;
  let goal = runOn(floor, holder, 0);
  for (let guess = 0; guess < GUESSES; guess++) {
    const metres = Math.max(0, flatDistance(own, goal) - tuning.swipeReachMetres / 2);
    goal = runOn(floor, holder, Math.min(skill.leadSeconds, metres / tuning.runMetresPerSecond));
  }
  return { tactic: 'cut off', goal };
};
