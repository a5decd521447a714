// Chooses a turn: searches it, takes a second look at the best plans, and says what to play up to the next fight.
import type { BotBrief } from '../../../sim/bot.ts';
import { type Action, refusalOf } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Config, Position } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { guessPosition } from './guess.ts';
import { type Judge, raceJudge } from './race.ts';
import { valueWithReplies } from './replies.ts';
import { type Survey, surveyOf } from './survey.ts';
import { actionsIn, bestOf, extended, type Plan, type Search, searchTurn, startOf, WON } from './turn-search.ts';

export interface Effort {
  /** How many plans of each cost in points are taken further. */
  width: number;
  /** How many of the best plans are tried against the enemy's replies. Under 2, none is. */
  plans: number;
  /** The search winds up after about this many positions. */
  steps: number;
  /** By how much a position may be misjudged, where a lost game is -1 and a won game is 1. */
  blur: number;
}

/** The best of each unit's fights, and the best plans with no fight. */
function shortlistOf(plans: Plan[], count: number): Plan[] {
  const fights = plans.filter(({ branches }) => branches);
  const fighters = [...new Set(fights.map(({ action }) => action!.unit))];
  const bestFights = fighters.flatMap((unit) =>
    bestOf(
      fights.filter(({ action }) => action!.unit === unit),
      1,
    ),
  );
  const quiet = plans.filter(({ branches }) => !branches);
  return bestOf([...bestOf(bestFights, Math.ceil(count / 4)), ...bestOf(quiet, count)], 2 * count);
}

/** The same fight with no other unit moved first, if it can be had, so that the rest can be planned knowing how it went. */
function withFightFirst(plan: Plan, position: Position, survey: Survey): Plan {
  if (!plan.branches) return plan;
  const own = actionsIn(plan).filter(({ unit }) => unit === plan.action!.unit);
  let sooner = startOf(position);
  for (const action of own) {
    if (sooner.branches || refusalOf(sooner.position, action, survey.config)) return plan;
    sooner = extended(sooner, action, survey);
  }
  return sooner.branches?.length === plan.branches.length ? { ...sooner, value: plan.value } : plan;
}

function bestPlan(position: Position, effort: Effort, search: Search): Plan {
  const { survey } = search;
  const plans = searchTurn(position, effort.width, search).flat();
  const first = bestOf(plans, 1)[0]!;
  if (effort.plans < 2 || first.value >= WON || survey.config.map.puzzle)
    return withFightFirst(first, position, survey);
  const tried: Plan[] = [];
  for (const each of shortlistOf(plans, effort.plans)) {
    const plan = withFightFirst(each, position, survey);
    const value = valueWithReplies(plan, search);
    // A reply that was cut short would flatter its plan.
    if (search.steps <= 0) break;
    tried.push({ ...plan, value: value + plan.value / 8 });
  }
  return bestOf(tried, 1)[0] ?? first;
}

export function thinkWithEffort(
  view: View,
  { config, seed }: BotBrief<Config>,
  effort: Effort,
  judgeOf: (survey: Survey) => Judge = raceJudge,
): Move[] {
  const survey = surveyOf(config);
  const search: Search = { survey, judge: judgeOf(survey), blur: effort.blur, seed, steps: effort.steps };
  const plan = bestPlan(guessPosition(view, survey, seed), effort, search);
  const actions: Action[] = actionsIn(plan);
  return plan.branches || plan.position.winner !== NONE ? actions : [...actions, { kind: 'end' }];
}
