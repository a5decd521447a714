// The rules of Pig: roll for as long as you dare, and bank. A 1 loses what you have not banked.
import {
  amount,
  count,
  createRandom,
  type GameConfig,
  pick,
  type Random,
  rank,
  type TuningOf,
  type TurnGame,
} from 'rumpus-arcade';
import * as z from 'zod';

const tuning = {
  goal: amount(50, [10, 500], 'The score that wins.', {
    label: 'Play to',
    isWhole: true,
    offers: [20, 50, 100].map((goal) => [goal, `${goal}`]),
  }),
  turnSeconds: count(30, [5, 600], 'How long a player has for each choice, before he banks.'),
};

export type Config = GameConfig<TuningOf<typeof tuning>>;
export type Move = 'roll' | 'bank';

export interface View {
  turn: number;
  /** How many moves have been played. */
  moves: number;
  /** The rolls of this turn, whose sum is the pot. */
  rolls: number[];
  /** By seat. */
  scores: number[];
  busts: number[];
  /** The last move, with the face that it rolled, and the pot that it banked or lost. */
  last?: { seat: number; face?: number; pot: number };
}

export interface State extends View {
  dice: Random;
}

export const potOf = ({ rolls }: View): number => rolls.reduce((sum, face) => sum + face, 0);

const BOT_NAMES = ['Truffle', 'Hamlet', 'Rasher', 'Snout', 'Trotter', 'Curly'];

export const game: TurnGame<State, Move, View, Config> = {
  id: 'pig',
  rulesVersion: 1,
  clock: 'turns',
  players: { min: 2, max: 6 },
  modes: [{ id: 'classic', name: 'Classic', maps: ['table'], defaultPlayers: 2 }],
  maps: { table: { name: 'Table' } },
  mapSchema: z.object({ name: z.string() }),
  tuning,
  moveSchema: z.enum(['roll', 'bank']),
  botName: (seat) => BOT_NAMES[seat],
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),

  setup({ players }, seed) {
    const dice = createRandom(seed);
    const scores: number[] = Array(players).fill(0);
    return { turn: pick(dice, [...scores.keys()]), moves: 0, rolls: [], scores, busts: [...scores], dice };
  },

  // The dice to come are the one secret.
  view: ({ dice: _, ...shown }) => structuredClone(shown),
  waitingOn: ({ turn }) => [turn],
  offers: ({ rolls }) => (rolls.length ? ['roll', 'bank'] : ['roll']),
  timer: ({ moves, rolls }, { tuning }) => ({
    turn: moves,
    seconds: tuning.turnSeconds,
    move: rolls.length ? 'bank' : 'roll',
    isCourtesy: true,
  }),

  play(state, seat, move) {
    if (seat !== state.turn) return 'It is not your turn.';
    if (move === 'bank' && !state.rolls.length) return 'Roll first.';
    const face = move === 'roll' ? pick(state.dice, [1, 2, 3, 4, 5, 6]) : undefined;
    state.moves++;
    state.last = { seat, face, pot: potOf(state) };
    if (face && face > 1) return void state.rolls.push(face);
    if (face) state.busts[seat]++;
    else state.scores[seat] += potOf(state);
    state.rolls = [];
    state.turn = (seat + 1) % state.scores.length;
    return undefined;
  },

  outcome({ scores, busts, moves }, { tuning }) {
    const winner = scores.findIndex((score) => score >= tuning.goal);
    if (winner < 0) return undefined;
    const standings = rank(scores.map((score, seat) => [score, busts[seat]]));
    const columns = [{ label: 'Score' }, { label: 'Busts' }];
    return { winners: [winner], isStalemate: false, columns, standings, metrics: { moves } };
  },

  replaying: {
    watchMoments:
      () =>
      ({ last }) => {
        if (!last || (last.face ?? 1) > 1 || !last.pot) return [];
        return [{ seat: last.seat, text: `${last.face ? 'loses' : 'banks'} ${last.pot}`, isMajor: last.pot >= 20 }];
      },
  },
};
