// Scores a plan in lives: the people likely to survive tonight, plus the value of their weapons on later nights.
import { type Armed, armed } from '../rules/combat/blows.ts';
import type { Weapon } from '../rules/combat/scenario.ts';
import type { Horde } from '../rules/hordes.ts';
import { itemOf, type Plan, personOf, type Resources } from '../rules/plan.ts';
import { forecast } from './forecast.ts';

/** Tuned in the balance lab. Bonus and uses reach half of their maximum value at `halfBonus` and `halfUses`. */
const WORTH = {
  evasion: 0.2,
  strength: 0.1,
  plainEvasion: 46,
  plainStrength: 8,
  weapon: 2,
  halfBonus: 70,
  halfUses: 8,
  weight: 0.05,
};

/** It is the nights that go wrong that end a run, so what follows a first bite counts for more. */
const CAUTION = 1.6;

/** Anyone is worth having, if only to stand at the back. */
const LEAST_WORTH = 0.3;

/** Saved weapons count at full value while at least this many nights remain. */
const HORIZON_NIGHTS = 3;

const talentOf = ({ evasion, strength }: Armed): number =>
  WORTH.evasion * (evasion - WORTH.plainEvasion) + WORTH.strength * (strength - WORTH.plainStrength);

const weaponWorth = ({ damageBonus, uses }: Pick<Weapon, 'damageBonus' | 'uses'>, struck = 0): number => {
  const left = Math.max(0, uses - struck);
  return (WORTH.weapon * damageBonus * left) / ((damageBonus + WORTH.halfBonus) * (left + WORTH.halfUses));
};

/** A heavier spare weapon is worth less, since fewer people can hold it. */
const spareWorth = (weapon: Weapon): number => weaponWorth(weapon) / (1 + WORTH.weight * weapon.strengthRequired);

type Post = Plan['line'][number];

/** `atDawn` is what he adds to the line's strength, where an average person adds 1. */
interface Member {
  armed: Armed;
  atDawn: number;
  liking: number;
}

export type Evaluator = (plan: Plan) => number;

/** `nightsLeft` are those after tonight. `likings` are added for the people and weapons with those ids. */
export function evaluatorFor(
  resources: Resources,
  horde: Horde,
  nightsLeft: number,
  likings: ReadonlyMap<number, number>,
): Evaluator {
  const { longestLine, packSize } = resources.tuning;
  const future = Math.min(1, nightsLeft / HORIZON_NIGHTS);
  // A cache by line entry. An edit reuses the entries that it does not change.
  const known = new Map<Post, Member>();
  function memberAt(post: Post): Member {
    if (!known.has(post)) {
      const { name, evasion, leftStrength, rightStrength, kills } = personOf(resources, post.person);
      const weapons = post.weapons.map((id) => itemOf(resources, id));
      known.set(post, {
        armed: armed({ name, evasion, leftStrength, rightStrength, weapons }),
        atDawn: (evasion + leftStrength + rightStrength + kills) / (WORTH.plainEvasion + WORTH.plainStrength),
        liking: post.weapons.reduce((sum, id) => sum + (likings.get(id) ?? 0), likings.get(post.person) ?? 0),
      });
    }
    return known.get(post)!;
  }
  return ({ line, pack }) => {
    const members = line.map(memberAt);
    const night = forecast(
      members.slice(0, longestLine).map((member) => member.armed),
      horde,
      CAUTION,
    );
    let worth = 0;
    for (let at = 0; at < night.length; at++) {
      const { armed, struck, risk } = night[at]!;
      const kept = armed.held.reduce((sum, weapon) => sum + weaponWorth(weapon, struck), talentOf(armed));
      worth += (1 - risk) * Math.max(LEAST_WORTH, members[at]!.atDawn + future * kept);
    }
    for (const id of pack.slice(0, packSize)) worth += future * spareWorth(itemOf(resources, id));
    for (const { liking } of members) worth += liking;
    for (const id of pack) worth += likings.get(id) ?? 0;
    return worth;
  };
}
