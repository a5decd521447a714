// The chance that the people win: exact where that is affordable, and otherwise sampled. It is a pure function, and
// its effort is counted in steps, so the same scenario gets the same answer on every machine.
import { type Interval, wilson } from '../../../src/engine/interval.ts';
import { clamp } from '../../../src/engine/maths.ts';
import { streamOf } from '../../../src/engine/random.ts';
import { armed } from '../rules/combat/blows.ts';
import { doPeopleWin } from '../rules/combat/fight.ts';
import { type Scenario, zombieCount } from '../rules/combat/scenario.ts';
import { exactOdds } from './exact-odds.ts';

export type Odds =
  | { method: 'exact'; peopleWin: number; interval: Interval }
  | { method: 'sampled'; peopleWin: number; interval: Interval; fights: number };

export interface Effort {
  exactSteps: number;
  sampledDuels: number;
}

export const FULL_EFFORT: Effort = { exactSteps: 32_000_000, sampledDuels: 2_500_000 };

/** Quick enough to update while someone types. */
export const QUICK_EFFORT: Effort = { exactSteps: 8_000_000, sampledDuels: 600_000 };

const MAX_FIGHTS = 200_000;
const SEED = 1;

function sampledOdds(scenario: Scenario, duels: number): Odds {
  // Each duel removes a person or a zombie, and a person is removed at most twice. The number of fights is fixed in
  // advance because stopping when the steps ran out would bias the sample towards short fights.
  const longest = 2 * scenario.people.length + zombieCount(scenario);
  const fights = clamp(Math.floor(duels / longest), 1, MAX_FIGHTS);
  const [people, dice] = [scenario.people.map(armed), streamOf(SEED)];
  let wins = 0;
  for (let played = 0; played < fights; played++) if (doPeopleWin(scenario, people, dice)) wins++;
  return { method: 'sampled', peopleWin: wins / fights, interval: wilson(wins, fights), fights };
}

export function odds(scenario: Scenario, { exactSteps, sampledDuels }: Effort = FULL_EFFORT): Odds {
  const peopleWin = exactOdds(scenario, exactSteps);
  if (peopleWin === undefined) return sampledOdds(scenario, sampledDuels);
  return { method: 'exact', peopleWin, interval: [peopleWin, peopleWin] };
}

export function oddsText(answer: Odds): string {
  const { peopleWin, interval } = answer;
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  if (answer.method === 'exact')
    return `The people win ${percent(peopleWin)} of fights. The exact chance is ${peopleWin.toFixed(12)}.`;
  const range = `The 95% interval is ${interval.map(percent).join(' to ')}.`;
  return `The people win about ${percent(peopleWin)} of fights. There are too many states to work out, so this is sampled from ${answer.fights} fights. ${range}`;
}
