// Chooses a turn: searches it, tests the best plans against replies, and returns the moves up to the next fight.
import type { BotBrief } from '../../../src/engine/bot.ts';
import { refusalOf } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import type { RuleHooks } from '../rules/events.ts';
import type { Move } from '../rules/moves.ts';
import { type Config, copyOf, type Position } from '../rules/position.ts';
import { beginTurn, endTurn, isOver, lastTurn } from '../rules/turns.ts';
import type { UnitType } from '../rules/units.ts';
import type { View } from '../rules/view.ts';
import { type EvaluatorFactory, raceEvaluator } from './evaluate.ts';
import { guessPosition } from './guess.ts';
import { hashOfBlocks } from './hashes.ts';
import { analysisOf, type MapAnalysis } from './map-analysis.ts';
import { actionsIn, bestOf, extended, type Plan, startOf } from './plan.ts';
import { type Search, searchTurn, WON } from './turn-search.ts';

// Picks the plans to search deeper. The top plans are mostly variants of one idea, so it prefers different ones.

const CONSIDERED = 300;

function differences({ position: one }: Plan, { position: other }: Plan): number {
  const units = one.units.filter(({ cell }, unit) => cell !== other.units[unit]!.cell).length;
  return units + Number(hashOfBlocks(one) !== hashOfBlocks(other));
}

/** The best fight of each unit. */
function fightsAmong(plans: Plan[]): Plan[] {
  const fights = bestOf(
    plans.filter(({ branches }) => branches),
    CONSIDERED,
  );
  return fights.filter((plan) => plan === fights.find(({ action }) => action!.unit === plan.action!.unit));
}

/** Best first: up to `count` with no fight, and a third as many with one. */
function shortlistOf(plans: Plan[], count: number): Plan[] {
  const quiet = plans.filter(({ branches }) => !branches);
  const chosen: Plan[] = [];
  for (const plan of bestOf(quiet, CONSIDERED))
    if (chosen.length < count && chosen.every((other) => differences(plan, other) > 1)) chosen.push(plan);
  return [...chosen, ...fightsAmong(plans).slice(0, Math.ceil(count / 3))].sort((a, b) => b.value - a.value);
}

/** Nobody fights between turns. */
const quiet: RuleHooks = { fight: () => ({ isWon: false, rolls: [] }) };

/** One search with the highest roll also finds the best reply for every lower one. */
function valueAfterReply(ended: Position, search: Search): number {
  if (ended.winner !== NONE) return WON;
  const { config, teams } = search.analysis;
  const { rollChances } = teams[1 - ended.side]!;
  const position = copyOf(ended);
  endTurn(position, config, quiet);
  if (isOver(position, config)) return 0;
  beginTurn(position, rollChances.length - 1, config, quiet);
  const bySpending = searchTurn(position, 1, search);
  let best = -WON;
  let value = 0;
  for (const [roll, chance] of rollChances.entries()) {
    for (const plan of bySpending[roll]!) best = Math.max(best, plan.value);
    value -= chance * best;
  }
  return value;
}

/** Evaluates a plan one ply deeper: the rest of the turn after its fights, and the enemy's best reply to each roll. */
function valueWithReplies(plan: Plan, search: Search, fightsDeep = 2): number {
  if (!plan.branches) return valueAfterReply(plan.position, search);
  let value = 0;
  for (const { chance, position } of plan.branches) {
    const plans = searchTurn(position, 1, search).flat();
    const [rest] = bestOf(fightsDeep > 1 ? plans : plans.filter(({ branches }) => !branches), 1);
    value += chance * valueWithReplies(rest!, search, fightsDeep - 1);
  }
  return value;
}

export interface Effort {
  /** The beam width: how many plans of each cost in points are extended. */
  width: number;
  /** How many units are tried after the first one has acted: those that had most to gain at the start of the turn. */
  focus: number;
  /** How many of the best plans are tried against the enemy's replies. Under 2, none is. */
  plans: number;
  /** The search stops after about this many positions. */
  steps: number;
  /** The maximum noise added to an evaluation, where a lost game is -1 and a won game is 1. */
  noise: number;
  /** Whether it considers runners who are a few turns from winning with nobody placed to stop them. */
  seesBreakaways: boolean;
  /** It moves no unit but this one. */
  only?: UnitType;
}

/** Optimism about fights rises to this by the last turn. Without it, both sides can wait for each other for ever. */
const FINAL_OPTIMISM = 0.6;
/** The weight of a plan's shallow value, which breaks ties between plans that do equally well against the replies. */
const FIRST_LOOK = 1 / 8;

/** The same fight with no other unit moved first, if it can be had, so that the rest can be planned knowing how it went. */
function withFightFirst(plan: Plan, position: Position, analysis: MapAnalysis): Plan {
  if (!plan.branches) return plan;
  const own = actionsIn(plan).filter(({ unit }) => unit === plan.action!.unit);
  let sooner = startOf(position);
  for (const action of own) {
    if (sooner.branches || refusalOf(sooner.position, action, analysis.config)) return plan;
    sooner = extended(sooner, action, analysis);
  }
  return sooner.branches?.length === plan.branches.length ? { ...sooner, value: plan.value } : plan;
}

function bestPlan(position: Position, effort: Effort, search: Search): Plan {
  const { analysis } = search;
  const plans = searchTurn(position, effort.width, search).flat();
  const first = bestOf(plans, 1)[0]!;
  if (effort.plans < 2 || first.value >= WON || analysis.config.map.puzzle)
    return withFightFirst(first, position, analysis);
  const tried: Plan[] = [];
  for (const each of shortlistOf(plans, effort.plans)) {
    const plan = withFightFirst(each, position, analysis);
    const value = valueWithReplies(plan, search);
    // An unfinished search for replies would overrate the plan.
    if (search.steps <= 0) break;
    tried.push({ ...plan, value: value + plan.value * FIRST_LOOK });
  }
  return bestOf(tried, 1)[0] ?? first;
}

export function thinkWithEffort(
  view: View,
  { config, seed }: BotBrief<Config>,
  effort: Effort,
  evaluatorOf: EvaluatorFactory = (analysis, start) => raceEvaluator(analysis, start, effort.seesBreakaways),
): Move[] {
  const analysis = analysisOf(config);
  const position = guessPosition(view, analysis, seed);
  const { noise, steps, focus, only } = effort;
  const optimism = (FINAL_OPTIMISM * position.turn) / lastTurn(config);
  const search: Search = {
    analysis,
    evaluate: evaluatorOf(analysis, position),
    noise,
    focus,
    optimism,
    seed,
    steps,
    only,
  };
  const plan = bestPlan(position, effort, search);
  const actions = actionsIn(plan);
  return plan.branches || plan.position.winner !== NONE ? actions : [...actions, { kind: 'end' }];
}
