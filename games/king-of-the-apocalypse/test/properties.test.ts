import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, pick, shuffled } from '../../../src/engine/random.ts';
import { boardOf, DIRECTIONS, NONE } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import { statsOf } from '../rules/units.ts';
import { mapOf, pinned } from './position.ts';

/** Crowded boards, so that random play soon fights, shifts blocks, turns torches and wins. */
const MARKS = [...'AEaaaaaeeeeerroooooottt###'.padEnd(7 * 6, '.')];

const matches = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('standard', 'veiled', 'tabletop'),
  fights: fc.constantFrom('sides', 'diagonals'),
});

/** Calls `check` on every position of some random matches. */
function inRandomPlay(numRuns: number, moves: number, check: (state: State, config: Config) => void) {
  fc.assert(
    fc.property(matches, ({ seed, mode, fights }) => {
      const random = createRandom(seed);
      const map = mapOf(shuffled(random, MARKS).join('').match(/.{7}/g)!);
      const config = { ...pinned(mode, { fights }), map };
      const state = game.setup(config, seed);
      for (let played = 0; played < moves && !game.outcome(state, config); played++) {
        const { side } = state.position;
        const move = pick(random, game.offers(game.view(state, side, config), config));
        expect(game.play(state, side, move, config)).toBeUndefined();
        check(state, config);
      }
    }),
    { numRuns, endOnFailure: true },
  );
}

const indexes = (count: number) => Array.from({ length: count + 2 }, (_, index) => index - 1);
const EVERY_MOVE: Move[] = [
  { kind: 'end' },
  { kind: 'undo' },
  ...indexes(10).flatMap((unit) =>
    DIRECTIONS.flatMap((direction): Move[] => [
      ...(['move', 'push', 'pull'] as const).map((kind) => ({ kind, unit, direction })),
      ...indexes(6).map((block) => ({ kind: 'lift' as const, unit, block, direction })),
    ]),
  ),
];
const nameOf = (move: Move) => JSON.stringify(move, ['kind', 'unit', 'block', 'direction']);
const NAMES = EVERY_MOVE.map(nameOf);

describe('in any match', () => {
  test('nothing overlaps, or stands in a wall, a torch or a base', () => {
    inRandomPlay(40, 150, ({ position: { units, blocks } }, { map }) => {
      const cells = [...units.map(({ cell }) => cell).filter((cell) => cell !== NONE), ...blocks];
      expect(new Set(cells).size).toBe(cells.length);
      expect(cells.map((cell) => boardOf(map).marks[cell] ?? '#').join('')).toMatch(/^[.oaer]+$/);
    });
  });

  test('every block is still there, and none rests on a respawn point', () => {
    inRandomPlay(40, 150, ({ position: { blocks } }, { map }) => {
      expect([...new Set(blocks)].map((cell) => boardOf(map).marks[cell]).join('')).toMatch(/^[.oae]{6}$/);
    });
  });

  test('no unit exceeds its points or its flame, and together they spend no more than was rolled', () => {
    inRandomPlay(40, 150, ({ position: { units, points }, log }, config) => {
      const rolled = log.findLast((event) => event.kind === 'turn')!.dice.reduce((sum, die) => sum + die);
      expect(points).toBeGreaterThanOrEqual(0);
      expect(units.reduce((sum, { spent }) => sum + spent, points)).toBe(rolled);
      const limits = units.map(({ type, side }) => statsOf(type, config, side));
      expect(
        units.filter(({ spent, flame }, at) => spent > limits[at]!.points || flame > limits[at]!.flameTurns),
      ).toEqual([]);
    });
  });

  test('every offered move is accepted, and every other is refused with a reason and no change', () => {
    inRandomPlay(12, 50, (state, config) => {
      const before = JSON.stringify(state);
      for (const seat of [0, 1]) {
        const offered = game.offers(game.view(state, seat, config), config);
        expect(offered.filter((move) => game.play(JSON.parse(before), seat, move, config))).toEqual([]);
        const names = new Set(offered.map(nameOf));
        const others = EVERY_MOVE.filter((_, index) => !names.has(NAMES[index]!));
        expect(others.filter((move) => !game.play(state, seat, move, config))).toEqual([]);
        expect(JSON.stringify(state)).toBe(before);
      }
    });
  });

  test('swapping the types that I cannot see changes nothing in my view', () => {
    inRandomPlay(20, 40, (state, config) => {
      for (const seat of [0, 1]) {
        const swapped = structuredClone(state);
        const hidden = swapped.position.units.filter(({ side, isRevealed }) => side !== seat && !isRevealed);
        const types = hidden.map(({ type }) => type);
        for (const [index, unit] of hidden.entries()) unit.type = types.at(index - 1)!;
        expect(JSON.stringify(game.view(swapped, seat, config))).toBe(JSON.stringify(game.view(state, seat, config)));
      }
    });
  });
});
