// The bots of King of the Apocalypse. The levels differ in search effort and in evaluation noise.
import type { BotLevel, TurnBots } from '../../../src/engine/bot.ts';
import type { Move } from '../rules/moves.ts';
import type { Config, Position } from '../rules/position.ts';
import { searchPuzzle } from '../rules/puzzles/search.ts';
import { UNIT_TYPES } from '../rules/units.ts';
import type { View } from '../rules/view.ts';
import { camper } from './camper.ts';
import { type Effort, thinkWithEffort } from './choose-turn.ts';
import { judge } from './judge.ts';
import { onlyWith, rusher, waller } from './scripted.ts';

// The answer to a puzzle, for a hint or for a bot in the player's seat.

/** The moves from here to the win, across turns. Nothing is veiled in a puzzle. */
export const solvePuzzle = (view: View, config: Config): Move[] | undefined =>
  searchPuzzle(view.position as Position, config).moves;

export { type Effort, thinkWithEffort };

export const EFFORTS: Readonly<Record<BotLevel, Effort>> = {
  easy: { width: 1, focus: 0, plans: 0, steps: 1000, noise: 0.35, patience: 0.4 },
  normal: { width: 2, focus: 2, plans: 0, steps: 4000, noise: 0.002, patience: 0.4 },
  hard: { width: 3, focus: 4, plans: 3, steps: 60_000, noise: 0.0001, patience: 0.4 },
};

export const bots: TurnBots<Move, View, Config> = {
  think(view, brief) {
    const solution = brief.config.map.puzzle && solvePuzzle(view, brief.config);
    if (!solution) return thinkWithEffort(view, brief, EFFORTS[brief.level]);
    const end = solution.findIndex(({ kind }) => kind === 'end');
    return end < 0 ? solution : solution.slice(0, end + 1);
  },
  judge,
  probes: { rusher, waller, camper, ...Object.fromEntries(UNIT_TYPES.map((type) => [`only-${type}`, onlyWith(type)])) },
};
