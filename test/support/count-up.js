// The smallest game of turns, for the engine's own tests: add 1 or 2, and whoever reaches the goal wins.
import * as z from 'zod';
import { count, rank } from '../../dist/index.js';

const game = {
  id: 'count-up',
  rulesVersion: 1,
  clock: 'turns',
  players: { min: 2, max: 2 },
  modes: [{ id: 'classic', name: 'Classic', maps: ['plain'], defaultPlayers: 2 }],
  maps: { plain: { name: 'Plain' } },
  mapSchema: z.object({ name: z.string() }),
  tuning: { goal: count(4, [2, 100], 'The total that wins.') },
  moveSchema: z.literal([1, 2]),
  botName: (seat) => `Counter ${seat + 1}`,
  sides: () => [0, 1].map((seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),
  setup: () => ({ turn: 0, total: 0 }),
  view: (state) => ({ ...state }),
  waitingOn: ({ turn }) => [turn],
  offers: () => [1, 2],
  timer: () => undefined,
  play(state, seat, move) {
    if (seat !== state.turn) return 'It is not your turn.';
    Object.assign(state, { turn: 1 - seat, total: state.total + move });
  },
  outcome({ turn, total }, { tuning }) {
    if (total < tuning.goal) return undefined;
    const standings = rank([0, 1].map((seat) => [Number(seat !== turn)]));
    return { winners: [1 - turn], isStalemate: false, columns: [{ label: 'Wins' }], standings, metrics: {} };
  },
};

export const manifest = {
  apiVersion: 1,
  id: game.id,
  name: 'Count Up',
  tagline: 'Reach the goal first.',
  page: { label: 'Abacus', path: '/abacus' },
  loadRules: async () => game,
  loadBots: async () => ({ think: () => [1] }),
};
