// A bot's plan for the night. Easy picks at random, and then moves a weapon or two to better hands. Normal picks well,
// but as if every horde were the swarm, and leaves the weapons and the order as they fall. Hard plans all of it, for the
// horde that is coming.
import type { BotBrief } from '../../../src/engine/bot.ts';
import { between, createRandom, pick, type Random, shuffled } from '../../../src/engine/random.ts';
import { edited } from '../rules/edits.ts';
import { makeHorde } from '../rules/hordes.ts';
import { type Plan, picksIn, type Resources } from '../rules/plan.ts';
import type { Config } from '../rules/town.ts';
import { resourcesOf, type View } from '../rules/view.ts';
import { evaluatorFor } from './evaluate.ts';
import { arming, handingOut, improved, ordering, recruiting, swapping } from './search.ts';

/** A random plan: any survivor, and any weapons for anyone. */
function randomPlan(start: Plan, resources: Resources, random: Random): Plan {
  const { offers, tuning } = resources;
  const taken = picksIn(start, offers).weapons;
  const untaken = shuffled(random, offers.weapons).filter(({ id }) => !taken.includes(id));
  const recruit = offers.people.length ? pick(random, offers.people) : undefined;
  let plan = recruit ? edited(start, { kind: 'recruit', person: recruit.id }, resources) : start;
  for (const { id: weapon } of untaken.slice(0, tuning.weaponPicks - taken.length)) {
    plan = edited(plan, { kind: 'give', weapon, person: pick(random, plan.line).person, slot: 1 }, resources);
  }
  return plan;
}

/** How many plans each bot level may evaluate in a day. */
const STEPS = { easy: 60, normal: 400, hard: 1500 };

/** The most that a bot's liking adds to an offer, in lives. Lines that were alike would meet the same dice, and tie. */
const LIKING = 0.15;

export function planFor(view: View, { config, level, seed }: BotBrief<Config>): Plan {
  const [{ plan }, { night, horde }, resources] = [view.own!, view.day, resourcesOf(view, config)];
  const { tuning } = resources;
  const random = createRandom(seed);
  const offers = [...resources.offers.people, ...resources.offers.weapons];
  const likings = new Map(offers.map(({ id }) => [id, between(random, 0, LIKING)]));
  const expected = level === 'hard' ? horde : makeHorde('swarm', night, 0, tuning, config.map);
  const evaluate = evaluatorFor(resources, expected, tuning.nights - night, likings);
  if (level === 'easy') return improved(randomPlan(plan, resources, random), resources, evaluate, [arming], STEPS.easy);
  const changes = level === 'hard' ? [recruiting, arming, ordering, arming, swapping] : [recruiting, handingOut];
  return improved(plan, resources, evaluate, changes, STEPS[level]);
}
