// Every number of King of the Apocalypse that a designer might change.
import { amount, count, oneOf, perSide, type TuningOf } from '../../../src/engine/tuning.ts';

type UnitNumbers = [points: number, move: number, block: number, combat: number, flame: number, away: number];

const unit = ([points, move, block, combat, flame, away]: UnitNumbers) => ({
  points: count(points, [1, 8], 'The most action points that it can use in a turn.'),
  movePoints: count(move, [1, 8], 'What a move costs it.'),
  blockPoints: count(block, [1, 8], 'What moving a block costs it.'),
  // A lead of five could never lose, and no pairing may be certain.
  combatBonus: count(combat, [-2, 2], 'What it adds to its die in a fight.'),
  flameTurns: count(flame, [1, 20], 'How many turns its flame lasts, counting the one on which it is taken.'),
  awayTurns: count(away, [0, 10], 'How many turns it misses after a defeat.'),
  isLeftOut: {
    initial: false,
    about: 'Whether the side plays without it. A puzzle has the units that its file lists.',
  },
});

export const tuningTable = {
  turnSeconds: amount(0, [0, 3600], 'The turn timer. At 0 there is none.', {
    label: 'Turn timer',
    offers: [
      [0, 'Off'],
      [30, '30 s'],
      [60, '1 min'],
      [120, '2 min'],
    ],
  }),
  fights: oneOf(
    [
      ['sides', 'Side by side'],
      ['diagonals', 'Diagonals too'],
    ],
    'Which neighbours fight.',
    'Fights',
  ),
  turnsEach: count(60, [1, 500], 'After this many turns each, it is a stalemate.'),
  ...perSide({
    dice: count(2, [1, 4], 'How many dice are rolled for action points.'),
    openingDice: count(1, [1, 4], 'How many are rolled on the very first turn.'),
    dieSides: count(4, [2, 12], 'How many sides they have.'),
    telekinesisSquares: count(
      2,
      [1, 4],
      'How many squares away, by north, east, south and west, a wizard can move a block.',
    ),

    zombie: unit([2, 1, 2, 0, 4, 1]),
    ninja: unit([3, 1, 3, 0, 3, 2]),
    wizard: unit([2, 1, 1, -1, 4, 2]),
    dragon: unit([2, 2, 2, 2, 8, 2]),
    robot: unit([2, 1, 1, 0, 3, 2]),

    tabletop: {
      points: count(2, [1, 8], 'On paper, the most action points that any unit can use in a turn. A move costs 1.'),
      blockPoints: count(2, [1, 8], 'On paper, what moving a block costs anyone but a robot or a wizard, who pay 1.'),
      flameTurns: count(4, [1, 6], "On paper, how many turns anyone's flame lasts."),
      awayTurns: count(
        1,
        [0, 10],
        'On paper, how many turns anyone but a zombie misses after a defeat. A zombie misses one fewer.',
      ),
    },
  }),
};

export type Tuning = TuningOf<typeof tuningTable>;
