// A beam search over one turn. Each step of the beam is a sortie: all that one unit does before another acts.
import { deriveSeed } from '../../../sim/random.ts';
import { type Action, act, actionsOf } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import type { Fate } from '../rules/events.ts';
import { copyOf, type Position } from '../rules/position.ts';
import { fightInPuzzle } from '../rules/state.ts';
import { keyOf } from './keys.ts';
import type { Judge } from './race.ts';
import { oddsOf, type Survey } from './survey.ts';

/** Above anything that a judge says. */
export const WON = 1.01;

export interface Search {
  survey: Survey;
  judge: Judge;
  /** Plans are misjudged by up to this much. Even a trace of it keeps ties from favouring a direction. */
  blur: number;
  seed: number;
  /** No further sortie is tried once these are used up. A position costs one, and more if a block has moved. */
  steps: number;
}

export interface Branch {
  chance: number;
  position: Position;
}

export interface Plan {
  before: Plan | undefined;
  /** The last action. The plan to do nothing has none. */
  action: Action | undefined;
  /** If that action starts a fight: with every fight won. */
  position: Position;
  /** The ways in which its fights can go, if it starts any. The last is the one in which all are won. */
  branches: Branch[] | undefined;
  value: number;
}

export const actionsIn = ({ before, action }: Plan): Action[] => (before ? [...actionsIn(before), action!] : []);

let winsLeft = 0;
const odds: number[] = [];
const scripted: Fate = {
  fight(attackerBonus, defenderBonus) {
    odds.push(oddsOf(attackerBonus, defenderBonus));
    return { isWon: winsLeft-- > 0, rolls: [] };
  },
};

function played(from: Position, action: Action, wins: number, { config }: Survey): Position {
  const position = copyOf(from);
  const { puzzle } = config.map;
  winsLeft = wins;
  if (odds.length) odds.length = 0;
  act(position, action, config, puzzle ? { fight: fightInPuzzle(puzzle) } : scripted);
  return position;
}

/** The plan with one more action, not yet valued. */
export function extended(before: Plan, action: Action, survey: Survey): Plan {
  const position = played(before.position, action, before.position.units.length, survey);
  if (!odds.length) return { before, action, position, branches: undefined, value: 0 };
  let chance = 1;
  const branches = [...odds].map((each, wins): Branch => {
    const lost = chance * (1 - each);
    chance *= each;
    return { chance: lost, position: played(before.position, action, wins, survey) };
  });
  return { before, action, position, branches: [...branches, { chance, position }], value: 0 };
}

export const startOf = (position: Position): Plan => ({
  before: undefined,
  action: undefined,
  position,
  branches: undefined,
  value: 0,
});

function valueOfPosition(position: Position, key: number, { judge, blur, seed }: Search): number {
  if (position.winner !== NONE) return WON + position.points / 1000;
  const value = judge(position);
  // Blurring less near either end keeps a side that is far ahead or behind from wandering.
  return value + blur * (1 - value * value) * (deriveSeed(seed, key | 0) / 0x80000000 - 1);
}

/** Whoever wins a fight may go on, so the best of that is counted too. */
function valueOfFight({ branches, action }: Plan, search: Search): number {
  let value = 0;
  for (const { chance, position } of branches!) {
    let best = valueOfPosition(position, keyOf(position), search);
    for (const plan of sortiesOf(startOf(position), action!.unit, search)) best = Math.max(best, plan.value);
    value += chance * best;
  }
  return value;
}

/** Every different thing that the unit can do next, as far as a fight. */
function sortiesOf(start: Plan, unit: number, search: Search): Plan[] {
  const { survey } = search;
  const blockSteps = survey.board.isOpen.length >> 5;
  const plans = [start];
  const seen = new Set<number>();
  for (const plan of plans) {
    const { position, branches } = plan;
    const { cell, spent, type, hasFreeStep } = position.units[unit]!;
    const isSpent = !hasFreeStep && (position.points === 0 || spent >= survey.profiles[type].points);
    if (branches || isSpent || cell === NONE || position.winner !== NONE) continue;
    if (search.steps <= 0 && plan !== start) break;
    for (const action of actionsOf(position, unit, survey.config)) {
      const next = extended(plan, action, survey);
      const key = keyOf(next.position);
      if (seen.has(key)) continue;
      seen.add(key);
      search.steps -= action.kind === 'move' ? 1 : 1 + blockSteps;
      next.value = next.branches ? valueOfFight(next, search) : valueOfPosition(next.position, key, search);
      plans.push(next);
    }
  }
  return plans.slice(1);
}

/** The best few of those that differ in more than what the last unit spent or the order of their actions. */
export function bestOf(plans: Plan[], count: number): Plan[] {
  if (count === 1) return plans.length ? [plans.reduce((best, plan) => (plan.value > best.value ? plan : best))] : [];
  const sorted = plans.toSorted((a, b) => b.value - a.value);
  return sorted.filter((plan, index) => plan.value !== sorted[index - 1]?.value).slice(0, count);
}

/** Every plan that was tried, by the points that it spends. `width` of each cost are taken further. */
export function searchTurn(position: Position, width: number, search: Search): Plan[][] {
  const start = startOf(position);
  start.value = valueOfPosition(position, keyOf(position), search);
  const bySpending = Array.from({ length: position.points + 1 }, (_, spent) => (spent ? [] : [start]));
  if (position.winner !== NONE) return bySpending;
  for (let spent = 0; spent < Math.max(1, position.points); spent++) {
    const open = bySpending[spent]!.filter((plan) => !plan.branches && plan.position.winner === NONE);
    for (const from of bestOf(open, width)) {
      if (search.steps <= 0 && from !== start) break;
      for (let unit = 0; unit < position.units.length; unit++) {
        if (position.units[unit]!.side !== position.side || unit === from.action?.unit) continue;
        for (const plan of sortiesOf(from, unit, search))
          bySpending[position.points - plan.position.points]!.push(plan);
      }
    }
  }
  return bySpending;
}
