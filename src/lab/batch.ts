// A worker's job: to play some of a plan's matches and say how each ended.
import type { Playable } from '../catalog/catalog.ts';
import type { Outcome } from '../sim/game.ts';
import { deriveSeed } from '../sim/random.ts';
import { openMatch } from '../table/kinds.ts';
import { type LabPlan, levelOf } from './plan.ts';

/** Matches are counted from 0. */
export interface Batch {
  first: number;
  count: number;
}

export interface MatchResult extends Pick<Outcome, 'winners' | 'isStalemate' | 'metrics'> {
  simulatedSeconds: number;
  hash: string;
}

export interface BatchResult {
  matches: MatchResult[];
  cpuSeconds: number;
}

function playMatch(playable: Playable, plan: LabPlan, index: number): MatchResult {
  const { config } = plan;
  const sides = playable.game.sides(config);
  const sideOf = (seat: number): number => sides.findIndex(({ seats }) => seats.includes(seat));
  const levels = Array.from({ length: config.players }, (_, seat) => levelOf(plan, sideOf(seat), index));
  const match = openMatch(playable, { config, levels, seed: deriveSeed(plan.seed, index) });
  const { winners, isStalemate, metrics } = match.playOut();
  return {
    winners,
    isStalemate,
    metrics,
    simulatedSeconds: match.seconds,
    hash: match.hash(),
  };
}

/** `clock` tells the seconds that this worker has spent so far. */
export function playBatch(
  playable: Playable,
  plan: LabPlan,
  { first, count }: Batch,
  clock: () => number,
): BatchResult {
  const start = clock();
  const matches = Array.from({ length: count }, (_, offset) => playMatch(playable, plan, first + offset));
  return { matches, cpuSeconds: clock() - start };
}
