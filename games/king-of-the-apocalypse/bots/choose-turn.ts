// Chooses a turn: searches it, tests the best plans against replies, and returns the moves up to the next fight.
import type { BotBrief } from '../../../src/engine/bot.ts';
import { refusalOf } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Config, Position } from '../rules/position.ts';
import { lastTurn } from '../rules/turns.ts';
import type { UnitType } from '../rules/units.ts';
import type { View } from '../rules/view.ts';
import { assaultEvaluator, isEnemyWaiting } from './assault.ts';
import { type EvaluatorFactory, trainedEvaluator } from './evaluate.ts';
import { guessPosition } from './guess.ts';
import { hashOfBlocks } from './hashes.ts';
import { analysisOf, type MapAnalysis } from './map-analysis.ts';
import { actionsIn, bestOf, extended, type Plan, startOf } from './plan.ts';
import { valueWithReplies } from './replies.ts';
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
  /** The share of the match's turns after which it stops waiting for a better moment, and makes an assault. */
  patience: number;
  /** It moves no unit but this one. */
  only?: UnitType;
}

/** Optimism about fights rises to this by the last turn. Without it, both sides can wait for each other for ever. */
const FINAL_OPTIMISM = 0.6;
/** The most noise in an assault, which has to make headway. */
const ASSAULT_NOISE = 0.01;
/** The weight of a plan's shallow value, beside that against the replies. */
const FIRST_LOOK = 0.3;
/** The `focus` of the search for replies. */
const REPLY_FOCUS = 2;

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
  if (effort.plans < 2 || first.value >= WON) return withFightFirst(first, position, analysis);
  const tried: Plan[] = [];
  search.focus = REPLY_FOCUS;
  for (const each of shortlistOf(plans, effort.plans)) {
    const plan = withFightFirst(each, position, analysis);
    const value = valueWithReplies(plan, search);
    // An unfinished search for replies would overrate the plan.
    if (search.steps <= 0) break;
    tried.push({ ...plan, value: value + plan.value * FIRST_LOOK });
  }
  return bestOf(tried, 1)[0] ?? first;
}

/** The bots expect a rush, which costs nothing against an enemy who defends, and gains much against one who does not. */
const wary: EvaluatorFactory = (analysis, start) => trainedEvaluator(analysis, start, 1);

/** With `evaluatorOf`, it plays by that evaluation alone. */
export function thinkWithEffort(
  view: View,
  { config, seed }: BotBrief<Config>,
  effort: Effort,
  evaluatorOf?: EvaluatorFactory,
): Move[] {
  const analysis = analysisOf(config);
  const position = guessPosition(view, analysis, seed);
  const { steps, only } = effort;
  const played = position.turn / lastTurn(config);
  const isLate = played > effort.patience;
  // One unit a turn cannot get past a friend who is in the way.
  const focus = Math.max(effort.focus, isLate ? 2 : 0);
  const isAssault = !evaluatorOf && (config.map.puzzle !== undefined || isLate || isEnemyWaiting(position, analysis));
  const evaluate = (evaluatorOf ?? (isAssault ? assaultEvaluator : wary))(analysis, position);
  const noise = isAssault ? Math.min(effort.noise, ASSAULT_NOISE) : effort.noise;
  const search: Search = { analysis, evaluate, noise, focus, optimism: FINAL_OPTIMISM * played, seed, steps, only };
  const plan = bestPlan(position, isAssault ? { ...effort, plans: 0 } : effort, search);
  const actions = actionsIn(plan);
  return plan.branches || plan.position.winner !== NONE ? actions : [...actions, { kind: 'end' }];
}
