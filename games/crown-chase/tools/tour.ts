// The solo tour and the daily challenge of Crown Chase. The player is the first side.
import type { Challenge, DailyRules, Goal } from '../../../src/engine/challenge.ts';

const WIN: Goal = { text: 'Win', wins: true };
const held = (atLeast: number): Goal => ({
  text: `Hold the crown for ${atLeast} s in all`,
  figure: 'Time held',
  atLeast,
});
const score = (atLeast: number): Goal => ({ text: `Score ${atLeast}`, figure: 'Score', atLeast });
const steals = (atLeast: number): Goal => ({
  text: atLeast === 1 ? 'Steal the crown' : `Steal the crown ${atLeast} times`,
  figure: 'Steals',
  atLeast,
});
const tasks = (count: number): Goal => ({ text: `Do ${count} tasks`, figure: 'Score', atLeast: count * 10 });

const REHEARSAL_ROOM = {
  ...{ format: 1, game: 'crown-chase', name: 'Rehearsal Room', width: 22, depth: 16, startRadius: 4 },
  rooms: [{ name: 'the Rehearsal Room', x: 0, z: 0, width: 22, depth: 16, flooring: 'rug' }],
  props: [
    { kind: 'pedestal', x: 0, z: 0 },
    ...[-1, 1].flatMap((side) => [
      { kind: 'vanity', x: side * 10.55, z: 0, turn: side * -90 },
      { kind: 'rack', x: side * 6, z: side * 3.5, turn: 30 },
      { kind: 'mirror', x: side * 3, z: -7.75 },
      { kind: 'plant', x: side * 10.45, z: -7.45 },
      { kind: 'sofa', x: side * 4, z: 7.45, turn: 180 },
    ]),
  ],
};

/** Only running and swiping. */
const PLAIN = { frenzy: 'off', openTasks: 0, makeupDrainPerSecond: 0, trailSeconds: 0, duelSpeedFactor: 1 };

export const challenges: readonly Challenge[] = [
  {
    id: 'first-fitting',
    name: 'First fitting',
    lesson: 'Run to the pedestal for the crown, and then keep away. Its holder scores every second.',
    ...{ players: 2, ownMap: REHEARSAL_ROOM, level: 'easy', seed: 1 },
    tuning: { ...PLAIN, 'side2.runMetresPerSecond': 3.5, matchSeconds: 30 },
    stars: [held(8), held(18), held(28)],
  },
  {
    id: 'light-fingers',
    name: 'Light fingers',
    lesson:
      'This crown is heavy, and slows whoever wears it. Get close before you swipe, since a miss makes you stumble.',
    ...{ players: 2, ownMap: REHEARSAL_ROOM, level: 'easy', seed: 1 },
    tuning: { ...PLAIN, holderSpeedFactor: 0.55, matchSeconds: 45 },
    stars: [steals(1), steals(5), steals(10)],
  },
  {
    id: 'cut-her-off',
    name: 'Cut her off',
    lesson: 'The holder is faster than you, so following her is no use. Run to where she will have to turn.',
    ...{ players: 2, ownMap: REHEARSAL_ROOM, level: 'easy', seed: 1 },
    tuning: { ...PLAIN, 'side1.holderSpeedFactor': 0.5, 'side2.holderSpeedFactor': 1.3, matchSeconds: 60 },
    stars: [steals(1), steals(3), steals(6)],
  },
  {
    id: 'powder-room',
    name: 'Powder room',
    lesson:
      'Your makeup runs fast here, and without it you can hardly see or move. Lead her away, then stop on a vanity’s mat.',
    ...{ players: 2, map: 'backstage', level: 'easy', seed: 1 },
    tuning: {
      ...PLAIN,
      'side1.makeupDrainPerSecond': 6,
      'side1.bareSpeedFactor': 0.4,
      'side2.runMetresPerSecond': 4,
      matchSeconds: 60,
    },
    stars: [{ text: 'Finish a touch-up', figure: 'touchUps', atLeast: 1 }, WIN, held(50)],
  },
  {
    id: 'wet-paint',
    name: 'Wet paint',
    lesson: 'Trails last long here, and slow anyone else to a crawl. Lay yours across her way, and jump over hers.',
    ...{ players: 3, ownMap: REHEARSAL_ROOM, level: 'easy', seed: 1 },
    tuning: { ...PLAIN, trailSeconds: 8, trailSpeedFactor: 0.3, matchSeconds: 60 },
    stars: [held(10), WIN, held(45)],
  },
  {
    id: 'errands',
    name: 'Errands',
    lesson: 'Only tasks score here. Read your list: a new one comes for each that you do.',
    ...{ players: 3, map: 'main-stage', level: 'easy', seed: 8 },
    tuning: {
      frenzy: 'off',
      firstPointsPerSecond: 0,
      lastPointsPerSecond: 0,
      bellPoints: 0,
      taskPoints: 10,
      matchSeconds: 90,
    },
    stars: [tasks(2), tasks(5), tasks(8)],
  },
  {
    id: 'high-society',
    name: 'High society',
    lesson: 'Stairs are the only way up to a balcony, but you can leap off anywhere. Let them climb after you first.',
    ...{ players: 4, map: 'rooftop', level: 'easy', seed: 1 },
    tuning: { frenzy: 'off', matchSeconds: 90 },
    stars: [held(20), WIN, held(65)],
  },
  {
    id: 'last-dance',
    name: 'Last dance',
    lesson:
      'The start is worth little here, and the bell a lot. Be fresh for the frenzy, when everyone runs twice as fast.',
    ...{ players: 4, map: 'backstage', level: 'normal', seed: 3 },
    tuning: { firstPointsPerSecond: 0, lastPointsPerSecond: 8, bellPoints: 60, matchSeconds: 60 },
    stars: [score(50), WIN, score(180)],
  },
  {
    id: 'full-house',
    name: 'Full house',
    lesson:
      'Among eight, no hold lasts. Nobody can rob you just after a steal, so use that moment to break out of the crowd.',
    ...{ players: 8, map: 'main-stage', level: 'normal', seed: 2 },
    tuning: { matchSeconds: 90 },
    stars: [steals(2), WIN, held(25)],
  },
  {
    id: 'grand-final',
    name: 'Grand final',
    lesson: 'A whole match against three of the best, who wait at the vanity that you will need.',
    ...{ players: 4, map: 'rooftop', level: 'hard', seed: 4 },
    stars: [score(180), WIN, score(320)],
  },
];

export const daily: DailyRules = {
  text: 'Score as much as you can in two minutes.',
  ...{ players: 4, level: 'normal', figure: 'Score', best: 'highest' },
  tuning: { matchSeconds: 120 },
};
