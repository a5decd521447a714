// What follows a win: the next map of a series, or for someone who won alone with bots, their next level.
import { BOT_LEVELS } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import type { MatchPlan, MatchStatus } from '../../protocol/status.ts';

export function stepUp(
  { plan, seats }: Pick<MatchStatus, 'plan' | 'seats'>,
  game: Game | undefined,
  hasWonSolo: boolean,
): { label: string; plan: MatchPlan } | undefined {
  const { choices } = plan;
  const mode = game?.modes.find(({ id }) => id === choices.mode);
  if (mode?.isSeries) {
    const map = mode.maps[mode.maps.indexOf(choices.map) + 1];
    return map
      ? { label: `Next: ${game!.maps[map]!.name}`, plan: { ...plan, choices: { ...choices, map } } }
      : undefined;
  }
  if (!hasWonSolo || plan.sharesDevice || !seats.some(({ kind }) => kind === 'bot')) return undefined;
  const level = BOT_LEVELS[BOT_LEVELS.indexOf(plan.level) + 1];
  return level && { label: `Try ${level} bots`, plan: { ...plan, level } };
}
