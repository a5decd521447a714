// What differs by seat, when a side has settings of its own.
import type { Seat } from '../../../src/engine/game.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import type { Resources, Stock } from './plan.ts';
import type { Camp } from './state.ts';
import { makeSurvivor } from './survivors.ts';
import type { Tuning } from './tuning.ts';
import { makeItem } from './weapons.ts';

/** Everyone is dealt the same people and weapons, and gets them with the numbers of his own side. */
export function dealtTo(seat: Seat, stock: Stock, tuning: Tuning): Stock {
  const own = tuningFor(tuning, seat);
  if (own === tuning) return stock;
  return {
    people: stock.people.map((person) => makeSurvivor(person, own)),
    weapons: stock.weapons.map(({ id, kind }) => makeItem(id, kind, own)),
  };
}

export const resourcesFor = (seat: Seat, own: Stock, offers: Stock, tuning: Tuning): Resources => ({
  own,
  offers: dealtTo(seat, offers, tuning),
  tuning: tuningFor(tuning, seat),
});

/** The weapon's id is not one of the dealer's, so that all else is dealt as it would be without it. */
export function withDailyWeapon(camp: Camp, day: number, tuning: Tuning): Camp {
  if (tuning.dailyWeapon === 'none' || !camp.people.length) return camp;
  const item = makeItem(-day, tuning.dailyWeapon, tuning);
  return { ...camp, weapons: [...camp.weapons, item], plan: { ...camp.plan, pack: [item.id, ...camp.plan.pack] } };
}
