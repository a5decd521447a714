// Saved runs of earlier rules.
import { type Horde, makeHorde } from './hordes.ts';
import type { State } from './state.ts';
import { makeSurvivor, type Survivor, seasoned } from './survivors.ts';
import type { Config } from './town.ts';

/** Version 2 has a larger die, so people and the hordes still to come get the numbers that they would have had. */
export function migrate(saved: unknown, rulesVersion: number, { tuning, map }: Config): State {
  const state = saved as State;
  if (rulesVersion >= 2) return state;
  const { day, camps } = state;
  const person = (old: Survivor): Survivor => seasoned(makeSurvivor(old, tuning), old.kills, tuning);
  const horde = ({ kind, zombies }: Horde, night: number): Horde =>
    makeHorde(
      kind,
      night,
      Math.max(
        0,
        zombies.findIndex(({ isGiant }) => isGiant),
      ),
      tuning,
      map,
    );
  return {
    ...state,
    camps: camps.map((camp) => ({ ...camp, people: camp.people.map(person) })),
    day: {
      night: day.night,
      horde: horde(day.horde, day.night),
      offers: { ...day.offers, people: day.offers.people.map(person) },
      candidates: day.candidates.map((each) => horde(each, day.night + 1)),
    },
  };
}
