// Looks one turn further than the beam search: at the enemy's best reply to every roll.
import { NONE } from '../rules/board.ts';
import type { RuleHooks } from '../rules/events.ts';
import { copyOf, type Position } from '../rules/position.ts';
import { beginTurn, endTurn, isOver } from '../rules/turns.ts';
import { bestOf, type Plan } from './plan.ts';
import { type Search, searchTurn, WON } from './turn-search.ts';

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
export function valueWithReplies(plan: Plan, search: Search, fightsDeep = 2): number {
  if (!plan.branches) return valueAfterReply(plan.position, search);
  let value = 0;
  for (const { chance, position } of plan.branches) {
    const plans = searchTurn(position, 1, search).flat();
    const [rest] = bestOf(fightsDeep > 1 ? plans : plans.filter(({ branches }) => !branches), 1);
    value += chance * valueWithReplies(rest!, search, fightsDeep - 1);
  }
  return value;
}
