// Shelter's solo tour, and its daily challenge.
import type { Challenge, DailyRules, Goal } from '../../../src/engine/challenge.ts';

type Stars = Challenge['stars'];

const threeOf = (counts: readonly [number, number, number], goal: (count: number) => Goal): Stars => [
  goal(counts[0]),
  goal(counts[1]),
  goal(counts[2]),
];

const kill = (count: number): Goal => ({ text: `Kill ${count} zombies`, figure: 'Kills', atLeast: count });

/** With `ABOARD`, the score counts only if the player is on the bus too. */
const boardWith = (others: number): Goal => ({
  text: others ? `Get on the bus with ${others} other${others > 1 ? 's' : ''}` : 'Get on the bus',
  figure: 'Score',
  atLeast: 100 * (others + 1),
});

const ABOARD = { 'bus.leftBehindFactor': 0 };
const ALONE = { 'group.scavengers': 0, 'group.defenders': 0, 'group.leaders': 0, 'group.doctors': 0 };
const SLOW = { 'zombie.leastTopMetresPerSecond': 2, 'zombie.mostTopMetresPerSecond': 3 };

/** The bus comes this soon, and the run ends a while after it. */
const busAfter = (seconds: number) => ({ ...ABOARD, 'bus.arrivesSeconds': seconds, timeLimit: seconds + 100 });

const CLASSIC = { mode: 'classic', map: 'outpost', players: 1, level: 'normal' } as const;
const ESCAPE = { mode: 'escape', players: 1, level: 'normal' } as const;

const LAY_BY = {
  ...{ format: 1, game: 'shelter', name: 'The Lay-by', width: 84, depth: 50 },
  shelters: [{ name: 'The Hut', x: -26, z: 4, gate: 'east' }],
  shops: [
    { supply: 'fuel', x: -4, z: -2, loads: 12 },
    { supply: 'food', x: 9, z: -2, loads: 8 },
    { supply: 'ammo', x: 22, z: -2, loads: 4 },
  ],
  busStop: { x: 30, z: 6 },
  graves: [-20, 2, 26].flatMap((x) => [
    { x, z: -20 },
    { x: x + 8, z: 21 },
  ]),
  houses: [-8, 16].map((x) => ({ x, z: 14, width: 8, depth: 6 })),
  roads: [{ x: -17, z: 4, to: { x: 42, z: 4 } }],
  props: [
    { kind: 'lamp', x: 3, z: 8 },
    { kind: 'barrel', x: -15, z: 9 },
    ...[-36, -30, 36].map((x) => ({ kind: 'pine', x, z: -12 })),
  ],
};

