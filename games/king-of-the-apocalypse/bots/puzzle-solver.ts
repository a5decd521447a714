// The answer to a puzzle, for a hint or for a bot in the player's seat.
import type { Move } from '../rules/moves.ts';
import type { Config, Position } from '../rules/position.ts';
import { searchPuzzle } from '../rules/puzzles/search.ts';
import type { View } from '../rules/view.ts';

/** The moves from here to the win, across turns. Nothing is veiled in a puzzle. */
export const solvePuzzle = (view: View, config: Config): Move[] | undefined =>
  searchPuzzle(view.position as Position, config).moves;
