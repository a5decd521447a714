// A plan is a sequence of actions within one turn, played by the real rules. A fight ends it with a chance node.
import { type Action, act } from '../rules/actions.ts';
import type { RuleHooks } from '../rules/events.ts';
import { copyOf, type Position } from '../rules/position.ts';
import { fightInPuzzle } from '../rules/state.ts';
import { type MapAnalysis, oddsOf } from './map-analysis.ts';

export interface Branch {
  chance: number;
  position: Position;
}

export interface Plan {
  before: Plan | undefined;
  /** The last action. The plan to do nothing has none. */
  action: Action | undefined;
  /** The resulting position. If the action starts fights, it assumes that all are won. */
  position: Position;
  /** The possible outcomes of its fights, if it starts any. The last is the one in which all are won. */
  branches: Branch[] | undefined;
  value: number;
}

export const actionsIn = ({ before, action }: Plan): Action[] => (before ? [...actionsIn(before), action!] : []);

/** The attacker wins this many fights and loses the next. The odds of each are recorded. */
let winsLeft = 0;
const odds: number[] = [];
const scripted: RuleHooks = {
  fight(attackerBonus, defenderBonus) {
    odds.push(oddsOf(attackerBonus, defenderBonus));
    return { isWon: winsLeft-- > 0, rolls: [] };
  },
};

function played(from: Position, action: Action, wins: number, { config }: MapAnalysis): Position {
  const position = copyOf(from);
  const { puzzle } = config.map;
  winsLeft = wins;
  if (odds.length) odds.length = 0;
  act(position, action, config, puzzle ? { fight: fightInPuzzle(puzzle) } : scripted);
  return position;
}

/** The plan with one more action, not yet evaluated. */
export function extended(before: Plan, action: Action, analysis: MapAnalysis): Plan {
  const position = played(before.position, action, before.position.units.length, analysis);
  if (!odds.length) return { before, action, position, branches: undefined, value: 0 };
  let chance = 1;
  const branches = [...odds].map((each, wins): Branch => {
    const lost = chance * (1 - each);
    chance *= each;
    return { chance: lost, position: played(before.position, action, wins, analysis) };
  });
  return { before, action, position, branches: [...branches, { chance, position }], value: 0 };
}

export const startOf = (position: Position, value = 0): Plan => ({
  before: undefined,
  action: undefined,
  position,
  branches: undefined,
  value,
});

/** Plans of equal value reach the same position in another order, so only one of them is kept. */
export function bestOf(plans: Plan[], count: number): Plan[] {
  if (count === 1) return plans.length ? [plans.reduce((best, plan) => (plan.value > best.value ? plan : best))] : [];
  const sorted = plans.toSorted((a, b) => b.value - a.value);
  return sorted.filter((plan, index) => plan.value !== sorted[index - 1]?.value).slice(0, count);
}
