import {
  count,
  createRandom,
  type GameConfig,
  pick,
  type Random,
  rank,
  type TurnBots,
  type TurnGame,
} from 'rumpus-arcade';
import * as z from 'zod';

// Pig: roll for as long as you dare, and bank. A 1 loses what you have not banked.
type Move = 'roll' | 'bank';
type View = { turn: number; pot: number; scores: number[] };
type State = View & { dice: Random };
type Config = GameConfig<{ goal: number }>;

export const game: TurnGame<State, Move, View, Config> = {
  id: 'pig',
  rulesVersion: 1,
  clock: 'turns',
  players: { min: 2, max: 6 },
  modes: [{ id: 'classic', name: 'Classic', maps: ['table'], defaultPlayers: 2 }],
  maps: { table: { name: 'Table' } },
  mapSchema: z.object({ name: z.string() }),
  tuning: { goal: count(50, [10, 500], 'The score that wins.') },
  moveSchema: z.enum(['roll', 'bank']),
  botName: (seat) => `Piglet ${seat + 1}`,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),
  setup: ({ players }, seed) => ({ turn: 0, pot: 0, scores: Array(players).fill(0), dice: createRandom(seed) }),
  // The dice to come are the one secret.
  view: ({ turn, pot, scores }) => ({ turn, pot, scores: [...scores] }),
  waitingOn: ({ turn }) => [turn],
  offers: () => ['roll', 'bank'],
  timer: () => undefined,
  play(state, seat, move) {
    if (seat !== state.turn) return 'It is not your turn.';
    const roll = move === 'roll' ? pick(state.dice, [1, 2, 3, 4, 5, 6]) : 0;
    if (move === 'bank') state.scores[seat]! += state.pot;
    if (roll > 1) state.pot += roll;
    else [state.pot, state.turn] = [0, (seat + 1) % state.scores.length];
    return undefined;
  },
  outcome({ scores }, { tuning }) {
    const winners = scores.flatMap((score, seat) => (score >= tuning.goal ? [seat] : []));
    if (!winners.length) return undefined;
    const standings = rank(scores.map((score) => [score]));
    return { winners, isStalemate: false, columns: [{ label: 'Score' }], standings, metrics: {} };
  },
};

const BANKS_AT = { easy: 4, normal: 10, hard: 20 };

export const bots: TurnBots<Move, View, Config> = {
  think: ({ pot }, { level }) => [pot < BANKS_AT[level] ? 'roll' : 'bank'],
};
