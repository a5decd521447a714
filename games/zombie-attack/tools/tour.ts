// The solo tour of Zombie Attack!, and its daily challenge.
import type { Challenge, DailyRules, Goal } from '../../../src/engine/challenge.ts';
import type { HordeKind } from '../rules/hordes.ts';
import type { Town } from '../rules/town.ts';
import type { WeaponKind } from '../rules/weapons.ts';

const SOLO = { players: 1, level: 'normal' } as const;

/** A town with one horde and a few weapons. */
const corner = (name: string, look: Town['look'], horde: HordeKind, weapons: WeaponKind[]): Town => ({
  ...{ format: 1, game: 'zombie-attack', name, look },
  hordes: [horde],
  weapons,
});

/** The same numbers on every night. */
const steady = (horde: HordeKind, count: number, health: number, maxAttack: number) =>
  Object.fromEntries(
    Object.entries({ count, health, maxAttack, countPerNight: 0, healthPerNight: 0 }).map(([key, value]) => [
      `hordes.${horde}.${key}`,
      value,
    ]),
  );

const loseAtMost = (count: number): Goal => ({
  text: count ? `See the last dawn, with at most ${count} bitten` : 'Let nobody be bitten',
  wins: true,
  figure: 'bitten',
  atMost: count,
});

const lose = (...[first, second, third]: [number, number, number]): Challenge['stars'] => [
  loseAtMost(first),
  loseAtMost(second),
  loseAtMost(third),
];

const survive = (nights: number): Goal => ({ text: `Survive ${nights} nights`, figure: 'Nights', atLeast: nights });

export const challenges: readonly Challenge[] = [
  {
    ...SOLO,
    id: 'two-hands',
    name: 'Two hands',
    lesson:
      'One shambler comes, and it meets whoever is in front. Give that person both weapons, and it falls before it can bite.',
    ownMap: corner('The Porch', 'woods', 'shamblers', ['pistol', 'crossbow']),
    tuning: {
      nights: 2,
      ...steady('shamblers', 1, 115, 150),
      'weapons.pistol.strengthRequired': 1,
      'weapons.crossbow.strengthRequired': 1,
    },
    seed: 15,
    stars: lose(2, 1, 0),
  },
  {
    ...SOLO,
    id: 'heavy-lifting',
    name: 'Heavy lifting',
    lesson: 'A big weapon needs strong hands. Find two people who can lift these, and move them to the front.',
    ownMap: corner('The Timber Yard', 'woods', 'shamblers', ['fireAxe', 'chainsaw']),
    tuning: { nights: 2, ...steady('shamblers', 2, 66, 150) },
    seed: 6,
    stars: lose(2, 1, 0),
  },
  {
    ...SOLO,
    id: 'first-bite',
    name: 'The first bite',
    lesson: 'Most zombies strike first, and no weapon stops that. Only evasion does, so put your nimblest in front.',
    ownMap: corner('The Running Track', 'snow', 'runners', ['knife', 'nailGun']),
    tuning: {
      ...{ nights: 3, ...steady('runners', 2, 4, 50) },
      ...Object.fromEntries(
        ['cook', 'drummer', 'blacksmith', 'lumberjack', 'wrestler'].map((each) => [`survivors.${each}.evasion`, 20]),
      ),
    },
    seed: 12,
    stars: lose(2, 1, 0),
  },
  {
    ...SOLO,
    id: 'count-the-places',
    name: 'Count the places',
    lesson:
      'The third zombie meets your third person. See where the giant stands, and put the dynamite in the same place.',
    ownMap: corner('The Quarry', 'desert', 'giant', ['knife', 'dynamite']),
    tuning: { nights: 3, ...steady('giant', 4, 9, 50), giantHealthFactor: 30 },
    seed: 14,
    stars: lose(2, 1, 0),
  },
  {
    ...SOLO,
    id: 'the-doorway',
    name: 'The doorway',
    lesson: 'In a siege, whoever is in front fights them all. Choose one champion, and give him weapons that last.',
    ownMap: corner('The Ferry Office', 'harbour', 'siege', ['knife', 'nailGun', 'cricketBat', 'flareGun']),
    tuning: { nights: 3, ...steady('siege', 6, 50, 50) },
    seed: 14,
    stars: lose(3, 1, 0),
  },
  {
    ...SOLO,
    id: 'wear-and-tear',
    name: 'Wear and tear',
    lesson:
      'Against the swarm everyone fights, again and again. A small bonus that lasts is worth more than one big blow.',
    ownMap: corner('The Market', 'woods', 'swarm', [
      'knife',
      'cricketBat',
      'crowbar',
      'flareGun',
      'dynamite',
      'shotgun',
    ]),
    tuning: { nights: 4, ...steady('swarm', 8, 28, 50) },
    seed: 15,
    stars: lose(6, 4, 2),
  },
  {
    ...SOLO,
    id: 'dry-powder',
    name: 'Dry powder',
    lesson:
      'A weapon in the pack does not wear. Stow the big ones on a night of runners, and bring them out for the brutes.',
    map: 'powder-gulch',
    tuning: { nights: 6 },
    seed: 2,
    stars: lose(5, 3, 1),
  },
  {
    ...SOLO,
    id: 'snowed-in',
    name: 'Snowed in',
    lesson: 'Help comes only every fourth day, so each loss lasts. Set the order again for every horde.',
    map: 'frost-hollow',
    tuning: { nights: 8 },
    seed: 8,
    stars: lose(6, 4, 2),
  },
  {
    id: 'the-same-dice',
    name: 'The same dice',
    lesson: 'A rival gets the same offers, hordes and dice as you. Only the better line comes out ahead.',
    map: 'long-pier',
    players: 2,
    level: 'normal',
    tuning: { nights: 7 },
    seed: 11,
    stars: [
      survive(5),
      { text: 'Win', wins: true },
      { text: 'End with a strength of 260', figure: 'Strength', atLeast: 260 },
    ],
  },
  {
    id: 'ten-nights',
    name: 'Ten nights',
    lesson: 'Every horde, and three hard rivals. Those who fall choose what comes for you next.',
    map: 'high-street',
    players: 4,
    level: 'hard',
    seed: 4,
    stars: [survive(7), survive(10), { text: 'Be the strongest at the last dawn', wins: true }],
  },
];

export const daily: DailyRules = {
  ...SOLO,
  text: 'Hold out for seven nights, and end with the strongest line that you can.',
  tuning: { nights: 7 },
  figure: 'Strength',
  best: 'highest',
};
