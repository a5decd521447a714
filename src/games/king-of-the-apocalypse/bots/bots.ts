// The bots of King of the Apocalypse. The levels differ in how far they search and how clearly they see.
import type { BotLevel, TurnBots } from '../../../sim/bot.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { type Effort, thinkWithEffort } from './thought.ts';

export { type Effort, thinkWithEffort };

export const EFFORTS: Readonly<Record<BotLevel, Effort>> = {
  easy: { width: 1, plans: 0, steps: 400, blur: 0.4 },
  normal: { width: 1, plans: 0, steps: 4000, blur: 0.04 },
  hard: { width: 4, plans: 12, steps: 120_000, blur: 0.0001 },
};

export const bots: TurnBots<Move, View, Config> = {
  think: (view, brief) => thinkWithEffort(view, brief, EFFORTS[brief.level]),
};
