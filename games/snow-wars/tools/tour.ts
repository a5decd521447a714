// The solo tour and the daily challenge of Snow Wars. The player is one of the Bobbles, which are the first side.
import type { Challenge, DailyRules, Goal } from '../../../src/engine/challenge.ts';
import { BACK_GARDEN, PLAYGROUND, RACE_TRACK } from './tour-maps.ts';

const WIN: Goal = { text: 'Win', wins: true };
const UNBEATEN: Goal = { text: 'Win without being knocked out', wins: true, figure: 'Deaths', atMost: 0 };
const kills = (atLeast: number): Goal => ({
  text: atLeast === 1 ? 'Knock out a snowman' : `Knock out ${atLeast} snowmen`,
  figure: 'Kills',
  atLeast,
});
const deaths = (atMost: number): Goal => ({
  text: `Be knocked out at most ${atMost === 1 ? 'once' : `${atMost} times`}`,
  figure: 'Deaths',
  atMost,
});
const presents = (atLeast: number): Goal => ({ text: `Open ${atLeast} presents`, figure: 'buffsTaken', atLeast });

const DUEL = { mode: 'team-deathmatch', players: 2 };
/** An opponent who neither hurts nor runs home. */
const HARMLESS = {
  'side2.snowballDamage': 0,
  'side2.throwCostHealth': 0,
  'side2.throwSeconds': 3,
  'side2.retreatBelowHealth': 0,
  'side2.respawnSeconds': 1,
  'side2.presentsGive': 'nothing',
};
const SLOW = { 'side2.walkMetresPerSecond': 1.5, 'side2.sprintMetresPerSecond': 1.5 };

export const challenges: readonly Challenge[] = [
  {
    id: 'sitting-duck',
    name: 'Sitting duck',
    lesson: 'Snowballs drop as they fly, so aim a little high. Seven hits knock a snowman out.',
    ...{ ...DUEL, ownMap: BACK_GARDEN, level: 'easy', seed: 1 },
    tuning: { ...HARMLESS, ...SLOW, 'side1.throwCostHealth': 0, teamWinningScore: 5, timeLimitSeconds: 45 },
    stars: [kills(1), kills(3), kills(5)],
  },
  {
    id: 'moving-target',
    name: 'Moving target',
    lesson: 'A snowball takes time to arrive. Throw at where he is going, or get closer.',
    ...{ ...DUEL, ownMap: BACK_GARDEN, level: 'normal', seed: 1 },
    tuning: { ...HARMLESS, 'side1.throwCostHealth': 0, teamWinningScore: 5, timeLimitSeconds: 60 },
    stars: [kills(1), kills(3), kills(5)],
  },
  {
    id: 'made-of-snow',
    name: 'Made of snow',
    lesson:
      'Here each throw costs a tenth of your body. Run through snow to pack it back on, or step out of your ring and back in for a refill.',
    ...{ ...DUEL, ownMap: BACK_GARDEN, level: 'easy', seed: 1 },
    tuning: { ...HARMLESS, ...SLOW, 'side1.throwCostHealth': 10, teamWinningScore: 4, timeLimitSeconds: 75 },
    stars: [kills(2), kills(3), kills(4)],
  },
  {
    id: 'present-run',
    name: 'Present run',
    lesson:
      'Twelve presents lie round the pond. Sprinting doubles your speed, but let go before your stamina is empty, or you must walk until it is full again.',
    ...{ mode: 'free-for-all', players: 1, ownMap: RACE_TRACK, level: 'easy', seed: 1 },
    tuning: { presentsGive: 'nothing', presentReturnSeconds: 300, timeLimitSeconds: 20 },
    stars: [presents(6), presents(10), presents(12)],
  },
  {
    id: 'the-big-one',
    name: 'The big one',
    lesson:
      'Your snowballs barely sting here, but every present holds super snowballs. Throw one with the second button, and keep clear of its burst.',
    ...{ ...DUEL, ownMap: PLAYGROUND, level: 'easy', seed: 1 },
    tuning: {
      ...HARMLESS,
      'side1.presentsGive': 'superSnowball',
      'side1.snowballDamage': 1,
      'side1.superCostHealth': 8,
      teamWinningScore: 4,
      timeLimitSeconds: 75,
    },
    stars: [kills(1), kills(2), kills(4)],
  },
  {
    id: 'untouchable',
    name: 'Untouchable',
    lesson:
      'He needs only three hits, but your presents give infinite health. Charge while it lasts, and leave before it ends.',
    ...{ ...DUEL, ownMap: PLAYGROUND, level: 'normal', seed: 1 },
    tuning: {
      'side1.presentsGive': 'infiniteHealth',
      'side2.presentsGive': 'nothing',
      'side2.snowballDamage': 40,
      teamWinningScore: 3,
      timeLimitSeconds: 120,
    },
    stars: [kills(1), WIN, UNBEATEN],
  },
  {
    id: 'thin-ice',
    name: 'Thin ice',
    lesson: 'On ice you slide, and nothing grows back. Fight from the shore or a deck, and hit those who are sliding.',
    ...{ mode: 'team-deathmatch', players: 4, map: 'icebound-harbour', level: 'easy', seed: 4 },
    tuning: { teamWinningScore: 5, timeLimitSeconds: 180 },
    stars: [WIN, kills(3), UNBEATEN],
  },
  {
    id: 'market-day',
    name: 'Market day',
    lesson:
      'A stall or a corner stops any snowball. Break away when you are low, and do not hit your teammates in the alleys.',
    ...{ mode: 'team-deathmatch', players: 6, map: 'lantern-market', level: 'normal', seed: 5 },
    tuning: { teamWinningScore: 5, timeLimitSeconds: 240 },
    stars: [WIN, kills(3), deaths(1)],
  },
  {
    id: 'king-of-the-hill',
    name: 'King of the hill',
    lesson: 'The only presents are at the top, and only the last hit scores. Pick on whoever is thinnest.',
    ...{ mode: 'free-for-all', players: 5, map: 'aurora-peak', level: 'normal', seed: 1 },
    tuning: { soloWinningScore: 4, timeLimitSeconds: 240 },
    stars: [kills(2), WIN, deaths(1)],
  },
  {
    id: 'hold-the-gate',
    name: 'Hold the gate',
    lesson:
      'Four a side against the best, who sidestep. Set the spikes off from their edge, and cross while they reset.',
    ...{ mode: 'team-deathmatch', players: 8, map: 'frozen-gate', level: 'hard', seed: 6 },
    tuning: { timeLimitSeconds: 360 },
    stars: [WIN, kills(4), deaths(1)],
  },
];

export const daily: DailyRules = {
  text: 'Knock out as many snowmen as you can in two minutes.',
  ...{ mode: 'free-for-all', players: 8, level: 'normal', figure: 'Kills', best: 'highest' },
  tuning: { soloWinningScore: 500, timeLimitSeconds: 120 },
};
