// The schema of a map file, and its validation. Rows and columns are counted from 1 in messages and in files.
import * as z from 'zod';
import { checked, type MapFault, mapHeader } from '../../../src/engine/map-fields.ts';
import { UNIT_TYPES } from './units.ts';

export const MAX_SQUARES_ACROSS = 64;
export const MAX_PUZZLE_UNITS = 10;

export const MARKS = {
  '.': 'ground',
  '#': 'a wall',
  o: 'a block',
  t: 'a torch',
  r: 'a respawn point',
  A: 'the base of Atlantis',
  E: 'the base of El Dorado',
  a: 'a starting square of Atlantis',
  e: 'a starting square of El Dorado',
} as const;

const place = { row: z.int().min(1).max(MAX_SQUARES_ACROSS), column: z.int().min(1).max(MAX_SQUARES_ACROSS) };
const side = z.enum(['atlantis', 'el-dorado']);

/** Atlantis is to win within as many turns as `dice` lists. El Dorado stands still, but fights. */
const puzzleSchema = z.strictObject({
  /** What it teaches or asks, for the player. */
  brief: z.string().max(400),
  /** The dice of each turn. */
  dice: z
    .array(z.array(z.int().min(1).max(6)).min(1).max(4))
    .min(1)
    .max(10),
  /** The attacker's and the defender's roll, in every fight. If that is a tie, the attacker's next is a 1 and the defender's a 6. */
  fightDice: z.tuple([z.int().min(1).max(6), z.int().min(1).max(6)]).default([3, 4]),
  units: z
    .array(z.strictObject({ side, type: z.enum(UNIT_TYPES), ...place, flame: z.int().min(0).max(20).default(0) }))
    .min(1)
    .max(MAX_PUZZLE_UNITS),
  litTorches: z
    .array(z.strictObject({ side, ...place }))
    .max(100)
    .default([]),
});

const fileSchema = z.strictObject({
  ...mapHeader('king-of-the-apocalypse'),
  /** One line on the strategies that the map rewards. */
  about: z.string().max(200).optional(),
  rows: z.array(z.string().min(1)).min(1),
  puzzle: puzzleSchema.optional(),
});

export type BoardMap = z.output<typeof fileSchema>;
export type Puzzle = z.output<typeof puzzleSchema>;

function faultInSize({ rows }: BoardMap): MapFault {
  const limit = `a map is at most ${MAX_SQUARES_ACROSS} by ${MAX_SQUARES_ACROSS}`;
  if (rows.length > MAX_SQUARES_ACROSS)
    return { path: ['rows'], message: `${limit}, and this has ${rows.length} rows` };
  const wide = rows.findIndex((row) => row.length > MAX_SQUARES_ACROSS);
  return wide < 0
    ? undefined
    : { path: ['rows', wide], message: `${limit}, and row ${wide + 1} has ${rows[wide]!.length} columns` };
}

function faultInRows({ rows }: BoardMap): MapFault {
  // Rows are compared with the commonest width, so that a mistake in the first row is not blamed on the second.
  const alike = rows.map((row) => rows.filter(({ length }) => length === row.length).length);
  const usual = alike.indexOf(Math.max(...alike));
  for (const [index, row] of rows.entries()) {
    const marks = [...row];
    const column = marks.findIndex((mark) => !Object.hasOwn(MARKS, mark));
    const path = ['rows', index];
    if (column >= 0) {
      const known = Object.keys(MARKS).join(' ');
      return {
        path,
        message: `"${marks[column]}" at row ${index + 1}, column ${column + 1} is not a mark; the marks are ${known}`,
      };
    }
    if (row.length !== rows[usual]!.length) {
      return {
        path,
        message: `row ${index + 1} has ${row.length} columns, but row ${usual + 1} has ${rows[usual]!.length}`,
      };
    }
  }
  return undefined;
}

function faultInCounts({ rows, puzzle }: BoardMap): MapFault {
  const starts = puzzle ? 0 : UNIT_TYPES.length;
  const wanted = {
    A: [1, 1],
    E: [1, 1],
    a: [starts, starts],
    e: [starts, starts],
    r: [1, Number.POSITIVE_INFINITY],
  } as const;
  for (const [mark, [min, max]] of Object.entries(wanted)) {
    const found = rows.flatMap((row, index) =>
      [...row].flatMap((each, column) => (each === mark ? [[index, column] as const] : [])),
    );
    const what = `"${mark}" (${MARKS[mark as keyof typeof MARKS]})`;
    if (found.length < min)
      return {
        path: ['rows'],
        message: `a map needs ${min < max ? 'at least ' : ''}${min} ${what}, and this has ${found.length}`,
      };
    const extra = found[max];
    if (extra) {
      return {
        path: ['rows', extra[0]],
        message: `${what} at row ${extra[0] + 1}, column ${extra[1] + 1} is one too many; a ${puzzle ? 'puzzle' : 'map'} has ${max}`,
      };
    }
  }
  return undefined;
}

function faultInPuzzle({ rows, puzzle }: BoardMap): MapFault {
  if (!puzzle) return undefined;
  const markAt = ({ row, column }: { row: number; column: number }): string => rows[row - 1]?.[column - 1] ?? '#';
  const { units, litTorches } = puzzle;
  const stray = units.findIndex(
    (unit, index) =>
      !'.r'.includes(markAt(unit)) ||
      units.findIndex(({ row, column }) => row === unit.row && column === unit.column) < index,
  );
  if (stray >= 0) return { path: ['puzzle', 'units', stray], message: 'this unit is not on a free square' };
  const unlit = litTorches.findIndex((torch) => markAt(torch) !== 't');
  return unlit < 0 ? undefined : { path: ['puzzle', 'litTorches', unlit], message: 'there is no torch on that square' };
}

/** A grid of known marks, which may still lack what a game needs. */
export const sketchSchema = checked(fileSchema, (map) => faultInSize(map) ?? faultInRows(map));

export const mapSchema = checked(sketchSchema, (map) => faultInCounts(map) ?? faultInPuzzle(map));
