// Every number of last-stand that a designer might change.
import { amount, count, oneOf, perSide, type TuningOf } from '../../../src/engine/tuning.ts';

const weapon = (strengthRequired: number, damageBonus: number, uses: number) => ({
  strengthRequired: count(strengthRequired, [0, 30], 'The strength needed to hold it.'),
  damageBonus: count(damageBonus, [0, 500], 'What it adds to a blow.'),
  uses: count(uses, [1, 100], 'How many blows it lasts when new.'),
});

const calling = (evasion: number, leftStrength: number, rightStrength: number) => ({
  evasion: count(evasion, [0, 100], 'Their evasion when they join.'),
  leftStrength: count(leftStrength, [0, 20], 'The strength of their left hand.'),
  rightStrength: count(rightStrength, [1, 20], 'The strength of their right hand.'),
});

type HordeNumbers = [count: number, countPerNight: number, health: number, healthPerNight: number, maxAttack: number];

const horde = ([zombies, countPerNight, health, healthPerNight, maxAttack]: HordeNumbers) => ({
  count: count(zombies, [1, 30], 'How many come on the first night.'),
  countPerNight: amount(countPerNight, [0, 3], 'How many more come on each later night.'),
  health: count(health, [1, 300], 'The health of each on the first night.'),
  healthPerNight: amount(healthPerNight, [0, 100], 'How much more each has on each later night.'),
  maxAttack: count(maxAttack, [1, 150], 'Their max attack on the first night.'),
});

const weapons = {
  knife: weapon(1, 14, 16),
  flareGun: weapon(1, 170, 1),
  nailGun: weapon(2, 26, 7),
  pistol: weapon(3, 45, 4),
  cricketBat: weapon(4, 22, 10),
  crossbow: weapon(4, 70, 3),
  dynamite: weapon(3, 280, 1),
  crowbar: weapon(5, 16, 24),
  machete: weapon(5, 36, 6),
  spear: weapon(7, 34, 10),
  shotgun: weapon(6, 130, 2),
  fireAxe: weapon(7, 60, 5),
  chainsaw: weapon(9, 140, 3),
  sledgehammer: weapon(11, 84, 6),
};

const DAILY_WEAPONS = ['none' as const, ...(Object.keys(weapons) as (keyof typeof weapons)[])];

export const tuningTable = {
  nights: amount(10, [1, 20], 'How many nights there are before the final dawn.', {
    isWhole: true,
    label: 'Nights',
    offers: [
      [6, '6'],
      [10, '10'],
      [14, '14'],
    ],
  }),
  choosingSeconds: amount(
    45,
    [0, 600],
    'The time to choose each day, when several devices play. At 0 there is no limit.',
    {
      label: 'Time to choose',
      offers: [
        [30, '30 s'],
        [45, '45 s'],
        [90, '90 s'],
        [0, 'No limit'],
      ],
    },
  ),
  settlingSeconds: amount(30, [0, 600], 'Time added to the first day, for learning the screen.'),
  closingSeconds: amount(10, [0, 600], 'Time at the final dawn, besides that for watching the last night.'),
  watchingSecondsPerDuel: amount(3, [0, 20], 'Time added for watching, for each duel of the longest fight last night.'),
  startingSurvivors: count(3, [1, 8], 'How many people a line starts with.'),
  longestLine: count(6, [1, 8], 'How many people can stand in a line. Any more move on at dusk.'),
  survivorOffers: count(3, [1, 5], 'How many survivors are on offer each day. A player may take one.'),
  weaponOffers: count(4, [1, 6], 'How many weapons are on offer each day.'),
  ...perSide({
    packSize: count(3, [0, 8], 'How many spare weapons can be kept overnight.'),
    weaponPicks: count(2, [1, 4], 'How many of them a player may take.'),
    killsToLearn: count(6, [1, 100], 'A survivor gains 1 evasion each time he has felled this many zombies.'),
    dailyWeapon: oneOf(
      DAILY_WEAPONS.map((kind) => [kind, kind] as const),
      'A weapon that a line finds in its pack each morning, besides its picks.',
    ),
  }),
  hordeCandidates: count(3, [1, 5], 'How many hordes those who are out may choose between.'),
  limp: {
    share: amount(0.45, [0, 1], 'The share of the survivors on offer who limp.'),
    evasion: count(20, [0, 100], 'The evasion that a limp costs.'),
  },
  mostEvasion: count(49, [0, 100], 'Evasion never passes this, and every max attack is raised to above it.'),
  maxAttackPerNight: amount(0.1, [0, 3], 'How much the max attack of every horde grows on each night after the first.'),
  returning: count(3, [0, 10], 'How many of those whom a line lost last come back in its hordes.'),
  turnedHealth: count(20, [1, 300], 'The health of a person who turns during a night.'),
  turnedMaxAttack: count(50, [1, 150], 'His max attack.'),
  giantHealthFactor: amount(16, [1, 30], "How many times its escort's health the giant has."),
  survivors: perSide({
    courier: calling(49, 2, 2),
    dancer: calling(48, 4, 2),
    nurse: calling(48, 2, 4),
    pitcher: calling(47, 6, 1),
    cook: calling(47, 3, 4),
    drummer: calling(46, 4, 5),
    blacksmith: calling(45, 8, 3),
    lumberjack: calling(44, 6, 6),
    wrestler: calling(42, 7, 9),
  }),
  weapons: perSide(weapons),
  hordes: {
    shamblers: horde([3, 0.45, 36, 19, 55]),
    swarm: horde([4, 1.05, 18, 8.5, 50]),
    runners: horde([3, 0.65, 18, 10.5, 50]),
    brutes: horde([2, 0.23, 70, 42, 50]),
    siege: horde([3, 0.75, 34, 13, 50]),
    giant: horde([3, 0.4, 9, 4.8, 50]),
  },
};

export type Tuning = TuningOf<typeof tuningTable>;
