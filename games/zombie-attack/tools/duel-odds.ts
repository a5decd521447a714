// The exact odds of one duel, between fighters whose weapon wear and wounds are probability distributions.
import { type Armed, damageOf, dodgeChance } from '../rules/combat/blows.ts';
import type { CombatRules } from '../rules/combat/scenario.ts';

/** Whole numbers with their probabilities, which add up to 1. */
export type Distribution = readonly (readonly [value: number, chance: number])[];

export interface LikelyPerson {
  armed: Armed;
  /** How many blows he has struck. Those after his last weapon wore out are not counted. */
  struck: Distribution;
}

export interface LikelyZombie {
  maxAttack: number;
  /**
   * Its maximum health less the damage taken. While it stands, its real health is uniform from 1 to that number, so the
   * health that it rolled need not be tracked.
   */
  ceiling: Distribution;
}

/** The probability of one result, and the winner's state after it. */
export interface Branch<Winner> {
  chance: number;
  winner: Winner;
}

/** Limits the computation. Each piece of work is charged before it is done. */
export interface Budget {
  steps: number;
}

function branchOf<Winner>(
  chances: Float64Array,
  winnerOf: (distribution: Distribution) => Winner,
): Branch<Winner> | undefined {
  let chance = 0;
  const distribution: [number, number][] = [];
  for (let value = 0; value < chances.length; value++) {
    if (!chances[value]) continue;
    chance += chances[value]!;
    distribution.push([value, chances[value]!]);
  }
  for (const entry of distribution) entry[1] /= chance;
  return chance ? { chance, winner: winnerOf(distribution) } : undefined;
}

export interface DuelOdds {
  felled: Branch<LikelyPerson> | undefined;
  bitten: Branch<LikelyZombie> | undefined;
}

/** Undefined if the budget runs out. */
export function duelOdds(
  { armed, struck }: LikelyPerson,
  { maxAttack, ceiling }: LikelyZombie,
  { firstStrike }: CombatRules,
  budget: Budget,
): DuelOdds | undefined {
  const dodge = dodgeChance(armed.evasion, maxAttack);
  const lastUse = Math.max(0, ...armed.held.map(({ damageBonus, uses }) => (damageBonus ? uses : 0)));
  const highest = ceiling.at(-1)![0];
  const byStruck = new Float64Array(Math.min(lastUse, struck.at(-1)![0] + highest) + 1);
  const byCeiling = new Float64Array(highest + 1);
  budget.steps -= byStruck.length + byCeiling.length;
  for (const [before, personChance] of struck) {
    for (const [max, zombieChance] of ceiling) {
      if (budget.steps < 0) return undefined;
      // The probability that he is still unbitten and that the zombie's real health is one given number.
      let each = (personChance * zombieChance) / max;
      for (let blows = 0, left = max; left > 0; blows++) {
        if (blows > 0 || firstStrike === 'zombie') {
          byCeiling[left]! += each * left * (1 - dodge);
          each *= dodge;
        }
        const damage = damageOf(armed, before + blows);
        byStruck[Math.min(lastUse, before + blows + 1)]! += each * Math.min(damage, left);
        left -= damage;
        budget.steps -= 2;
      }
    }
  }
  return {
    felled: branchOf(byStruck, (distribution) => ({ armed, struck: distribution })),
    bitten: branchOf(byCeiling, (distribution) => ({ maxAttack, ceiling: distribution })),
  };
}
