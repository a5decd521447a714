// The bots of Zombie Attack!, and its probes: a normal bot with each fixed habit.
import type { BotBrief, TurnBots } from '../../../src/engine/bot.ts';
import { createRandom, pick } from '../../../src/engine/random.ts';
import { armed } from '../rules/combat/blows.ts';
import type { Horde } from '../rules/hordes.ts';
import type { Move } from '../rules/moves.ts';
import { defendersOf } from '../rules/plan.ts';
import { isOut } from '../rules/state.ts';
import type { Config } from '../rules/town.ts';
import { taskOf, type View } from '../rules/view.ts';
import { forecast } from './forecast.ts';
import { HABITS, type Habit, seenWith } from './habits.ts';
import { judge } from './judge.ts';
import { planFor } from './planning.ts';

/** A hard bot votes for the horde that would bite the most people among the remaining players. */
function voteOf({ day, camps }: View, { config: { tuning }, level, seed }: BotBrief<Config>): number {
  if (level !== 'hard') return pick(createRandom(seed), [...day.candidates.keys()]);
  const lines = camps
    .filter((camp) => !isOut(camp))
    .map((own) => defendersOf(own.plan, { own, offers: day.offers, tuning }).map(armed));
  const bitesBy = (horde: Horde): number =>
    lines.flatMap((line) => forecast(line, horde)).reduce((sum, { risk }) => sum + risk, 0);
  const bites = day.candidates.map(bitesBy);
  return bites.indexOf(Math.max(...bites));
}

function think(view: View, brief: BotBrief<Config>): Move[] {
  const task = taskOf(view);
  if (task === 'plan') return [{ kind: 'plan', plan: planFor(view, brief) }, { kind: 'ready' }];
  if (task === 'vote') return [{ kind: 'vote', candidate: voteOf(view, brief) }, { kind: 'ready' }];
  return [{ kind: 'ready' }];
}

const probeWith = (habit: Habit): TurnBots<Move, View, Config> => ({
  think: (view, brief) => think(seenWith(habit, view, brief.config), { ...brief, level: 'normal' }),
});

/** The `idle` probe, which every game has, leaves every pick to the timer. */
export const bots: TurnBots<Move, View, Config> = {
  think,
  judge,
  probes: Object.fromEntries(Object.entries(HABITS).map(([name, habit]) => [name, probeWith(habit)])),
};
