// The bots of Zombie Attack! Easy chooses at random. Normal arms its line well, but for the same horde every night, and
// never changes the order. Hard plans for the horde that is coming.
import type { BotBrief, TurnBots } from '../../../src/engine/bot.ts';
import { createRandom, pick, type Random, shuffled } from '../../../src/engine/random.ts';
import { armed } from '../rules/combat/blows.ts';
import { type Edit, edited, editsOf } from '../rules/edits.ts';
import { type Horde, makeHorde } from '../rules/hordes.ts';
import type { Move } from '../rules/moves.ts';
import { defendersOf, type Plan, picksIn, type Resources } from '../rules/plan.ts';
import { isOut } from '../rules/state.ts';
import type { Config } from '../rules/town.ts';
import { resourcesOf, taskOf, type View } from '../rules/view.ts';
import { type Evaluator, evaluatorFor } from './evaluate.ts';
import { forecast } from './forecast.ts';

/** A random plan: any survivor, and any weapons for anyone. */
function randomPlan(start: Plan, resources: Resources, random: Random): Plan {
  const { offers, tuning } = resources;
  const taken = picksIn(start, offers).weapons;
  const untaken = shuffled(random, offers.weapons).filter(({ id }) => !taken.includes(id));
  let plan = edited(start, { kind: 'recruit', person: pick(random, offers.people).id }, resources);
  for (const { id: weapon } of untaken.slice(0, tuning.weaponPicks - taken.length)) {
    plan = edited(plan, { kind: 'give', weapon, person: pick(random, plan.line).person, slot: 1 }, resources);
  }
  return plan;
}

// Hill climbing: improves a plan one edit at a time, always by the edit that helps most.

/** A recruit behind a full line adds nothing until someone makes room, so those two edits are evaluated together. */
function neighboursOf(plan: Plan, resources: Resources, allows: (edit: Edit) => boolean): Plan[] {
  const isFull = plan.line.length >= resources.tuning.longestLine && !picksIn(plan, resources.offers).people.length;
  return editsOf(plan, resources)
    .filter(allows)
    .flatMap((edit) => {
      const next = edited(plan, edit, resources);
      if (edit.kind !== 'recruit' || !isFull) return [next];
      return plan.line.map(({ person, weapons }, at) => ({
        ...plan,
        line: [...plan.line.with(at, { person: edit.person, weapons }), { person, weapons: [] }],
      }));
    });
}

/** Each plan evaluated costs one step. It stops when no edit helps, or when the steps run out. */
function improved(
  start: Plan,
  resources: Resources,
  evaluate: Evaluator,
  steps: number,
  allows: (edit: Edit) => boolean,
): Plan {
  let best = { plan: start, worth: evaluate(start) };
  for (let left = steps, from: Plan | undefined; left > 0 && from !== best.plan; ) {
    from = best.plan;
    for (const plan of neighboursOf(from, resources, allows)) {
      const worth = evaluate(plan);
      if (worth > best.worth + 1e-6) best = { plan, worth };
      left--;
    }
  }
  return best.plan;
}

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
