// What makes a well-formed map unplayable: fire that cannot cross it, or that crosses it with no relay.
import { tuningFor } from '../../../src/engine/tuning.ts';
import { type Board, boardOf, DIRECTIONS, SIDE_NAMES, stepsFrom } from './board.ts';
import type { BoardMap } from './map-file.ts';
import { searchPuzzle } from './puzzles/search.ts';
import { setup } from './state.ts';
import type { Tuning } from './tuning.ts';
import { typesOf } from './units.ts';

const besides = ({ next, isOpen }: Board, cell: number): number[] =>
  DIRECTIONS.map((direction) => next[cell * 4 + direction]!).filter((each) => isOpen[each]);

/** The most squares that any unit of a side can carry one flame. */
function longestCarry(tuning: Tuning, side: number): number {
  const units = typesOf(tuning, side).map((type) => tuningFor(tuning, side)[type]);
  return Math.max(
    0,
    ...units.map(({ flameTurns, points, movePoints }) => flameTurns * Math.floor(points / movePoints)),
  );
}

/** With every block gone. */
function faultFor(side: number, board: Board, carry: number): string | undefined {
  const name = SIDE_NAMES[side];
  const fromStart = stepsFrom(board, board.starts[side]!);
  const isReachable = (cell: number): boolean => Number.isFinite(fromStart[cell]);
  const goals = besides(board, board.bases[1 - side]!);
  const sources = besides(board, board.bases[side]!).filter(isReachable);
  if (!sources.length) return `${name} cannot reach its own base to take a flame.`;
  const unlit = new Set(board.torches);
  for (let relays = 0; ; relays++) {
    const steps = stepsFrom(board, sources);
    const nearest = Math.min(...goals.map((cell) => steps[cell]!));
    if (nearest <= carry && relays > 0) return undefined;
    if (nearest <= carry)
      return `${name} can win with one flame and no torch: the enemy base is ${nearest} squares away, and a flame goes ${carry}.`;
    const reached = [...unlit].filter((torch) => besides(board, torch).some((cell) => steps[cell]! <= carry));
    if (!reached.length)
      return `${name} has no chain of torches to the enemy base, even with every block gone. A flame goes ${carry} squares.`;
    for (const torch of reached) {
      unlit.delete(torch);
      sources.push(...besides(board, torch).filter(isReachable));
    }
  }
}

/** A puzzle that is too big to search is accepted. */
function faultsOfPuzzle(map: BoardMap, tuning: Tuning): string[] {
  const config = { mode: 'puzzles', players: 1, map, tuning };
  const { moves, isComplete } = searchPuzzle(setup(config, 0).position, config);
  return moves || !isComplete ? [] : ['This puzzle cannot be won with its dice.'];
}

export const mapFaults = (map: BoardMap, tuning: Tuning): string[] =>
  map.puzzle
    ? faultsOfPuzzle(map, tuning)
    : [0, 1].flatMap((side) => faultFor(side, boardOf(map), longestCarry(tuning, side)) ?? []);
