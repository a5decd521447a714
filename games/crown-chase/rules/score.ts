// Tasks aside, only the holder scores: more as the match goes on, and a bonus at the bell.

import { clamp, lerp } from '../../../src/engine/maths.ts';
import { startTick, TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { bellTick } from './clock.ts';
import type { State, Tally } from './state.ts';
import type { Tuning } from './tuning.ts';

function pointsPerSecond(tick: number, tuning: Tuning): number {
  const progress = clamp((tick - startTick(tuning)) / ticksIn(tuning.matchSeconds), 0, 1);
  return lerp(tuning.firstPointsPerSecond, tuning.lastPointsPerSecond, progress);
}

// Matches are decided on the figures that people see, so two equal figures are a tie.
export const scoreOf = (tally: Tally): number => Math.floor(tally.points);
export const heldSecondsOf = (tally: Tally): number => Math.floor((tally.heldTicks * 10) / TICKS_PER_SECOND) / 10;

export function score(state: State, tuning: Tuning): void {
  const { holder } = state.crown;
  if (holder === undefined) return;
  const tally = state.tallies[holder]!;
  tally.heldTicks++;
  tally.points += pointsPerSecond(state.tick, tuningFor(tuning, holder)) * TICK_SECONDS;
  if (state.tick === bellTick(tuning)) tally.points += tuning.bellPoints;
}

export function watchLead(state: State, tuning: Tuning): void {
  const { tallies } = state;
  const measure = tuning.winBy === 'time' ? 'heldTicks' : 'points';
  for (let seat = 0; seat < tallies.length; seat++) {
    if (tallies[seat]![measure] <= (state.leader === undefined ? 0 : tallies[state.leader]![measure])) continue;
    if (state.leader !== undefined) state.leadChanges++;
    state.leader = seat;
  }
  if (state.tick === Math.round((startTick(tuning) + bellTick(tuning)) / 2)) state.halfTimeLeader = state.leader;
}
