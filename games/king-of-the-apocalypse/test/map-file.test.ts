import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../../src/engine/files/reader.ts';
import { mapFaults } from '../rules/map-faults.ts';
import { mapSchema } from '../rules/map-file.ts';
import { mapOf, pinned } from './position.ts';

const { tuning } = pinned();
const sample = (name: string) => readFile(readFileSync(`test/samples/maps/${name}`), name, mapSchema);
const read = (map: unknown) => readFile(Buffer.from(JSON.stringify(map)), 'my.json', mapSchema);
const { rows } = sample('old-market-1.json');
const withMark = (mark: string, row: number, column: number) =>
  mapOf(rows.with(row - 1, [...rows[row - 1]!].with(column - 1, mark).join('')));

test('a map and a puzzle in format 1 still read, and can be played', () => {
  expect(sample('old-market-1.json')).toMatchObject({ name: 'Old Market', rows: { length: 5 } });
  expect(sample('doorway-1.json').puzzle).toMatchObject({
    dice: [
      [2, 1],
      [1, 2],
    ],
    fightDice: [5, 2],
  });
  for (const name of ['old-market-1.json', 'doorway-1.json']) expect(mapFaults(sample(name), tuning)).toEqual([]);
});

describe('a malformed map', () => {
  test.each([
    ['an unknown mark', withMark('x', 2, 4), '"x" at row 2, column 4 is not a mark'],
    ['an emoji', withMark('🔥', 2, 4), '"🔥" at row 2, column 4 is not a mark'],
    ['a second base', withMark('E', 5, 3), '"E" (the base of El Dorado) at row 5, column 3 is one too many'],
    ['no base', withMark('.', 3, 1), 'needs 1 "A"'],
    ['four starting squares', withMark('.', 1, 2), 'needs 5 "a" (a starting square of Atlantis), and this has 4'],
    ['no respawn point', withMark('.', 3, 8), 'needs at least 1 "r"'],
    ['a short first row', withMark('', 1, 1), 'row 1 has 14 columns, but row 2 has 15'],
    ['65 columns', mapOf(rows.map((row) => row.padEnd(65, '.'))), 'at most 64 by 64, and row 1 has 65 columns'],
    ['65 rows', mapOf([...rows, ...Array(60).fill('.'.repeat(15))]), 'at most 64 by 64, and this has 65 rows'],
  ])('with %s is refused in plain words', (_, map, words) => {
    expect(() => read(map)).toThrow(words);
  });

  test('is not one of exactly 64 by 64', () => {
    expect(read(mapOf([...rows, ...Array(59).fill('')].map((row) => row.padEnd(64, '.')))).rows).toHaveLength(64);
  });
});

describe('a map cannot be played', () => {
  const faultsOf = (road: string) =>
    mapFaults(
      mapOf([
        `aaaaa${road.replace(/./g, '#')}eeeee`,
        `A....${road.replace(/t/g, '.')}....E`,
        `r####${road.replace(/[^t]/g, '#')}#####`,
      ]),
      tuning,
    );

  test('if one flame crosses it with no torch', () => {
    expect(faultsOf('.t')).toEqual([
      expect.stringMatching(/^Atlantis can win with one flame/),
      expect.stringMatching(/^El Dorado can win with one flame/),
    ]);
    expect(faultsOf('.t.')).toEqual([]);
  });

  test('if a gap between torches is longer than any flame', () => {
    expect(faultsOf('t........t')).toEqual([]);
    expect(faultsOf('t.........t')).toHaveLength(2);
  });

  test('if walls cut the chain, though blocks may', () => {
    expect(faultsOf('to.ot')).toEqual([]);
    expect(faultsOf('t.#.t')[0]).toMatch(/no chain of torches to the enemy base, even with every block gone/);
  });
});

describe('a puzzle file', () => {
  const doorway = sample('doorway-1.json');
  const changed = (changes: object) => ({ ...doorway, puzzle: { ...doorway.puzzle, ...changes } });

  test('that cannot be won is reported', () => {
    expect(mapFaults(read(changed({ dice: [[1]] })), tuning)).toEqual(['This puzzle cannot be won with its dice.']);
  });

  test('may have its dice in quotes', () => {
    expect(read(changed({ fightDice: ['5', '2'] }))).toEqual(doorway);
  });

  test('is malformed with a unit in a wall, or fire where there is no torch', () => {
    const place = { side: 'atlantis', row: 1, column: 1 };
    expect(() => read(changed({ units: [{ ...place, type: 'robot' }] }))).toThrow('not on a free square');
    expect(() => read(changed({ litTorches: [place] }))).toThrow('no torch on that square');
  });
});
