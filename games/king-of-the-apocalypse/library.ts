// `rumpus-arcade/games/king-of-the-apocalypse`: what the author of a bot needs.
export { bots } from './bots/bots.ts';
export { actionsOf } from './rules/actions.ts';
export { type Board, boardOf, columnOf, NONE, rowOf, squaresApart, stepsFrom } from './rules/board.ts';
export { chanceToWin } from './rules/combat.ts';
export { kingOfTheApocalypse as game } from './rules/game.ts';
export type { Move } from './rules/moves.ts';
export type { Config } from './rules/position.ts';
export { statsOf } from './rules/units.ts';
export type { View } from './rules/view.ts';
