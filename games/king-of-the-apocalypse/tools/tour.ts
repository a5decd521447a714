// The solo tour of King of the Apocalypse, and its daily challenge: five puzzles, three small duels, three full games.
import type { Challenge, DailyRules, Goal } from '../../../src/engine/challenge.ts';
import { PUZZLES } from '../rules/puzzles/puzzles.ts';
import { UNIT_TYPES, type UnitType } from '../rules/units.ts';

/** A puzzle gets this many more turns than it needs, and each one that is used costs a star. */
const SPARE_DICE = [
  [2, 2],
  [2, 2],
];

function puzzle(id: keyof typeof PUZZLES, lesson: string): Challenge {
  const file = PUZZLES[id];
  const { dice } = file.puzzle;
  const within = (turns: number): Goal => ({
    text: `Win in ${turns} turns`,
    wins: true,
    figure: 'turns',
    atMost: turns,
  });
  return {
    ...{ id, name: file.name, lesson, mode: 'puzzles', level: 'easy', seed: 1 },
    ownMap: { ...file, puzzle: { ...file.puzzle, brief: lesson, dice: [...dice, ...SPARE_DICE] } },
    stars: [within(dice.length + 2), within(dice.length + 1), within(dice.length)],
  };
}

/** A round is a turn for each side. */
const byRound = (round: number): Goal => ({
  text: `Win by round ${round}`,
  wins: true,
  figure: 'turns',
  atMost: 2 * round,
});

const WIN: Goal = { text: 'Win', wins: true };

const sides = (...[own, theirs]: [UnitType[], UnitType[]]): Record<string, boolean> =>
  Object.fromEntries(
    UNIT_TYPES.flatMap((type) => [
      [`side1.${type}.isLeftOut`, !own.includes(type)],
      [`side2.${type}.isLeftOut`, !theirs.includes(type)],
    ]),
  );

const board = (name: string, rows: string[]): unknown => ({ format: 1, game: 'king-of-the-apocalypse', name, rows });

export const challenges: readonly Challenge[] = [
  puzzle(
    'first-light',
    'Walk your zombie beside your own base to take a flame, then carry it beside the base of El Dorado. End the turn when he can go no further.',
  ),
  puzzle(
    'pass-it-on',
    'A carrier who steps beside a torch lights it. Then any of your units can take a fresh flame from it, even from the far side of a wall.',
  ),
  puzzle(
    'heave',
    'Walk into a block to push it. This one is jammed against the base, so have your robot pull it clear: he steps back, and it follows.',
  ),
  puzzle(
    'make-way',
    'Step beside an enemy and you fight. Here you always roll 3 and they roll 4, so only your dragon, who adds 2, can clear the way.',
  ),
  puzzle(
    'gifted',
    'With no flame, a ninja runs two squares a point. A wizard stands still and moves a block up to two squares away, even sideways.',
  ),
  {
    id: 'foot-race',
    name: 'Foot Race',
    lesson:
      'Now the dice are real, and the enemy moves. Light the torches as you go, and end your turns out of his reach.',
    ownMap: board('Foot Race', [
      '##...........##',
      '.aa..t...t..ee.',
      'Aa....r#r....eE',
      '.aa..t...t..ee.',
      '##...........##',
    ]),
    tuning: sides(['ninja', 'zombie'], ['zombie', 'robot']),
    level: 'easy',
    seed: 11,
    stars: [WIN, byRound(14), byRound(8)],
  },
  {
    id: 'hold-the-gate',
    name: 'Hold the Gate',
    lesson:
      'Their ninja is faster than any of yours. Send your runners out, and then stand your dragon in the gate: he wins four fights in five.',
    ownMap: board('Hold the Gate', [
      '....#...........',
      '.aa.#..t...t.ee.',
      'Aa.....r.r....eE',
      '.aa.#..t...t.ee.',
      '....#...........',
    ]),
    tuning: sides(['zombie', 'dragon', 'robot'], ['ninja', 'wizard']),
    level: 'normal',
    seed: 2,
    stars: [WIN, byRound(22), byRound(14)],
  },
  {
    id: 'roadworks',
    name: 'Roadworks',
    lesson:
      'A block costs your robot and your wizard one point, and their units two or three. Dig your own road, and stop up theirs.',
    ownMap: board('Roadworks', [
      '....#.....#....',
      '.aa.o..t..o.ee.',
      'Aa..t.r.r.t..eE',
      '.aa.o..t..o.ee.',
      '....#.....#....',
    ]),
    tuning: sides(['zombie', 'wizard', 'robot'], ['ninja', 'zombie']),
    level: 'normal',
    seed: 8,
    stars: [WIN, byRound(24), byRound(16)],
  },
  {
    id: 'five-a-side',
    name: 'Five a Side',
    lesson:
      'A whole game. You never have points for everyone: give most to one runner, and keep guards near your base.',
    map: 'boulevard',
    level: 'easy',
    seed: 7,
    stars: [WIN, byRound(24), byRound(14)],
  },
  {
    id: 'behind-the-veil',
    name: 'Behind the Veil',
    lesson:
      'An enemy is a stranger until it fights or uses its gift. One that creeps may be the dragon, so watch how each moves before you attack.',
    mode: 'veiled',
    map: 'forum',
    level: 'normal',
    seed: 8,
    stars: [WIN, byRound(30), byRound(18)],
  },
  {
    id: 'the-crown',
    name: 'The Crown',
    lesson:
      'The hard bot weighs your best reply to every roll. Take its torches behind it, and make it guard two runners at once.',
    map: 'crossing',
    level: 'hard',
    seed: 8,
    stars: [WIN, byRound(36), byRound(24)],
  },
];

export const daily: DailyRules = {
  text: 'Beat the normal bot in as few turns as you can. The turns of both sides count.',
  mode: 'standard',
  level: 'normal',
  figure: 'turns',
  best: 'lowest',
  mustWin: true,
};
