// Run to where the holder will be, not to where she is.
import { flatDistance } from '../../../../src/engine/vector.ts';
import type { Tactic } from '../mind.ts';
import { runOn } from '../nav-map.ts';

/** Iterations: each estimate of the meeting place gives a better estimate of the meeting time. */
const GUESSES = 2;

export const cutOff: Tactic = ({ own, holder }, { config: { tuning }, skill, nav }) => {
  if (!holder) return undefined;
  let goal = runOn(nav, holder, 0);
  for (let guess = 0; guess < GUESSES; guess++) {
    const metres = Math.max(0, flatDistance(own, goal) - tuning.swipeReachMetres / 2);
    goal = runOn(nav, holder, Math.min(skill.leadSeconds, metres / tuning.runMetresPerSecond));
  }
  return { tactic: 'cut off', goal };
};
