// The rules: run to the coin before the others do. It then moves to another of the map's spots.
import {
  amount,
  createRandom,
  type GameConfig,
  type GameInput,
  type GameView,
  pick,
  type Random,
  type RealTimeGame,
  rank,
  shape,
  type TuningOf,
} from 'rumpus-arcade';
import { clamp, cos, flatDistance, hypot, lagShape, type Spot, sin, TAU, type Vec3 } from 'rumpus-arcade/engine';
import { type Field, fieldSchema, yard } from './map.ts';

export const TICKS_PER_SECOND = 30;
export const RADIUS = 0.6;

const tuning = {
  matchSeconds: amount(30, [3, 300], 'How long a match lasts.', {
    label: 'Length',
    offers: [
      [10, '10 s'],
      [30, '30 s'],
      [60, '1 min'],
    ],
  }),
  metresPerSecond: amount(6, [1, 20], 'How fast everyone runs.'),
};

export type Config = GameConfig<TuningOf<typeof tuning>, Field>;

export interface Input extends GameInput {
  moveX: number;
  moveZ: number;
}

export interface Runner extends Vec3 {
  score: number;
}

export interface View extends GameView<Runner> {
  /** By seat. */
  runners: readonly Runner[];
  coin: Spot;
}

export interface State {
  tick: number;
  runners: Runner[];
  coin: Spot;
  random: Random;
}

const { list, optional, smooth, stepped, struct, whole } = shape;
const [axis, metres, still] = [stepped(0.05, [-1, 1]), smooth(0.001), stepped(0.01)];
const runner = struct<Runner>({ x: metres, y: metres, z: metres, score: whole });

/** The server plays it for everyone, and each page plays it ahead for its own player. */
function run(body: Vec3, { moveX, moveZ }: Input, { map, tuning }: Config): void {
  const stride = tuning.metresPerSecond / TICKS_PER_SECOND / Math.max(1, hypot(moveX, moveZ));
  body.x = clamp(body.x + moveX * stride, RADIUS - map.width / 2, map.width / 2 - RADIUS);
  body.z = clamp(body.z + moveZ * stride, RADIUS - map.depth / 2, map.depth / 2 - RADIUS);
}

export const game: RealTimeGame<State, Input, View, Config> = {
  id: 'my-game',
  rulesVersion: 1,
  clock: { ticksPerSecond: TICKS_PER_SECOND },
  players: { min: 2, max: 6 },
  modes: [{ id: 'classic', name: 'Classic', maps: ['yard'], defaultPlayers: 3 }],
  maps: { yard },
  mapSchema: fieldSchema,
  mapFaults: ({ spots, width, depth }) => [
    ...(spots.length < 2 ? ['It needs two spots for the coin.'] : []),
    ...(spots.some(({ x, z }) => Math.abs(x) > width / 2 || Math.abs(z) > depth / 2)
      ? ['A spot is off the field.']
      : []),
  ],
  tuning,
  inputShape: struct<Input>({ moveX: axis, moveZ: axis, lag: lagShape(TICKS_PER_SECOND) }),
  viewShape: struct<View>({
    tick: whole,
    own: optional(runner),
    runners: list(runner),
    coin: struct<Spot>({ x: still, z: still }),
  }),
  idle: { moveX: 0, moveZ: 0, lag: 0 },
  botName: (seat) => `Magpie ${seat + 1}`,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),

  setup({ players, map }, seed) {
    const random = createRandom(seed);
    // Math.sin and Math.cos differ between browsers. The engine's give the same bits everywhere.
    const angles = Array.from({ length: players }, (_, seat) => (seat / players) * TAU);
    const runners = angles.map((angle) => ({ x: 2 * sin(angle), y: 0, z: 2 * cos(angle), score: 0 }));
    return { tick: 0, runners, coin: pick(random, map.spots) ?? { x: 0, z: 0 }, random };
  },

  step(state, inputs, config) {
    const { runners, coin } = state;
    state.tick++;
    for (const [seat, each] of runners.entries()) run(each, inputs[seat], config);
    const takers = runners.filter((each) => flatDistance(each, coin) < 2 * RADIUS);
    if (!takers.length) return;
    pick(state.random, takers).score++;
    const others = config.map.spots.filter((spot) => flatDistance(spot, coin) > 0);
    state.coin = pick(state.random, others) ?? coin;
  },

  predict: (own, input, _tick, _view, config) => run(own, input, config),

  view: ({ tick, runners, coin }, viewer) => ({
    tick,
    own: viewer === 'spectator' ? undefined : { ...runners[viewer] },
    runners: runners.map((each) => ({ ...each })),
    coin,
  }),

  outcome({ tick, runners }, { tuning }) {
    if (tick < tuning.matchSeconds * TICKS_PER_SECOND) return undefined;
    const standings = rank(runners.map(({ score }) => [score]));
    const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
    const coins = runners.reduce((sum, { score }) => sum + score, 0);
    return { winners, isStalemate: false, columns: [{ label: 'Coins' }], standings, metrics: { coins } };
  },
};
