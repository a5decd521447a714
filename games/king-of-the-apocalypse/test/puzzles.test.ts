import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { solvePuzzle } from '../bots/bots.ts';
import type { Action } from '../rules/actions.ts';
import { NONE } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import type { Config, Position } from '../rules/position.ts';
import { PUZZLES } from '../rules/puzzles/puzzles.ts';
import { searchPuzzle } from '../rules/puzzles/search.ts';

type Idea = (before: Position, action: Action, after: Position) => boolean;

const defeats =
  (loser: number): Idea =>
  (before, _, after) =>
    after.units.some(({ side, cell }, unit) => side === loser && cell === NONE && before.units[unit]!.cell !== NONE);

const IDEAS = {
  pushing: (_, { kind }) => kind === 'push',
  pulling: (_, { kind }) => kind === 'pull',
  telekinesis: (_, { kind }) => kind === 'lift',
  dashing: (before, _, after) => before.points === after.points,
  'turning a torch': (before, _, after) => String(before.torches) !== String(after.torches),
  'winning a fight': defeats(1),
  'losing a fight': defeats(0),
} satisfies Record<string, Idea>;

const NEEDS: Record<keyof typeof PUZZLES, (keyof typeof IDEAS)[]> = {
  'first-light': [],
  'pass-it-on': ['turning a torch'],
  shove: ['pushing'],
  heave: ['pulling'],
  'make-way': ['winning a fight'],
  gifted: ['telekinesis', 'dashing'],
  'cold-feet': ['dashing'],
  bulldozer: ['pushing', 'winning a fight'],
  'hand-to-hand': ['turning a torch'],
  'last-spark': ['pulling', 'turning a torch'],
  'soft-target': ['winning a fight', 'turning a torch'],
  'dead-end': ['losing a fight'],
  coronation: ['pushing', 'pulling', 'turning a torch', 'winning a fight', 'dashing'],
};

/** With the shipped tuning, not the pinned one: a change of balance that spoils a puzzle must fail here. */
function begin(map: string) {
  const config = configure<Config>(game, { mode: 'puzzles', map });
  const state = game.setup(config, 1);
  return { config, state, hint: () => solvePuzzle(game.view(state, 0, config), config) };
}

describe.each(Object.keys(PUZZLES) as (keyof typeof PUZZLES)[])('the puzzle %s', (id) => {
  const { dice, brief } = PUZZLES[id].puzzle;

  test("is won by the solver's answer", () => {
    const { state, config, hint } = begin(id);
    for (const move of hint()!) expect(game.play(state, 0, move, config)).toBeUndefined();
    expect(game.outcome(state, config)).toMatchObject({ winners: [0], isStalemate: false });
  });

  test('cannot be won in fewer turns than its brief says', () => {
    const { state, config } = begin(id);
    const map = { ...config.map, puzzle: { ...config.map.puzzle!, dice: dice.slice(0, -1) } };
    expect(searchPuzzle(state.position, { ...config, map })).toMatchObject({ moves: undefined, isComplete: true });
    expect(brief).toContain(`${['one', 'two', 'three'][dice.length - 1]} turns`);
  });

  test.each(NEEDS[id])('cannot be won without %s', (idea) => {
    const { state, config } = begin(id);
    const search = searchPuzzle(state.position, config, (...step) => !IDEAS[idea](...step));
    expect(search).toMatchObject({ moves: undefined, isComplete: true });
  });
});

test('hints, taken one move at a time, lead to the win', () => {
  const { state, config, hint } = begin('heave');
  for (let left = hint()!.length; left > 0; left--) game.play(state, 0, hint()![0]!, config);
  expect(game.outcome(state, config)?.winners).toEqual([0]);
});

test('a wasted turn leaves no answer, and the puzzle ends when its dice run out', () => {
  const { state, config, hint } = begin('heave');
  game.play(state, 0, { kind: 'end' }, config);
  expect(hint()).toBeUndefined();
  game.play(state, 0, { kind: 'end' }, config);
  expect(game.outcome(state, config)?.winners).toEqual([]);
});

test('the search gives up on a huge puzzle, and does not call it unwinnable', () => {
  const { config } = begin('first-light');
  const rows = ['A.....r', '', '', ...Array(60).fill('o'.repeat(64)), 'E'].map((row) => row.padEnd(64, '.'));
  const map = { ...config.map, rows, puzzle: { ...config.map.puzzle!, dice: Array(10).fill([4, 4]) } };
  const huge = { ...config, map };
  expect(searchPuzzle(game.setup(huge, 1).position, huge)).toEqual({ moves: undefined, isComplete: false });
  expect(game.mapFaults!(map, config.tuning)).toEqual([]);
});
