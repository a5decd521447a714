// A random plan: any survivor, and any weapons for anyone.
import { pick, type Random, shuffled } from '../../../src/engine/random.ts';
import { edited } from '../rules/edits.ts';
import { type Plan, picksIn, type Resources } from '../rules/plan.ts';

export function randomPlan(start: Plan, resources: Resources, random: Random): Plan {
  const { offers, tuning } = resources;
  const taken = picksIn(start, offers).weapons;
  const untaken = shuffled(random, offers.weapons).filter(({ id }) => !taken.includes(id));
  let plan = edited(start, { kind: 'recruit', person: pick(random, offers.people).id }, resources);
  for (const { id: weapon } of untaken.slice(0, tuning.weaponPicks - taken.length)) {
    plan = edited(plan, { kind: 'give', weapon, person: pick(random, plan.line).person, slot: 1 }, resources);
  }
  return plan;
}
