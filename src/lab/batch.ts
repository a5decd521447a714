// A worker's job: to play some of a plan's matches and say how each ended.
import { type Agent, agentOf } from '../bots/agent.ts';
import { type Forfeit, playOut } from '../bots/play-out.ts';
import { strategyOf } from '../bots/strategies.ts';
import { isLevel } from '../engine/bot.ts';
import type { Game, Outcome } from '../engine/game.ts';
import type { Findings, Mark } from '../engine/telemetry.ts';
import type { Playable } from '../registry/registry.ts';
import { botPlayer } from '../replay/log.ts';
import { makeReplay } from '../replay/make.ts';
import { openMatch } from '../table/kinds.ts';
import { startHeat } from './heat.ts';
import { interned } from './interning.ts';
import { sum } from './matrices.ts';
import { type LabPlan, lineupOf, seedOf } from './plan.ts';

/** Matches are counted from 0. */
interface Batch {
  first: number;
  count: number;
}

export interface Task extends Batch {
  plan: LabPlan;
}

/** Where a game's telemetry gives no `scores`, a side's is the sum of the figures that rank its seats. */
export interface MatchResult extends Pick<Outcome, 'winners' | 'isStalemate' | 'metrics'>, Partial<Findings> {
  simulatedSeconds: number;
  hash: string;
  forfeit?: { side: number; bot: string; reason: string };
}

/** How far the best score is ahead of the next. A game with one side has none. */
export function marginOf({ scores = [] }: MatchResult): number | undefined {
  const [best, next] = scores.toSorted((a, b) => b - a);
  return next === undefined ? undefined : best! - next;
}

/** A side's score less the mean of the others', or its own where it is alone. A forfeited match has none. */
export function leadOf({ scores }: MatchResult, side: number): number | undefined {
  const others = scores?.filter((_, other) => other !== side) ?? [];
  return scores && scores[side]! - sum(others) / (others.length || 1);
}

export interface BatchResult {
  matches: MatchResult[];
  cpuSeconds: number;
  /** The heat maps of all these matches together. */
  heat?: Uint32Array;
}

export interface BatchTools {
  /** Tells the seconds that this worker has spent so far. */
  clock(): number;
  /** It is given a replay of each match. */
  keep?(index: number, replay: Uint8Array): void;
  /** Gives an agent for a bot that is neither a level nor a probe. */
  openAgent?(bot: string): Agent;
}

/** So that no page of a long match outgrows a part of the replay file. */
const STEPS_PER_PAGE = 1024;

interface Played {
  result: MatchResult;
  /** Where it was recorded. */
  replay?(): Uint8Array;
}

/** The sides that were dealt another of the plan's bots win. Where it has only one bot, all the other sides do. */
function forfeited(game: Game, { config, levels }: LabPlan, { seat, reason }: Forfeit, bot: string) {
  const sides = game.sides(config);
  const side = sides.findIndex(({ seats }) => seats.includes(seat));
  const isRival = (other: number): boolean => (levels.length > 1 ? (other - side) % levels.length : other - side) !== 0;
  return {
    winners: [...sides.keys()].filter(isRival),
    isStalemate: false,
    metrics: {},
    forfeit: { side, bot, reason },
  };
}

function ended(game: Game, { config }: LabPlan, { winners, isStalemate, metrics, standings }: Outcome) {
  const scores = game
    .sides(config)
    .map(({ seats }) => sum(standings.map(({ seat, figures }) => (seats.includes(seat) ? (figures[0] ?? 0) : 0))));
  return { winners, isStalemate, metrics, scores };
}

async function playMatch(
  playable: Playable,
  plan: LabPlan,
  index: number,
  { mark, isRecorded, openAgent }: { mark: Mark; isRecorded: boolean } & Pick<BatchTools, 'openAgent'>,
): Promise<Played> {
  const { game } = playable;
  const { mapName } = plan;
  const { bots, ...lineup } = lineupOf(game, plan, index);
  const { config, seed } = lineup;
  const match = openMatch(playable, lineup);
  function agentFor(bot: string): Agent {
    const strategy = strategyOf<Playable['bots']>(playable, bot);
    return strategy ? agentOf(game.clock, strategy) : openAgent!(bot);
  }
  const agents = new Map(bots.flatMap((bot, seat) => (isLevel(bot) ? [] : [[seat, agentFor(bot)] as const])));
  const journal = isRecorded ? match.record() : undefined;
  const pages: Uint8Array[] = [];
  function turnPage(): void {
    const page = journal?.turnPage();
    if (page) pages.push(page);
  }
  const collector = match.inspect((state) => game.surveying?.watch(state, config, mark));
  const forfeit = await playOut(match, agents, () => {
    collector?.look();
    if (journal && match.steps % STEPS_PER_PAGE === 0) turnPage();
  });
  turnPage();
  const hash = match.hash();
  const ending = forfeit
    ? forfeited(game, plan, forfeit, bots[forfeit.seat]!)
    : { ...ended(game, plan, match.outcome!), ...collector?.findings() };
  const players = bots.map((bot, seat) => botPlayer(game, seat, bot));
  const log = { game: game.id, mapName, config, seed, players, pages, hash, forfeit };
  return {
    result: { ...ending, simulatedSeconds: match.seconds, hash },
    replay: journal && (() => makeReplay(game, log)),
  };
}

/** Plays one match again, and gives its replay file. */
export const replayOf = async (playable: Playable, plan: LabPlan, index: number): Promise<Uint8Array> =>
  (await playMatch(playable, plan, index, { mark() {}, isRecorded: true })).replay!();

export async function playBatch(
  playable: Playable,
  task: Task,
  { clock, keep, openAgent }: BatchTools,
): Promise<BatchResult> {
  const { first, count } = task;
  const plan = { ...task.plan, config: interned(task.plan.config) };
  const { counts, mark } = startHeat(playable.game, plan.config);
  const matches: MatchResult[] = [];
  let start = clock();
  for (let index = first; index < first + count; index++) {
    const options = { mark, isRecorded: Boolean(keep), openAgent };
    const { result, replay } = await playMatch(playable, plan, index, options).catch((cause: unknown) => {
      throw new Error(`The game failed in match ${index + 1}, whose seed is ${seedOf(plan, index)}.`, { cause });
    });
    matches.push(result);
    if (!keep || !replay) continue;
    // Writing a replay is not time spent playing.
    const paused = clock();
    keep(index, replay());
    start += clock() - paused;
  }
  return { matches, cpuSeconds: clock() - start, heat: plan.hasHeat === false ? undefined : counts };
}
