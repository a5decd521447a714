// `rumpus-arcade/games/crown-chase`: what the author of a bot needs.
export { bots } from './bots/bots.ts';
export { type NavMap, navMapOf, runOn } from './bots/nav-map.ts';
export { crownChase as game } from './rules/game.ts';
export type { Input } from './rules/input.ts';
export { BUILD, type Stage, stageOf } from './rules/stage.ts';
export type { Config } from './rules/state.ts';
export type { View } from './rules/view.ts';
