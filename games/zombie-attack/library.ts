// `rumpus-arcade/games/zombie-attack`: what the author of a bot needs.
export { bots } from './bots/bots.ts';
export { forecast } from './bots/forecast.ts';
export { armed } from './rules/combat/blows.ts';
export { completed, edited, editsOf } from './rules/edits.ts';
export { zombieAttack as game } from './rules/game.ts';
export type { Move } from './rules/moves.ts';
export { defendersOf, type Plan } from './rules/plan.ts';
export type { Config } from './rules/town.ts';
export { resourcesOf, taskOf, type View } from './rules/view.ts';
