// A night: each line fights the horde by the combat rules, and keeps what is left of its people and weapons.
import { fight } from './combat/fight.ts';
import { dealNextDay, freshChoices, nextSeed } from './day.ts';
import { hordeFor } from './hordes.ts';
import { defendersOf, itemOf, type Plan, personOf, type Resources } from './plan.ts';
import { resourcesFor, withDailyWeapon } from './sides.ts';
import { type Camp, type Day, isOut, type Night, type State } from './state.ts';
import { seasoned } from './survivors.ts';
import type { Config } from './town.ts';

/** What a fight did, by the ids of people and weapons. */
function tollOf(scenario: Night['scenario'], seed: number) {
  const toll = {
    duels: 0,
    bitten: [] as number[],
    killers: [] as number[],
    used: [] as number[],
    spent: [] as number[],
    unheld: [] as number[],
  };
  const personId = (person: number): number => scenario.people[person]!.id;
  const weaponId = (person: number, weapon: number): number => scenario.people[person]!.weapons[weapon]!.id;
  for (const event of fight(scenario, seed)) {
    if (event.kind === 'left-behind') toll.unheld.push(weaponId(event.person, event.weapon));
    if (event.kind === 'duel') toll.duels++;
    if (event.kind === 'blow') toll.used.push(...event.weapons.map((weapon) => weaponId(event.person, weapon)));
    if (event.kind === 'worn-out') toll.spent.push(weaponId(event.person, event.weapon));
    if (event.kind === 'felled') toll.killers.push(personId(event.person));
    if (event.kind === 'turned') toll.bitten.push(personId(event.person));
  }
  return toll;
}

const timesIn = (ids: readonly number[], id: number): number => ids.filter((each) => each === id).length;

function afterNight(camp: Camp, plan: Plan, day: Day, seed: number, resources: Resources): Camp {
  const { tuning } = resources;
  const scenario = { ...hordeFor(day.horde, camp.lost, tuning), people: defendersOf(plan, resources) };
  const { duels, bitten, killers, used, spent, unheld } = tollOf(scenario, seed);
  const atDawn = (id: number) => seasoned(personOf(resources, id), timesIn(killers, id), tuning);

  // The bitten take their weapons with them, and a weapon that has worn out is thrown away.
  const line = plan.line
    .slice(0, tuning.longestLine)
    .filter(({ person }) => !bitten.includes(person))
    .map(({ person, weapons }) => ({
      person,
      weapons: weapons.filter((id) => !spent.includes(id) && !unheld.includes(id)),
    }));
  const leavers = plan.line.slice(tuning.longestLine);
  const spares = [...plan.pack, ...unheld, ...leavers.flatMap(({ weapons }) => weapons)];
  const pack = line.length ? spares.slice(0, tuning.packSize) : [];
  const people = line.map(({ person }) => atDawn(person));
  const weapons = [...line.flatMap((post) => post.weapons), ...pack]
    .map((id) => itemOf(resources, id))
    .map((item) => ({ ...item, uses: item.uses - timesIn(used, item.id) }));

  const learned = people.filter(({ id, evasion }) => evasion > personOf(resources, id).evasion).map(({ id }) => id);
  const movedOn = leavers.map(({ person }) => person);
  return {
    people,
    weapons,
    plan: { line, pack },
    lost: [...camp.lost, ...bitten.map(atDawn)],
    nightsSurvived: camp.nightsSurvived + (people.length ? 1 : 0),
    kills: camp.kills + killers.length,
    weaponsSpent: camp.weaponsSpent + spent.length,
    lastNight: { number: day.night, scenario, seed, duels, kills: killers.length, bitten, learned, movedOn, spent },
  };
}

/** The run ends after the last night, or as soon as no opponent is left. */
export function passNight(state: State, config: Config): void {
  const { tuning, players } = config;
  const { day } = state;
  // Every line meets the same dice, so that it is the players' choices that set them apart.
  const seed = nextSeed(state.dice);
  state.camps = state.camps.map((camp, seat) => {
    if (isOut(camp)) return camp;
    const resources = resourcesFor(seat, camp, day.offers, tuning);
    const next = afterNight(camp, state.choices[seat]!.plan, day, seed, resources);
    return withDailyWeapon(next, day.night + 1, resources.tuning);
  });
  const standing = state.camps.filter((camp) => !isOut(camp)).length;
  if (day.night === tuning.nights || standing < Math.min(players, 2)) state.phase = 'dawn';
  else state.day = dealNextDay(state, config);
  state.choices = freshChoices(state.camps, state.choices);
}
