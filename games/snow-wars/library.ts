// `rumpus-arcade/games/snow-wars`: what the author of a bot needs.
export { bots } from './bots/bots.ts';
export { type NavMap, navMapOf } from './bots/nav-map.ts';
export { BUILD, EYE_METRES, type Field, fieldOf, isInWater } from './rules/field.ts';
export { arcTo, placeOf } from './rules/flight.ts';
export { snowWars as game } from './rules/game.ts';
export type { Input } from './rules/input.ts';
export type { Config } from './rules/state.ts';
export type { View } from './rules/view.ts';
