// The results at the bell, and the balance lab's metrics.
import { type Outcome, rank } from '../../../src/engine/game.ts';
import { median } from '../../../src/engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { bellTick } from './clock.ts';
import { heldSecondsOf, scoreOf } from './score.ts';
import type { Config, State, Tally } from './state.ts';

const SCORE = { heading: { label: 'Score' }, figure: scoreOf };
const TIME = { heading: { label: 'Time held', unit: 'seconds' as const }, figure: heldSecondsOf };
const STEALS = { heading: { label: 'Steals' }, figure: (tally: Tally): number => tally.steals };

export function outcome(state: State, { tuning }: Config): Outcome | undefined {
  if (state.tick < bellTick(tuning)) return undefined;
  const { tallies, crown } = state;
  const columns = tuning.winBy === 'time' ? [TIME, SCORE, STEALS] : [SCORE, TIME, STEALS];
  const standings = rank(tallies.map((tally) => columns.map(({ figure }) => figure(tally))));
  const holds = crown.holder === undefined ? [] : [...state.holds, state.tick - crown.takenAt];
  const total = (figure: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + figure(tally), 0);
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  return {
    winners,
    isStalemate: false,
    columns: columns.map(({ heading }) => heading),
    standings,
    metrics: {
      steals: total(({ steals }) => steals),
      medianHoldSeconds: median(holds) / TICKS_PER_SECOND,
      leadChanges: state.leadChanges,
      comebacks: Number(state.halfTimeLeader !== undefined && !winners.includes(state.halfTimeLeader)),
      tasksDone: total(({ tasksDone }) => tasksDone),
      touchUps: total(({ touchUps }) => touchUps),
      stuckSeconds: total(({ stuck }) => stuck.stuckTicks) / TICKS_PER_SECOND,
    },
  };
}
