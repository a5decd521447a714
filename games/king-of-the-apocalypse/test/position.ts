// Small positions for the rule tests, drawn with a map's marks and a letter for each unit: Z N W D B for the zombie,
// ninja, wizard, dragon and robot of Atlantis, and z n w d b for El Dorado's. T and U are torches lit by each side.
import { expect } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { configure } from '../../../src/engine/settings.ts';
import type { Action } from '../rules/actions.ts';
import { type Direction, NONE } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import type { BoardMap } from '../rules/map-file.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import type { Tuning } from '../rules/tuning.ts';

/** The numbers that these tests assume, so that a change of balance does not break them. */
export const PINNED = {
  turnSeconds: 0,
  fights: 'sides',
  turnsEach: 60,
  dice: 2,
  openingDice: 1,
  dieSides: 4,
  telekinesisSquares: 2,
  zombie: { points: 2, movePoints: 1, blockPoints: 2, combatBonus: 0, flameTurns: 4, awayTurns: 1 },
  ninja: { points: 3, movePoints: 1, blockPoints: 3, combatBonus: 0, flameTurns: 3, awayTurns: 2 },
  wizard: { points: 2, movePoints: 1, blockPoints: 1, combatBonus: -1, flameTurns: 4, awayTurns: 2 },
  dragon: { points: 2, movePoints: 2, blockPoints: 2, combatBonus: 2, flameTurns: 8, awayTurns: 2 },
  robot: { points: 2, movePoints: 1, blockPoints: 1, combatBonus: 0, flameTurns: 3, awayTurns: 2 },
  tabletop: { points: 2, blockPoints: 2, flameTurns: 4, awayTurns: 1 },
} as const;

export function pinned(mode = 'standard', changes: Partial<Tuning> = {}): Config {
  const config = configure<Config>(game, { mode });
  return { ...config, tuning: { ...config.tuning, ...PINNED, ...changes } };
}

export const mapOf = (rows: string[]): BoardMap => ({ format: 1, game: 'king-of-the-apocalypse', name: 'Test', rows });

const TYPES = { z: 'zombie', n: 'ninja', w: 'wizard', d: 'dragon', b: 'robot' } as const;
const WAYS = ['north', 'east', 'south', 'west'] as const;
type Way = (typeof WAYS)[number];

interface Options {
  mode?: string;
  tuning?: Partial<Tuning>;
  flames?: Record<string, number>;
  points?: number;
}

/** Atlantis is to move. Bases and a respawn point that are not drawn are put out of the way, below a wall. */
export function position(drawn: string[], { mode = 'standard', tuning, flames = {}, points = 8 }: Options = {}) {
  const width = drawn[0]!.length;
  const marks = drawn.join('');
  const spare = [...'AEr'].filter((mark) => !marks.includes(mark)).map((mark) => mark.padEnd(width, '#'));
  const rows = [...drawn, '#'.repeat(width), ...spare].map((row) =>
    row.replace(/[znwdb]/gi, '.').replace(/[TU]/g, 't'),
  );
  const config: Config = { ...pinned(mode, tuning), map: mapOf(rows) };
  const letters = marks.match(/[znwdb]/gi)!;
  const state: State = game.setup(pinned(mode, tuning), 1);
  Object.assign(state, { firstMover: 0, log: [{ id: 0, kind: 'turn', side: 0, dice: [points] }] });
  Object.assign(state.position, {
    side: 0,
    points,
    units: letters.map((letter) => ({
      ...state.position.units[0]!,
      type: TYPES[letter.toLowerCase() as keyof typeof TYPES],
      side: letter < 'a' ? 0 : 1,
      cell: marks.indexOf(letter),
      flame: flames[letter] ?? 0,
    })),
    blocks: [...marks].flatMap((mark, cell) => (mark === 'o' ? [cell] : [])),
    torches: (marks.match(/[tTU]/g) ?? []).map((mark) => 'TU'.indexOf(mark)),
  });

  const actionOf = (letter: string, kind: Action['kind'], way: Way, block = 0): Action => {
    const action = { unit: letters.indexOf(letter), direction: WAYS.indexOf(way) as Direction };
    return kind === 'lift' ? { kind, ...action, block } : { kind, ...action };
  };
  const attempt = (move: Move) => game.play(state, state.position.side, move, config);
  const play = (move: Move) => expect(attempt(move)).toBeUndefined();

  return {
    state,
    config,
    unit: (letter: string) => state.position.units[letters.indexOf(letter)]!,
    view: (viewer: number | 'spectator') => game.view(state, viewer, config),
    outcome: () => game.outcome(state, config),
    fights: () => state.log.filter((event) => event.kind === 'fight'),
    attempt,
    /** Why an action is refused. If it is not, it is played. */
    refusal: (...action: Parameters<typeof actionOf>) => attempt(actionOf(...action)),
    act: (...action: Parameters<typeof actionOf>) => play(actionOf(...action)),
    walk(letter: string, ...ways: Way[]) {
      for (const way of ways) play(actionOf(letter, 'move', way));
    },
    /** Takes a step with dice that make these units lose, in this order. */
    attack(letter: string, way: Way, losers: string) {
      const move = actionOf(letter, 'move', way);
      for (let seed = 0; seed < 1000; seed++) {
        state.random = createRandom(seed);
        const trial = structuredClone(state);
        game.play(trial, trial.position.side, move, config);
        const lost = trial.log
          .slice(state.log.length)
          .map((event) => (event.kind === 'fight' ? letters[event.loser] : ''));
        if (lost.join('') === losers) return play(move);
      }
      throw new Error(`No dice make ${losers} lose.`);
    },
    /** Each side ends a turn, so that the same one is to move again. */
    nextRound(rounds = 1) {
      for (let turn = 0; turn < rounds * 2; turn++) play({ kind: 'end' });
      state.position.points = points;
    },
    /** The position as it would be drawn now. */
    picture() {
      const { units, blocks, torches } = state.position;
      let torch = 0;
      const now = [...rows.join('')].map((mark) =>
        mark === 't' ? 'tTU'[torches[torch++]! + 1] : mark.replace('o', '.'),
      );
      for (const cell of blocks) now[cell] = 'o';
      for (const [index, { cell }] of units.entries()) if (cell !== NONE) now[cell] = letters[index];
      return drawn.map((_, row) => now.slice(row * width, (row + 1) * width).join(''));
    },
  };
}
