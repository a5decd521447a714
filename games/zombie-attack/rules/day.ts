// Generates a day: tonight's horde, the offers, and the hordes that might come tomorrow.
import { deriveRandom, nextFloat, pick, type Random, shuffled } from '../../../src/engine/random.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { type Horde, makeHorde } from './hordes.ts';
import { dealtTo, withDailyWeapon } from './sides.ts';
import type { Camp, Choice, Day, State } from './state.ts';
import { CALLING_KINDS, makeSurvivor, NAMES, type Survivor } from './survivors.ts';
import type { Config } from './town.ts';
import { makeItem, WEAPON_KINDS } from './weapons.ts';

type Dealer = Pick<State, 'deal' | 'names' | 'peopleDealt' | 'nextId'>;

/** A seed can be brute-forced, so one is used only for what everyone sees at once: a look, a horde or a fight. */
export const nextSeed = (random: Random): number => Math.floor(nextFloat(random) * 0x1_0000_0000);

function nextName(dealer: Dealer): string {
  const { names } = dealer;
  const dealt = dealer.peopleDealt++;
  const round = Math.floor(dealt / names.length);
  return names[dealt % names.length]! + (round ? ` ${'I'.repeat(round + 1)}` : '');
}

const dealSurvivors = (dealer: Dealer, count: number, limpShare: number, { tuning }: Config): Survivor[] =>
  shuffled(dealer.deal, CALLING_KINDS)
    .slice(0, count)
    .map((calling) =>
      makeSurvivor(
        {
          id: dealer.nextId++,
          name: nextName(dealer),
          calling,
          look: nextSeed(dealer.deal),
          limps: nextFloat(dealer.deal) < limpShare,
        },
        tuning,
      ),
    );

/** The same kind does not come two nights running, unless the town has no other. */
function dealCandidates({ deal }: Dealer, night: number, tonight: Horde, { map, tuning }: Config): Horde[] {
  const others = [...new Set(map.hordes)].filter((kind) => kind !== tonight.kind);
  return shuffled(deal, others.length ? others : [tonight.kind])
    .slice(0, tuning.hordeCandidates)
    .map((kind) => makeHorde(kind, night, nextSeed(deal), tuning, map));
}

function dealDay(dealer: Dealer, night: number, horde: Horde, config: Config): Day {
  const { tuning, map } = config;
  const people = dealSurvivors(
    dealer,
    night % (map.survivorsEvery ?? 1) ? 0 : tuning.survivorOffers,
    tuning.limp.share,
    config,
  );
  const weapons = shuffled(dealer.deal, map.weapons ?? WEAPON_KINDS)
    .slice(0, tuning.weaponOffers)
    .map((kind) => makeItem(dealer.nextId++, kind, tuning));
  const candidates = night < tuning.nights ? dealCandidates(dealer, night + 1, horde, config) : [];
  return { night, horde, offers: { people, weapons }, candidates };
}

/** Eliminated players vote on the next horde. A tie, which includes having no votes, is broken at random. */
export function dealNextDay(state: State, config: Config): Day {
  const { night, candidates } = state.day;
  const votes = candidates.map((_, at) => state.choices.filter(({ vote }) => vote === at).length);
  const favourites = candidates.filter((_, at) => votes[at] === Math.max(...votes));
  return dealDay(state, night + 1, pick(state.deal, favourites), config);
}

export const freshChoices = (camps: readonly Camp[], before: readonly Choice[] = []): Choice[] =>
  camps.map(({ plan }, seat) => ({ plan, isReady: false, isIdle: before[seat]?.isIdle ?? false }));

/** Everyone starts with the same people, and no weapons. */
export function setup(config: Config, seed: number): State {
  const { map, tuning, players } = config;
  const deal = deriveRandom(seed, 0);
  const dealer = { deal, names: shuffled(deal, NAMES), peopleDealt: 0, nextId: 1 };
  const count = Math.min(tuning.startingSurvivors + (map.extraSurvivors ?? 0), tuning.longestLine);
  const people = dealSurvivors(dealer, count, 0, config);
  const day = dealDay(dealer, 1, makeHorde(map.hordes[0]!, 1, nextSeed(deal), tuning, map), config);
  const plan = { line: people.map(({ id }) => ({ person: id, weapons: [] })), pack: [] };
  const camps = Array.from({ length: players }, (_, seat) => {
    const stock = dealtTo(seat, { people, weapons: [] }, tuning);
    const camp = { ...stock, plan, lost: [], nightsSurvived: 0, kills: 0, weaponsSpent: 0 };
    return withDailyWeapon(camp, 1, tuningFor(tuning, seat));
  });
  return { phase: 'day', day, camps, choices: freshChoices(camps), dice: deriveRandom(seed, 1), ...dealer };
}
