// A match at one moment, from which it can go on without its journal, and so under later rules too.
import type { Game, GameConfig } from '../engine/game.ts';

/** It is a copy, and survives a structured clone. JSON would lose the objects that a state holds twice. */
export interface Position {
  rulesVersion: number;
  state: unknown;
  /** How many ticks or moves led to it. */
  steps: number;
  /** In a game of turns: how many of them each seat made. */
  movesBy?: number[];
}

export const positionOf = ({ rulesVersion }: Game, state: unknown, steps: number): Position => ({
  rulesVersion,
  state: structuredClone(state),
  steps,
});

/** The state to play on from, in the shape that the game has now. */
export function stateAt({ state, rulesVersion }: Position, game: Game, config: GameConfig): unknown {
  const copy = structuredClone(state);
  return rulesVersion < game.rulesVersion && game.migrate ? game.migrate(copy, rulesVersion, config) : copy;
}
