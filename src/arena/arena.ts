// An arena: every pair of bots plays the same seeds, each seed twice with the sides swapped. Where everyone is on one
// side, each of the pair plays the seed alone, and the better result wins.
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import type { MatchResult } from '../lab/batch.ts';
import type { LabPool } from '../lab/lab.ts';
import { type LabPlan, seedOf } from '../lab/plan.ts';
import { inOrder } from '../lab/queue.ts';
import { shareOf } from '../lab/tally.ts';
import { countBout, type Standings, standingsOf, startTable } from './standings.ts';

const MAX_ENTRIES = 32;

export function checkEntries(bots: readonly string[]): void {
  if (bots.length < 2 || bots.length > MAX_ENTRIES)
    throw new ChoiceError(`An arena takes 2 to ${MAX_ENTRIES} bots, not ${bots.length}.`);
}

/** One match between a pair. It is plain data, so that a run can be resumed from a list of them. */
export interface Bout {
  seed: number;
  /** The first bot's share of the win. */
  score: number;
  /** `bot` is 0 for the first of the pair, and 1 for the second. */
  forfeits: { bot: number; reason: string }[];
}

export interface ArenaOptions {
  /** Stops after the first seed that leaves the order clear. */
  untilClear?: boolean;
  /** What an earlier run of the same plan played, in order. */
  played?: readonly Bout[];
  /** Called after each bout that was not played before. `soFar` works out the standings when it is called. */
  onBout?(bout: Bout, count: number, soFar: () => Standings): void;
}

/** As indexes of the plan's bots. */
const pairsOf = ({ levels }: LabPlan): [number, number][] =>
  levels.flatMap((_, b) => levels.slice(0, b).map((_, a): [number, number] => [a, b]));

const isPlayedAlone = (game: Game, { config }: LabPlan): boolean => game.sides(config).length === 1;

/** What the workers play, by pair. The arena's plan has all the bots, and its `matches` are for each pair. */
export const pairPlansOf = (game: Game, plan: LabPlan): LabPlan[] =>
  pairsOf(plan).map((pair) => ({
    ...plan,
    levels: pair.map((entry) => plan.levels[entry]!),
    matches: plan.matches * (isPlayedAlone(game, plan) ? 2 : 1),
    repeats: 2,
    suffix: pair.map((entry) => entry + 1).join('v'),
    hasHeat: false,
  }));

function boutOfMatch(result: MatchResult, index: number): Omit<Bout, 'seed'> {
  const { winners, forfeit } = result;
  const botOf = (side: number): number => (side + index) % 2;
  const wins = winners.reduce((sum, side) => sum + (botOf(side) ? 0 : shareOf(result, side)), 0);
  return {
    score: winners.length ? wins : 0.5,
    forfeits: forfeit ? [{ bot: botOf(forfeit.side), reason: forfeit.reason }] : [],
  };
}

function boutOfRuns(runs: readonly MatchResult[]): Omit<Bout, 'seed'> {
  const [a, b] = runs as [MatchResult, MatchResult];
  const lead =
    Number(!a.forfeit) - Number(!b.forfeit) ||
    a.winners.length - b.winners.length ||
    (a.scores?.[0] ?? 0) - (b.scores?.[0] ?? 0);
  return {
    score: (1 + Math.sign(lead)) / 2,
    forfeits: runs.flatMap(({ forfeit }, bot) => (forfeit ? [{ bot, reason: forfeit.reason }] : [])),
  };
}

export async function runArena(
  game: Game,
  plan: LabPlan,
  pool: LabPool,
  { untilClear, played = [], onBout }: ArenaOptions = {},
): Promise<Standings> {
  const [pairs, plans] = [pairsOf(plan), pairPlansOf(game, plan)];
  const size = isPlayedAlone(game, plan) ? 2 : 1;
  const table = startTable(plan);
  const soFar = (): Standings => standingsOf(plan, table);

  async function play(step: number): Promise<Bout> {
    const [variant, index] = [step % pairs.length, Math.floor(step / pairs.length)];
    const first = index * size;
    const { matches } = await pool.play({ plan: plans[variant]!, first, count: size });
    const bout = size === 2 ? boutOfRuns(matches) : boutOfMatch(matches[0]!, index);
    return { seed: seedOf(plans[variant]!, first), ...bout };
  }

  let count = 0;
  for await (const bout of inOrder(pool, pairs.length * plan.matches, async (step) => played[step] ?? play(step))) {
    countBout(table, pairs[count++ % pairs.length]!, bout);
    if (count > played.length) onBout?.(bout, count, soFar);
    if (untilClear && count % (2 * pairs.length) === 0 && soFar().isOrderClear) break;
  }
  return soFar();
}
