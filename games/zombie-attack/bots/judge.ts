// What a plan is worth, in lives: those that it is likely to keep tonight, and what they will have for later nights.
import { type Armed, armed } from '../rules/combat/blows.ts';
import type { Weapon } from '../rules/combat/scenario.ts';
import type { Horde } from '../rules/hordes.ts';
import { itemOf, type Means, type Plan, personOf } from '../rules/plan.ts';
import { forecast } from './forecast.ts';

/** Set by trial in the lab. Bonus and uses count for half of their most at `halfBonus` and `halfUses`. */
const WORTH = {
  evasion: 0.135,
  strength: 0.09,
  plainEvasion: 15,
  plainStrength: 8,
  weapon: 3,
  halfBonus: 20,
  halfUses: 10,
  weight: 0.05,
};

/** What is kept matters in full while this many nights are still to come. */
const HORIZON_NIGHTS = 3;

const talentOf = ({ evasion, strength }: Armed): number =>
  WORTH.evasion * (evasion - WORTH.plainEvasion) + WORTH.strength * (strength - WORTH.plainStrength);

const weaponWorth = ({ damageBonus, uses }: Pick<Weapon, 'damageBonus' | 'uses'>, struck = 0): number => {
  const left = Math.max(0, uses - struck);
  return (WORTH.weapon * damageBonus * left) / ((damageBonus + WORTH.halfBonus) * (left + WORTH.halfUses));
};

/** A spare is worth less the heavier it is, since fewer hands can take it. */
const spareWorth = (weapon: Weapon): number => weaponWorth(weapon) / (1 + WORTH.weight * weapon.strengthRequired);

export type Judge = (plan: Plan) => number;

/** `nightsLeft` are those after tonight. */
export function judgeFor(means: Means, horde: Horde, nightsLeft: number): Judge {
  const { longestLine, packSize } = means.tuning;
  const future = Math.min(1, nightsLeft / HORIZON_NIGHTS);
  // An edit leaves most of a line as it was, and shares those parts.
  const known = new Map<Plan['line'][number], Armed>();
  function armedAt(post: Plan['line'][number]): Armed {
    if (!known.has(post)) {
      const { name, evasion, leftStrength, rightStrength } = personOf(means, post.person);
      known.set(
        post,
        armed({ name, evasion, leftStrength, rightStrength, weapons: post.weapons.map((id) => itemOf(means, id)) }),
      );
    }
    return known.get(post)!;
  }
  return ({ line, pack }) => {
    let worth = 0;
    for (const { armed, struck, risk } of forecast(line.slice(0, longestLine).map(armedAt), horde)) {
      const kept = armed.held.reduce((sum, weapon) => sum + weaponWorth(weapon, struck), talentOf(armed));
      worth += (1 - risk) * Math.max(0.5, 1 + future * kept);
    }
    for (const id of pack.slice(0, packSize)) worth += future * spareWorth(itemOf(means, id));
    return worth;
  };
}
