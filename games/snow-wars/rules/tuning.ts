// Every number of Snow Wars that a designer might change.
import { amount, oneOf, perSide, type TuningOf } from '../../../src/engine/tuning.ts';
import { BUFF_KINDS, BUFF_NAMES } from './buffs.ts';

const scores = (...values: number[]): [number, string][] => values.map((value) => [value, `${value}`]);

export const tuningTable = {
  countdownSeconds: amount(3, [0, 10], 'The wait before anyone may move.'),
  teamWinningScore: amount(10, [1, 500], 'The score that wins a team deathmatch.', {
    isWhole: true,
    label: 'First to',
    mode: 'team-deathmatch',
    offers: scores(5, 10, 20, 30, 40),
    suggest: (players) => Math.max(10, Math.ceil(players / 8) * 10),
  }),
  soloWinningScore: amount(5, [1, 500], 'The score that wins a free-for-all.', {
    isWhole: true,
    label: 'First to',
    mode: 'free-for-all',
    offers: scores(1, 3, 5, 8, 10),
    suggest: (players) => (players <= 8 ? 5 : players <= 16 ? 8 : 10),
  }),
  timeLimitSeconds: amount(600, [5, 3600], 'After this, whoever leads wins.', {
    label: 'Time limit',
    offers: [
      [180, '3 min'],
      [300, '5 min'],
      [600, '10 min'],
      [900, '15 min'],
    ],
  }),

  ...perSide({
    walkMetresPerSecond: amount(5, [1, 30], 'Walking speed.'),
    sprintMetresPerSecond: amount(10, [1, 30], 'Sprinting speed.'),
  }),
  accelerationMetresPerSecond2: amount(45, [5, 300], 'How quickly a snowman starts, stops and changes direction.'),
  iceGripFactor: amount(0.25, [0.05, 1], 'His acceleration on ice.'),
  airGripFactor: amount(0.35, [0, 1], 'His acceleration in mid-air.'),
  jumpMetresPerSecond: amount(7.5, [0, 20], 'His upward speed as he jumps.'),
  gravityMetresPerSecond2: amount(22, [1, 100], 'How quickly he falls.'),
  ...perSide({
    staminaDrainPerSecond: amount(10, [0, 100], 'What sprinting costs, out of 100.'),
    staminaReturnPerSecond: amount(5, [0.1, 100], 'What returns while he is not sprinting.'),
  }),

  ...perSide({
    throwCostHealth: amount(2, [0, 50], 'What a snowball costs its thrower, out of 100.'),
    throwSeconds: amount(0.5, [0.1, 10], 'The least time between two throws.'),
    snowballDamage: amount(15, [0, 100], 'What a snowball deals.'),
  }),
  snowballMetresPerSecond: amount(20, [5, 1000], 'The speed at which it leaves the hand.'),
  snowballGravityMetresPerSecond2: amount(9, [1, 50], 'How quickly it falls.'),
  snowballRadiusMetres: amount(0.18, [0.01, 1], 'How near a snowman it must pass to hit him.'),

  ...perSide({
    regrowthMetresPerHealth: amount(5, [0.1, 100], 'The travel on snow that packs one health back on.'),
  }),
  homeRadiusMetres: amount(3, [0.5, 10], 'How near his spawn point he must come to be healed.'),
  ...perSide({
    homeCooldownSeconds: amount(15, [0, 300], 'The least time between two such healings.'),
    respawnSeconds: amount(3, [0.5, 30], 'How long he lies in pieces.'),
  }),
  creditSeconds: amount(
    5,
    [0, 60],
    'A death by water or spikes is credited to whoever hit the victim within this time.',
  ),

  waterDamagePerSecond: amount(40, [0, 1000], 'How quickly water melts him.'),
  spikeDamage: amount(60, [0, 100], 'What the spikes deal.'),
  spikeRadiusMetres: amount(3.2, [0.5, 10], 'How near the archway sets them off, and is hit.'),
  spikeDropSeconds: amount(0.45, [0.05, 5], 'From setting them off until they land.'),
  spikeResetSeconds: amount(4, [0.1, 60], 'From landing until they are ready again.'),

  presentRadiusMetres: amount(1.3, [0.3, 5], 'How near a present he must come to take it.'),
  presentReturnSeconds: amount(10, [0.5, 300], 'How long a present takes to come back.'),
  ...perSide({
    presentsGive: oneOf(
      [['any', 'Any buff'], ['nothing', 'Nothing'], ...BUFF_KINDS.map((kind) => [kind, BUFF_NAMES[kind]] as const)],
      'What he finds in a present.',
    ),
    shortestBuffSeconds: amount(20, [1, 300], 'The least that a buff lasts.'),
    longestBuffSeconds: amount(29, [1, 300], 'The most that a buff lasts.'),
    infiniteHealthSeconds: amount(12, [1, 300], 'How long infinite health lasts instead.'),
    healthBoostFactor: amount(5, [1, 50], 'Regrowth with a health boost.'),
    speedBoostFactor: amount(1.5, [1, 3], 'Walking and sprinting with a speed boost.'),
    iceArmourFactor: amount(0.5, [0, 1], 'Damage from snowballs through ice armour.'),
    superCostHealth: amount(17, [0, 99], 'What a super snowball costs.'),
    superDamage: amount(60, [0, 100], 'What it deals.'),
  }),
  superRadiusMetres: amount(0.4, [0.01, 2], 'How near a snowman it must pass to hit him.'),
  ...perSide({
    shardCount: amount(25, [0, 60], 'How many small snowballs it bursts into.', { isWhole: true }),
    shardDamage: amount(5, [0, 100], 'What each of those deals.'),
  }),
  shardMetresPerSecond: amount(8, [1, 40], 'The speed of the fastest of them.'),

  ...perSide({
    retreatBelowHealth: amount(30, [0, 100], 'Below this a bot retreats to its spawn point.'),
    returnAboveHealth: amount(50, [0, 99], 'Above this it returns to the fight.'),
  }),
};

export type Tuning = TuningOf<typeof tuningTable>;
