// Fixed habits of picking. A bot with a habit is offered only what the habit would take.
import { picksIn } from '../rules/plan.ts';
import type { Survivor } from '../rules/survivors.ts';
import type { Config } from '../rules/town.ts';
import { resourcesOf, type View } from '../rules/view.ts';
import type { Item, WeaponKind } from '../rules/weapons.ts';

/** It takes the offers that it scores highest, and never one that has no score. */
export interface Habit {
  weapon?(item: Item): number | undefined;
  person?(survivor: Survivor): number | undefined;
}

const GUNS: readonly WeaponKind[] = ['flareGun', 'nailGun', 'pistol', 'crossbow', 'shotgun'];

const allDamage = ({ damageBonus, uses }: Item): number => damageBonus * uses;

export const HABITS = {
  'biggest-bonus': { weapon: ({ damageBonus }) => damageBonus },
  'most-uses': { weapon: ({ uses }) => uses },
  'most-damage': { weapon: allDamage },
  lightest: { weapon: ({ strengthRequired }) => -strengthRequired },
  nimblest: { person: ({ evasion }) => evasion },
  strongest: { person: ({ leftStrength, rightStrength }) => leftStrength + rightStrength },
  'only-guns': { weapon: (item) => (GUNS.includes(item.kind) ? allDamage(item) : undefined) },
  'only-people': { weapon: () => undefined },
} satisfies Record<string, Habit>;

/** What has been taken already stays on offer. */
function liked<Thing extends { id: number }>(
  things: readonly Thing[],
  taken: readonly number[],
  picks: number,
  score?: (thing: Thing) => number | undefined,
): readonly Thing[] {
  if (!score) return things;
  const best = things
    .filter((thing) => score(thing) !== undefined)
    .sort((a, b) => score(b)! - score(a)!)
    .slice(0, picks);
  return things.filter((thing) => best.includes(thing) || taken.includes(thing.id));
}

export function seenWith(habit: Habit, view: View, config: Config): View {
  const { offers, tuning } = resourcesOf(view, config);
  const taken = picksIn(view.own!.plan, offers);
  const people = liked(offers.people, taken.people, 1, habit.person);
  const weapons = liked(offers.weapons, taken.weapons, tuning.weaponPicks, habit.weapon);
  return { ...view, day: { ...view.day, offers: { people, weapons } } };
}
