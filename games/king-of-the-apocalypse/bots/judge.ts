// The analysis after a match: a side's chance once it has moved, against the enemy's best reply to every roll.
import type { Judge } from '../../../src/engine/judge.ts';
import { clamp, lerp } from '../../../src/engine/maths.ts';
import { NONE, SIDE_NAMES } from '../rules/board.ts';
import { type Move, play } from '../rules/moves.ts';
import type { Config, Position } from '../rules/position.ts';
import { searchPuzzle } from '../rules/puzzles/search.ts';
import type { State } from '../rules/state.ts';
import { isOver, lastTurn } from '../rules/turns.ts';
import { dangerTo } from './danger.ts';
import { type Evaluator, trainedEvaluator } from './evaluate.ts';
import { analysisOf, type MapAnalysis } from './map-analysis.ts';
import { describeMoves, lastRollIn, nameOfUnit } from './move-words.ts';
import { extended, startOf } from './plan.ts';
import { valueWithReplies } from './replies.ts';
import type { Search } from './turn-search.ts';

/** Enough to finish on a board of the usual size, and a bound on the time that a huge one takes. */
const STEPS = 200_000;

function after(state: State, moves: readonly Move[], config: Config): State {
  const copy = structuredClone(state);
  for (const move of moves) play(copy, copy.position.side, move, config);
  return copy;
}

/** A puzzle's dice are known, so it can still be won or it cannot. */
function chanceInPuzzle({ position }: State, config: Config): number {
  if (isOver(position, config)) return Number(position.winner !== NONE);
  const { moves, isComplete } = searchPuzzle(position, config);
  return moves ? 1 : isComplete ? 0 : 0.5;
}

/** A lead fades to a stalemate over this many of the last turns, unless it wins on the next one. */
const FADING_TURNS = 16;

function evaluatorToTheEnd(analysis: MapAnalysis, start: Position): Evaluator {
  const evaluate = trainedEvaluator(analysis, start, 0);
  return (position) => {
    const left = lastTurn(analysis.config) - position.turn;
    if (left >= FADING_TURNS) return evaluate(position);
    return left > 0 ? lerp(-dangerTo(position, analysis), evaluate(position), left / FADING_TURNS) : 0;
  };
}

/** The last move ends the turn, wins or starts a fight. It is not played, so that its dice are not seen. */
function chanceInDuel(state: State, moves: readonly Move[], config: Config): number {
  const { position } = after(state, moves.slice(0, -1), config);
  const last = moves.at(-1)!;
  const analysis = analysisOf(config);
  const plan = 'unit' in last ? extended(startOf(position), last, analysis) : startOf(position);
  const evaluate = evaluatorToTheEnd(analysis, position);
  const search: Search = { analysis, evaluate, noise: 0, focus: 3, optimism: 0, seed: 0, steps: STEPS };
  return clamp((1 + valueWithReplies(plan, search)) / 2, 0, 1);
}

export const judge: Judge<State, Move, Config> = {
  rollOf: ({ log }) => lastRollIn(log).id,
  chances(state, movesBySeat, config) {
    const { side } = state.position;
    const moves = movesBySeat[side]!;
    const chance = config.map.puzzle
      ? chanceInPuzzle(after(state, moves, config), config)
      : chanceInDuel(state, moves, config);
    return movesBySeat.map((_, seat) => (seat === side ? chance : 1 - chance));
  },
  nameOf: ({ position: { turn } }, { map }) => (map.puzzle ? `Turn ${turn}` : `Round ${Math.ceil(turn / 2)}`),
  describeMoves(state, _, moves, config) {
    const { log } = after(state, moves, config);
    const events = log.filter(({ id }) => id >= state.eventCount);
    return describeMoves(events, state.position);
  },
  describeRoll({ log, position }) {
    const roll = lastRollIn(log);
    if (roll.kind === 'turn') return `${SIDE_NAMES[roll.side]} rolled ${roll.dice.join(' + ')}`;
    const attacker = `${SIDE_NAMES[position.units[roll.attacker]!.side]}'s ${nameOfUnit(position, roll.attacker)}`;
    return `${attacker} ${roll.loser === roll.attacker ? 'lost to' : 'beat'} the ${nameOfUnit(position, roll.defender)}`;
  },
};
