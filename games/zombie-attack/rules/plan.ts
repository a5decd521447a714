// A player's choices for one night: whom he takes, who stands where, and who is offered what.
import { MAX_WEAPONS } from './combat/scenario.ts';
import type { Survivor } from './survivors.ts';
import type { Tuning } from './tuning.ts';
import type { Item } from './weapons.ts';

/** People and weapons are given by id. Listing one that is on offer takes it. */
export interface Plan {
  /** Front first. Each person's weapons are in the order that he is offered them. */
  line: readonly { person: number; weapons: readonly number[] }[];
  /** Spare weapons, which do not wear. The first are the ones kept if there are too many. */
  pack: readonly number[];
}

export interface Stock {
  people: readonly Survivor[];
  weapons: readonly Item[];
}

/** The people and weapons that a plan may use. */
export interface Resources {
  own: Stock;
  offers: Stock;
  tuning: Tuning;
}

export type Defender = Survivor & { weapons: readonly Item[] };

export const weaponsIn = ({ line, pack }: Plan): number[] => line.flatMap(({ weapons }) => weapons).concat(pack);

export const withId = <Thing extends { id: number }>(things: readonly Thing[], id: number): Thing | undefined =>
  things.find((thing) => thing.id === id);

export const personOf = ({ own, offers }: Resources, id: number): Survivor =>
  withId(own.people, id) ?? withId(offers.people, id)!;

export const itemOf = ({ own, offers }: Resources, id: number): Item =>
  withId(own.weapons, id) ?? withId(offers.weapons, id)!;

/** The ids of what a plan takes from the offers. */
export const picksIn = (plan: Plan, offers: Stock): Record<keyof Stock, number[]> => ({
  people: plan.line.map(({ person }) => person).filter((id) => withId(offers.people, id)),
  weapons: weaponsIn(plan).filter((id) => withId(offers.weapons, id)),
});

/** The people who will fight. Anyone beyond the maximum line length leaves at dusk. */
export const defendersOf = ({ line }: Plan, resources: Resources): Defender[] =>
  line.slice(0, resources.tuning.longestLine).map(({ person, weapons }) => ({
    ...personOf(resources, person),
    weapons: weapons.map((id) => itemOf(resources, id)),
  }));

/** Why a plan is not allowed, if it is not. */
export function planFault(plan: Plan, { own, offers, tuning }: Resources): string | undefined {
  const named = { people: plan.line.map(({ person }) => person), weapons: weaponsIn(plan) };
  const picks = picksIn(plan, offers);
  for (const part of ['people', 'weapons'] as const) {
    const ids = named[part];
    if (new Set(ids).size < ids.length) return 'Nobody and nothing can be in two places.';
    if (ids.some((id) => !withId([...own[part], ...offers[part]], id)))
      return 'That is not yours, and not on offer today.';
    if (own[part].some(({ id }) => !ids.includes(id)))
      return 'A plan must have a place for all your people and weapons.';
  }
  if (picks.people.length > 1) return 'You may take one survivor a day.';
  if (picks.weapons.length > tuning.weaponPicks) return `You may take ${tuning.weaponPicks} of the weapons.`;
  if (plan.line.some(({ weapons }) => weapons.length > MAX_WEAPONS)) return 'A person is offered at most two weapons.';
  return undefined;
}