export const challenges: readonly Challenge[] = [
  {
    ...CLASSIC,
    id: 'five-rounds',
    name: 'Five rounds',
    lesson:
      'A zombie takes two rounds, and your gun holds five. It fills only inside the shelter, so go out, shoot, and come back.',
    tuning: { ...ALONE, ...SLOW, timeLimit: 60, 'shield.drainPerSecond': 0, 'horde.start': 10, 'zombie.drift': 1 },
    seed: 1,
    stars: threeOf([2, 5, 8], kill),
  },
  {
    ...CLASSIC,
    id: 'fuel-run',
    name: 'Fuel run',
    lesson:
      'The shield burns fuel. Take a can at the station, and carry it to the generator. You drop it if you shoot.',
    tuning: { ...ALONE, ...SLOW, timeLimit: 80, 'shield.start': 16, 'horde.start': 1, 'classicWaves.size': 1 },
    seed: 1,
    stars: threeOf([1, 2, 3], (count) => ({
      text: `Bring ${count} can${count > 1 ? 's' : ''} home`,
      figure: 'fuelDelivered',
      atLeast: count,
    })),
  },
  {
    ...CLASSIC,
    id: 'bodyguard',
    name: 'Bodyguard',
    lesson: 'Scavengers fetch the fuel, but they have no guns. Walk with them, and shoot what chases them.',
    tuning: { 'group.defenders': 0, timeLimit: 100, 'horde.start': 8, 'zombie.drift': 0.9 },
    seed: 1,
    stars: [
      kill(3),
      { text: 'Keep the fuel coming: 5 cans', figure: 'fuelDelivered', atLeast: 5 },
      { text: 'Lose nobody', figure: 'deaths', atMost: 0 },
    ],
  },
  {
    ...ESCAPE,
    id: 'first-bus',
    name: 'The first bus',
    lesson:
      'Walk into the gate to open it. When the bus is due, call everyone out, and board last: the run ends when you do.',
    ownMap: LAY_BY,
    tuning: { ...busAfter(40), ...SLOW, 'bus.roused': 4 },
    seed: 1,
    stars: threeOf([0, 3, 5], boardWith),
  },
  {
    ...ESCAPE,
    id: 'hands-off',
    name: 'Hands off',
    lesson:
      'A zombie holds its victim before it kills, and any hit makes it let go. These ones are hard to kill, so stay close to your scavengers.',
    ownMap: LAY_BY,
    tuning: {
      ...{
        ...ALONE,
        ...busAfter(90),
        'group.scavengers': 4,
        'horde.start': 6,
        'zombie.health': 18,
        'shield.start': 15,
        'stores.rounds': 80,
      },
      ...{ 'people.panicMetres': 0, 'people.takeSeconds': 5, 'zombie.drift': 0.9, 'bus.roused': 0 },
    },
    seed: 2,
    stars: [
      { text: 'Shoot someone free', figure: 'Rescues', atLeast: 1 },
      { text: 'Shoot people free 3 times', figure: 'Rescues', atLeast: 3 },
      boardWith(3),
    ],
  },
  {
    ...ESCAPE,
    id: 'empty-larder',
    name: 'An empty larder',
    lesson:
      'The stores are bare, and you have no scavengers. Fetch food before anyone starves, and keep an eye on the shield.',
    ownMap: { ...LAY_BY, look: 'desert' },
    tuning: {
      ...busAfter(130),
      'group.scavengers': 0,
      'stores.meals': 0,
      'food.hungerPerSecond': 1.2,
      'food.starvingPerSecond': 3,
      'shield.start': 50,
      'shield.drainPerSecond': 0.25,
      'bus.roused': 4,
    },
    seed: 1,
    stars: threeOf([0, 2, 3], boardWith),
  },
  {
    ...ESCAPE,
    id: 'search-party',
    name: 'Search party',
    lesson:
      'Eleven people hide by the houses of the pass. Ask each along while the streets are quiet, and they find their own way home.',
    map: 'pass',
    tuning: busAfter(180),
    seed: 1,
    stars: threeOf([7, 11, 14], boardWith),
  },
  {
    ...ESCAPE,
    id: 'moving-house',
    name: 'Moving house',
    lesson:
      'Nobody in your group fetches fuel. Find a shelter that is nearer to the bus, and call to move in with the people there.',
    map: 'town',
    tuning: { ...busAfter(200), 'group.scavengers': 0, 'escapeWaves.size': 6 },
    seed: 1,
    stars: threeOf([4, 8, 12], boardWith),
  },
  {
    ...ESCAPE,
    id: 'last-drop',
    name: 'The last drop',
    lesson:
      'Four shields burn the fuel of one depot, and there is enough for one. Bring everyone under it before the pumps run dry.',
    map: 'depot',
    tuning: { ...busAfter(270), 'shield.drainPerSecond': 0.55 },
    seed: 1,
    stars: threeOf([5, 10, 15], boardWith),
  },
  {
    ...ESCAPE,
    id: 'high-tide',
    name: 'High tide',
    lesson:
      'Larger waves, and every load must cross a bridge. Each zombie that you kill now is one fewer on the run for the bus.',
    map: 'harbour',
    tuning: { ...busAfter(360), 'escapeWaves.size': 4, 'escapeWaves.growth': 1.2 },
    seed: 7,
    stars: threeOf([2, 7, 11], boardWith),
  },
];

export const daily: DailyRules = {
  ...ESCAPE,
  text: 'The bus comes in four minutes. Get as many on it as you can, and get on yourself.',
  tuning: { 'bus.arrivesSeconds': 240, 'escapeWaves.size': 5, timeLimit: 360 },
  figure: 'Score',
  best: 'highest',
};
