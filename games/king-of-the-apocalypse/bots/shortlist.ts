// Picks the plans to search deeper. The top plans are mostly variants of one idea, so it prefers different ones.
import { hashOfBlocks } from './hashes.ts';
import { bestOf, type Plan } from './plan.ts';

const CONSIDERED = 300;

function differences({ position: one }: Plan, { position: other }: Plan): number {
  const units = one.units.filter(({ cell }, unit) => cell !== other.units[unit]!.cell).length;
  return units + Number(hashOfBlocks(one) !== hashOfBlocks(other));
}

/** The best fight of each unit. */
function fightsAmong(plans: Plan[]): Plan[] {
  const fights = bestOf(
    plans.filter(({ branches }) => branches),
    CONSIDERED,
  );
  return fights.filter((plan) => plan === fights.find(({ action }) => action!.unit === plan.action!.unit));
}

/** Best first: up to `count` with no fight, and a third as many with one. */
export function shortlistOf(plans: Plan[], count: number): Plan[] {
  const quiet = plans.filter(({ branches }) => !branches);
  const chosen: Plan[] = [];
  for (const plan of bestOf(quiet, CONSIDERED))
    if (chosen.length < count && chosen.every((other) => differences(plan, other) > 1)) chosen.push(plan);
  return [...chosen, ...fightsAmong(plans).slice(0, Math.ceil(count / 3))].sort((a, b) => b.value - a.value);
}
