// Every number of last-stand that a designer might change.
import { amount, count, type TuningOf } from '../../../src/engine/tuning.ts';

const weapon = (strengthRequired: number, damageBonus: number, uses: number) => ({
  strengthRequired: count(strengthRequired, [0, 30], 'The strength needed to hold it.'),
  damageBonus: count(damageBonus, [0, 200], 'What it adds to a blow.'),
  uses: count(uses, [1, 100], 'How many blows it lasts when new.'),
});

const calling = (evasion: number, leftStrength: number, rightStrength: number) => ({
  evasion: count(evasion, [0, 40], 'Their evasion when they join.'),
  leftStrength: count(leftStrength, [0, 20], 'The strength of their left hand.'),
  rightStrength: count(rightStrength, [1, 20], 'The strength of their right hand.'),
});

type HordeNumbers = [count: number, countPerNight: number, health: number, healthPerNight: number, maxAttack: number];

const horde = ([zombies, countPerNight, health, healthPerNight, maxAttack]: HordeNumbers) => ({
  count: count(zombies, [1, 30], 'How many come on the first night.'),
  countPerNight: amount(countPerNight, [0, 3], 'How many more come on each later night.'),
  health: count(health, [1, 300], 'The health of each on the first night.'),
  healthPerNight: amount(healthPerNight, [0, 30], 'How much more each has on each later night.'),
  maxAttack: count(maxAttack, [1, 60], 'Their max attack on the first night.'),
});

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
  packSize: count(3, [0, 8], 'How many spare weapons can be kept overnight.'),
  survivorOffers: count(3, [1, 5], 'How many survivors are on offer each day. A player may take one.'),
  weaponOffers: count(4, [1, 6], 'How many weapons are on offer each day.'),
  weaponPicks: count(2, [1, 4], 'How many of them a player may take.'),
  hordeCandidates: count(3, [1, 5], 'How many hordes those who are out may choose between.'),
  killsToLearn: count(6, [1, 100], 'A survivor gains 1 evasion each time he has felled this many zombies.'),
  mostEvasion: count(19, [0, 40], 'Evasion never passes this, and every max attack is raised to above it.'),
  maxAttackPerNight: amount(
    0.35,
    [0, 3],
    'How much the max attack of every horde grows on each night after the first.',
  ),
  returning: count(3, [0, 10], 'How many of those whom a line lost last come back in its hordes.'),
  turnedHealth: count(14, [1, 300], 'The health of a person who turns during a night.'),
  turnedMaxAttack: count(20, [1, 60], 'His max attack.'),
  giantHealthFactor: amount(8, [1, 30], "How many times its escort's health the giant has."),
  survivors: {
    courier: calling(18, 2, 2),
    dancer: calling(17, 4, 2),
    nurse: calling(17, 2, 4),
    pitcher: calling(16, 6, 1),
    cook: calling(16, 3, 4),
    drummer: calling(15, 4, 4),
    blacksmith: calling(13, 7, 3),
    lumberjack: calling(13, 5, 5),
    wrestler: calling(11, 6, 7),
  },
  weapons: {
    knife: weapon(1, 5, 18),
    flareGun: weapon(1, 50, 1),
    nailGun: weapon(2, 9, 7),
    pistol: weapon(2, 14, 4),
    cricketBat: weapon(3, 7, 11),
    crossbow: weapon(3, 22, 3),
    dynamite: weapon(3, 90, 1),
    crowbar: weapon(4, 5, 30),
    machete: weapon(4, 11, 6),
    spear: weapon(6, 9, 11),
    shotgun: weapon(5, 45, 2),
    fireAxe: weapon(6, 16, 5),
    chainsaw: weapon(8, 40, 3),
    sledgehammer: weapon(10, 21, 6),
  },
  hordes: {
    shamblers: horde([3, 0.65, 16, 5, 21]),
    swarm: horde([4, 1.2, 10, 2.7, 21]),
    runners: horde([1, 0.4, 5, 0.8, 21]),
    brutes: horde([1, 0.4, 30, 11, 21]),
    siege: horde([2, 0.7, 16, 5, 21]),
    giant: horde([3, 0.6, 6, 2.7, 21]),
  },
};

export type Tuning = TuningOf<typeof tuningTable>;
