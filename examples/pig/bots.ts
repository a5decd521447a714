// Each bot rolls until its pot reaches a target. A roll is worth its risk up to a pot of 20.
import type { BotLevel, TurnBots } from 'rumpus-arcade';
import { type Config, type Move, potOf, type View } from './rules.ts';

/** The hard bot asks for more when it is behind, and rolls on to the end when a rival is about to win. */
function targetOf({ scores, turn }: View, level: BotLevel, goal: number): number {
  if (level !== 'hard') return level === 'easy' ? 5 : 12;
  const rival = Math.max(...scores.filter((_, seat) => seat !== turn));
  return goal - rival < 30 ? goal : 21 + (rival - scores[turn]) / 8;
}

const bankingAt = (target: (view: View, level: BotLevel, goal: number) => number): TurnBots<Move, View, Config> => ({
  think(view, { level, config: { tuning } }) {
    const toWin = tuning.goal - view.scores[view.turn];
    return [potOf(view) < Math.min(toWin, Math.max(1, target(view, level, tuning.goal))) ? 'roll' : 'bank'];
  },
});

export const bots: TurnBots<Move, View, Config> = {
  ...bankingAt(targetOf),
  probes: { glutton: bankingAt((_, __, goal) => goal) },
};
