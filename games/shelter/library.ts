// `rumpus-arcade/games/shelter`: what the author of a bot needs.
export { bots } from './bots/bots.ts';
export { shelter as game } from './rules/game.ts';
export type { Input } from './rules/input.ts';
export type { Config } from './rules/state.ts';
export { BODY_RADIUS, SHELTER_RADIUS, type Town, townOf } from './rules/town.ts';
export type { View } from './rules/view.ts';
