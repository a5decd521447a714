// The bots of Zombie Attack! Easy chooses at random. Normal arms its line well, but for the same horde every night, and
// never changes the order. Hard plans for the horde that is coming.
import type { BotBrief, TurnBots } from '../../../src/engine/bot.ts';
import { createRandom, pick } from '../../../src/engine/random.ts';
import { armed } from '../rules/combat/blows.ts';
import { type Horde, makeHorde } from '../rules/hordes.ts';
import type { Move } from '../rules/moves.ts';
import { defendersOf, type Plan } from '../rules/plan.ts';
import { isOut } from '../rules/state.ts';
import type { Config } from '../rules/town.ts';
import { resourcesOf, taskOf, type View } from '../rules/view.ts';
import { evaluatorFor } from './evaluate.ts';
import { forecast } from './forecast.ts';
import { randomPlan } from './random-plan.ts';
import { improved } from './search.ts';

/** How many plans each bot level may evaluate in a day. */
const STEPS = { normal: 400, hard: 1500 };

export function planFor(view: View, { config, level, seed }: BotBrief<Config>): Plan {
  const { tuning } = config;
  const [{ plan }, { night, horde }, resources] = [view.own!, view.day, resourcesOf(view, config)];
  if (level === 'easy') return randomPlan(plan, resources, createRandom(seed));
  const expected = level === 'hard' ? horde : makeHorde('shamblers', night, 0, tuning);
  const evaluate = evaluatorFor(resources, expected, tuning.nights - night);
  return improved(plan, resources, evaluate, STEPS[level], ({ kind }) => level === 'hard' || kind !== 'place');
}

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

export const bots: TurnBots<Move, View, Config> = {
  think(view, brief) {
    const task = taskOf(view);
    if (task === 'plan') return [{ kind: 'plan', plan: planFor(view, brief) }, { kind: 'ready' }];
    if (task === 'vote') return [{ kind: 'vote', candidate: voteOf(view, brief) }, { kind: 'ready' }];
    return [{ kind: 'ready' }];
  },
};
