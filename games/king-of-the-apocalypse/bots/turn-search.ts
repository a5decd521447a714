// A beam search over one turn. Each step of the beam is an activation: all that one unit does before another acts.
import { deriveSeed } from '../../../src/engine/random.ts';
import { type Action, actionsOf } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import type { Position } from '../rules/position.ts';
import type { UnitType } from '../rules/units.ts';
import type { Evaluator } from './evaluate.ts';
import { hashOfPosition } from './hashes.ts';
import type { MapAnalysis } from './map-analysis.ts';
import { bestOf, extended, type Plan, startOf } from './plan.ts';

/** Above any value that an evaluator returns. */
export const WON = 1.01;

export interface Search {
  analysis: MapAnalysis;
  evaluate: Evaluator;
  /** The maximum noise added to a plan's value. Even a little keeps ties from favouring a direction. */
  noise: number;
  /** How many units are tried after the first activation. */
  focus: number;
  /** From 0 to 1: how far a fight is valued as if it were won already. */
  optimism: number;
  seed: number;
  /** No further activation is tried once these are used up. A position costs one or more. */
  steps: number;
  /** No other unit is moved. */
  only?: UnitType | undefined;
}

function valueOfPosition(position: Position, key: number, { evaluate, noise, seed }: Search): number {
  if (position.winner !== NONE) return WON + position.points / 1000;
  const value = evaluate(position);
  // Less noise near -1 and 1 keeps a side that is far ahead or behind from wandering.
  return value + noise * (1 - value * value) * (deriveSeed(seed, key | 0) / 0x80000000 - 1);
}

/** Whoever wins a fight may go on, so the best of that is counted too. */
function valueOfFight({ branches, action }: Plan, search: Search): number {
  let value = 0;
  let hope = 0;
  for (const { chance, position } of branches!) {
    let best = valueOfPosition(position, hashOfPosition(position), search);
    for (const plan of activationsOf(startOf(position, best), action!.unit, search)) best = Math.max(best, plan.value);
    value += chance * best;
    hope = best;
  }
  return value + search.optimism * Math.max(0, hope - value);
}

/** A position takes longer to evaluate on a crowded map, and far longer if the distance maps must be rebuilt. */
function stepsFor({ action, position }: Plan, { board }: MapAnalysis): number {
  const { cell, flame } = position.units[action!.unit]!;
  const isCharted = action!.kind !== 'move' || (flame > 0 && board.torchesBeside[cell]!.length > 0);
  return 1 + ((board.blocks.length + board.torches.length) >> 6) + (isCharted ? board.isOpen.length >> 5 : 0);
}

/** A wizard's pairs of lifts would be most of a search, so one that gained nothing is followed only by more of the same. */
const isAimless = ({ action: last, before, value }: Plan, action: Action): boolean =>
  last?.kind === 'lift' &&
  last.unit === action.unit &&
  value <= before!.value &&
  (action.kind !== 'lift' || action.block !== last.block);

/** Every different thing that the unit can do next, as far as a fight. */
function activationsOf(start: Plan, unit: number, search: Search): Plan[] {
  const { analysis } = search;
  const plans = [start];
  const seen = new Set<number>();
  for (const plan of plans) {
    const { position, branches } = plan;
    const { cell, spent, type, hasFreeStep } = position.units[unit]!;
    const isSpent =
      !hasFreeStep && (position.points === 0 || spent >= analysis.teams[position.side]!.profiles[type].points);
    if (branches || isSpent || cell === NONE || position.winner !== NONE) continue;
    if (search.steps <= 0 && plan !== start) break;
    for (const action of actionsOf(position, unit, analysis.config)) {
      if (isAimless(plan, action)) continue;
      const next = extended(plan, action, analysis);
      const key = hashOfPosition(next.position);
      if (seen.has(key)) continue;
      seen.add(key);
      search.steps -= stepsFor(next, analysis);
      next.value = next.branches ? valueOfFight(next, search) : valueOfPosition(next.position, key, search);
      plans.push(next);
    }
  }
  return plans.slice(1);
}

/** `promise` holds, by unit and cost, the value of its best activation from the start of the turn. */
function mostPromising(team: number[], { position, action }: Plan, promise: number[][], count: number): number[] {
  const bestFor = (unit: number): number =>
    position.units[unit]!.spent > 0 ? -WON : Math.max(...promise[unit]!.slice(0, position.points + 1));
  return team
    .filter((unit) => unit !== action!.unit)
    .sort((a, b) => bestFor(b) - bestFor(a))
    .slice(0, count);
}

/** Returns every plan tried, by the points that it spends. The best `width` of each cost are extended. */
export function searchTurn(position: Position, width: number, search: Search): Plan[][] {
  const start = startOf(position, valueOfPosition(position, hashOfPosition(position), search));
  const bySpending = Array.from({ length: position.points + 1 }, (_, spent) => (spent ? [] : [start]));
  if (position.winner !== NONE) return bySpending;
  const team = position.units.flatMap(({ side, type }, unit) =>
    side === position.side && type === (search.only ?? type) ? [unit] : [],
  );
  const promise = position.units.map(() => bySpending.map(() => -WON));
  for (let spent = 0; spent < Math.max(1, position.points); spent++) {
    const open = bySpending[spent]!.filter((plan) => !plan.branches && plan.position.winner === NONE);
    for (const from of bestOf(open, width)) {
      if (search.steps <= 0 && from !== start) break;
      for (const unit of from === start ? team : mostPromising(team, from, promise, search.focus)) {
        for (const plan of activationsOf(from, unit, search)) {
          const cost = position.points - plan.position.points;
          bySpending[cost]!.push(plan);
          if (from === start) promise[unit]![cost] = Math.max(promise[unit]![cost]!, plan.value);
        }
      }
    }
  }
  return bySpending;
}
