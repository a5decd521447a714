// The rules: take a few stones from the pile in turn. Whoever takes the last one wins.
import { count, createRandom, type GameConfig, pick, rank, type TuningOf, type TurnGame } from 'rumpus-arcade';
import * as z from 'zod';

const tuning = {
  stones: count(16, [5, 100], 'The smallest pile that a match starts with.'),
  mostTaken: count(3, [2, 9], 'The most stones that one move takes.'),
};

export type Config = GameConfig<TuningOf<typeof tuning>>;
export type Move = { take: number };

export interface State {
  stones: number;
  turn: number;
  /** By seat. */
  taken: number[];
}

export const game: TurnGame<State, Move, State, Config> = {
  id: 'my-game',
  rulesVersion: 1,
  clock: 'turns',
  players: { min: 2, max: 4 },
  modes: [{ id: 'classic', name: 'Classic', maps: ['table'], defaultPlayers: 2 }],
  maps: { table: { name: 'Table' } },
  mapSchema: z.object({ name: z.string() }),
  tuning,
  moveSchema: z.strictObject({ take: z.int().min(1) }),
  botName: (seat) => `Pebble ${seat + 1}`,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),

  setup({ players, tuning }, seed) {
    const random = createRandom(seed);
    const taken: number[] = Array(players).fill(0);
    return { stones: tuning.stones + pick(random, [0, 1, 2, 3]), turn: pick(random, [...taken.keys()]), taken };
  },

  // Nothing is secret, so everyone is shown a copy of the whole state.
  view: (state) => structuredClone(state),
  waitingOn: ({ turn }) => [turn],
  offers: ({ stones }, { tuning }) =>
    Array.from({ length: Math.min(stones, tuning.mostTaken) }, (_, index) => ({ take: index + 1 })),
  timer: ({ stones }) => ({ turn: stones, seconds: 60, move: { take: 1 }, isCourtesy: true }),

  play(state, seat, { take }, { players, tuning }) {
    if (seat !== state.turn) return 'It is not your turn.';
    if (take > Math.min(state.stones, tuning.mostTaken)) return 'That is too many stones.';
    state.stones -= take;
    state.taken[seat] += take;
    if (state.stones > 0) state.turn = (seat + 1) % players;
    return undefined;
  },

  outcome({ stones, turn, taken }) {
    if (stones > 0) return undefined;
    const standings = rank(taken.map((count, seat) => [Number(seat === turn), count]));
    return {
      winners: [turn],
      isStalemate: false,
      columns: [{ label: 'Won' }, { label: 'Stones' }],
      standings,
      metrics: {},
    };
  },
};
