// A worker's job: to play some of a plan's matches and say how each ended.
import type { Outcome } from '../engine/game.ts';
import type { Findings, Mark, TelemetryCollector } from '../engine/telemetry.ts';
import type { Playable } from '../registry/registry.ts';
import { makeReplay } from '../replay/make.ts';
import { openMatch } from '../table/kinds.ts';
import { startHeat } from './heat.ts';
import { type LabPlan, lineupOf } from './plan.ts';

/** Matches are counted from 0. */
export interface Batch {
  first: number;
  count: number;
  /** In a comparison: 0 for A's plan, and 1 for B's. */
  variant?: number;
}

export interface MatchResult extends Pick<Outcome, 'winners' | 'isStalemate' | 'metrics'>, Partial<Findings> {
  simulatedSeconds: number;
  hash: string;
}

export interface BatchResult {
  matches: MatchResult[];
  cpuSeconds: number;
  /** The heat maps of all these matches together. */
  heat?: Uint32Array;
}

/** So that no page of a long match outgrows a part of the replay file. */
const STEPS_PER_PAGE = 1024;

interface Played {
  result: MatchResult;
  /** Where it was recorded. */
  replay?(): Uint8Array;
}

function playMatch(playable: Playable, plan: LabPlan, index: number, mark: Mark, isRecorded: boolean): Played {
  const { game } = playable;
  const { mapName } = plan;
  const { config, levels, seed } = lineupOf(game, plan, index);
  const match = openMatch(playable, { config, levels, seed });
  const journal = isRecorded ? match.record() : undefined;
  const pages: Uint8Array[] = [];
  function turnPage(): void {
    const page = journal?.turnPage();
    if (page) pages.push(page);
  }
  let collector: TelemetryCollector | undefined;
  const { winners, isStalemate, metrics } = match.playOut((state) => {
    collector = game.surveying?.watch(state, config, mark);
    return () => {
      collector?.look();
      if (journal && match.steps % STEPS_PER_PAGE === 0) turnPage();
    };
  });
  turnPage();
  const hash = match.hash();
  const players = levels.map((level, seat) => ({ name: game.botName(seat), isBot: true, level }));
  return {
    result: { winners, isStalemate, metrics, simulatedSeconds: match.seconds, hash, ...collector?.findings() },
    replay: journal && (() => makeReplay(game, { game: game.id, mapName, config, seed, players, pages, hash })),
  };
}

/** Plays one match again, and gives its replay file. */
export const replayOf = (playable: Playable, plan: LabPlan, index: number): Uint8Array =>
  playMatch(playable, plan, index, () => {}, true).replay!();

/** `clock` tells the seconds that this worker has spent so far. `keep` is given a replay of each match. */
export function playBatch(
  playable: Playable,
  plan: LabPlan,
  { first, count }: Batch,
  clock: () => number,
  keep?: (index: number, replay: Uint8Array) => void,
): BatchResult {
  const { counts, mark } = startHeat(playable.game, plan.config);
  const matches: MatchResult[] = [];
  let start = clock();
  for (let index = first; index < first + count; index++) {
    const { result, replay } = playMatch(playable, plan, index, mark, keep !== undefined);
    matches.push(result);
    if (!keep || !replay) continue;
    // Writing a replay is not time spent playing.
    const paused = clock();
    keep(index, replay());
    start += clock() - paused;
  }
  return { matches, cpuSeconds: clock() - start, heat: counts };
}
