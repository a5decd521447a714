// Equips weapons. The player only says who gets one, and this finds the order that fits that person's hands.
import { arm, isHeld } from '../../rules/combat/arming.ts';
import { armed, damageOf } from '../../rules/combat/blows.ts';
import { edited } from '../../rules/edits.ts';
import { type Defender, itemOf, type Plan, personOf, type Resources } from '../../rules/plan.ts';

const weaponsOf = ({ line }: Plan, person: number): readonly number[] =>
  line.find((post) => post.person === person)!.weapons;

const holding = (person: number, weapons: readonly number[], resources: Resources): Defender => ({
  ...personOf(resources, person),
  weapons: weapons.map((id) => itemOf(resources, id)),
});

export const defenderOf = (plan: Plan, person: number, resources: Resources): Defender =>
  holding(person, weaponsOf(plan, person), resources);

export const holderOf = ({ line }: Plan, weapon: number): number | undefined =>
  line.find(({ weapons }) => weapons.includes(weapon))?.person;

/** The damage of his first blow. */
export const hitOf = (defender: Defender): number => damageOf(armed(defender), 0);

/** He keeps the best that he can hold beside it, and the rest goes to the pack. Undefined if it is too heavy. */
export function handed(plan: Plan, weapon: number, person: number, resources: Resources): Plan | undefined {
  const others = weaponsOf(plan, person).filter((id) => id !== weapon);
  const orders = others.flatMap((other) => [
    [other, weapon],
    [weapon, other],
  ]);
  const [best] = [...orders, [weapon]]
    .map((order) => holding(person, order, resources))
    .filter((defender) => arm(defender).every(isHeld))
    .sort((one, other) => hitOf(other) - hitOf(one));
  if (!best) return undefined;
  const bare = [...others, weapon].reduce((next, id) => edited(next, { kind: 'stow', weapon: id }, resources), plan);
  return best.weapons.reduce(
    (next, { id }, slot) => edited(next, { kind: 'give', weapon: id, person, slot }, resources),
    bare,
  );
}

/** To the first of `people` who can hold it without putting anything down, or else to the pack. */
function handedToAny(plan: Plan, weapon: number, people: readonly number[], resources: Resources): Plan {
  for (const person of people) {
    const next = handed(plan, weapon, person, resources);
    if (next && weaponsOf(next, person).length > weaponsOf(plan, person).length) return next;
  }
  return edited(plan, { kind: 'stow', weapon }, resources);
}

/** A new weapon goes to the unarmed first, from the front of the line. */
export function taken(plan: Plan, weapon: number, resources: Resources): Plan {
  const posts = plan.line
    .slice(0, resources.tuning.longestLine)
    .sort((one, other) => one.weapons.length - other.weapons.length);
  return handedToAny(
    plan,
    weapon,
    posts.map(({ person }) => person),
    resources,
  );
}

/** `weapon` takes the place of `other`, which someone holds. Undefined if it is too heavy for him. */
export function swapped(plan: Plan, weapon: number, other: number, resources: Resources): Plan | undefined {
  const giver = holderOf(plan, weapon);
  const next = handed(
    edited(plan, { kind: 'stow', weapon: other }, resources),
    weapon,
    holderOf(plan, other)!,
    resources,
  );
  return next && giver !== undefined ? handedToAny(next, other, [giver], resources) : next;
}
