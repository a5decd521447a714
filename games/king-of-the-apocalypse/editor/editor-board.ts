// A board as the editor holds it: lists of things on squares, in place of rows of marks. With units, it is a puzzle.
import * as z from 'zod';
import { type BoardMap, MARKS, MAX_PUZZLE_UNITS, MAX_SQUARES_ACROSS } from '../rules/map-file.ts';
import { UNIT_TYPES } from '../rules/units.ts';
import { DICE_EXPECTED, DICE_TEXT, diceIn, diceText } from '../tools/dice-text.ts';

const count = z.int().min(1).max(MAX_SQUARES_ACROSS);
const square = { x: count, z: count };
const side = z.enum(['atlantis', 'el-dorado']);
const die = z.int().min(1).max(6);

export const editorBoardSchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().max(200),
  width: count,
  depth: count,
  brief: z.string().max(400),
  dice: z.string().max(100).regex(DICE_TEXT, DICE_EXPECTED),
  attackerRolls: die,
  defenderRolls: die,
  marks: z.array(z.strictObject({ mark: z.enum(Object.keys(MARKS)), ...square })).max(MAX_SQUARES_ACROSS ** 2),
  litTorches: z.array(z.strictObject({ side, ...square })).max(100),
  units: z
    .array(z.strictObject({ side, type: z.enum(UNIT_TYPES), ...square, flame: z.int().min(0).max(20).default(0) }))
    .max(MAX_PUZZLE_UNITS),
});

export type EditorBoard = z.output<typeof editorBoardSchema>;

export const PUZZLE_FIELDS = ['brief', 'dice', 'attackerRolls', 'defenderRolls'];

export function editorBoardOf({ name, about = '', rows, puzzle }: BoardMap): EditorBoard {
  const litTorches = puzzle?.litTorches.map(({ side, row, column }) => ({ side, x: column, z: row })) ?? [];
  const marks = rows
    .flatMap((row, down) => [...row].map((mark, across) => ({ mark, x: across + 1, z: down + 1 })))
    .filter(({ mark, x, z }) => mark !== '.' && !litTorches.some((torch) => torch.x === x && torch.z === z));
  const [attackerRolls, defenderRolls] = puzzle?.fightDice ?? [3, 4];
  return {
    ...{ name, about, width: rows[0]!.length, depth: rows.length },
    ...{ brief: puzzle?.brief ?? '', dice: diceText(puzzle?.dice ?? [[3, 3]]), attackerRolls, defenderRolls },
    marks,
    litTorches,
    units: puzzle?.units.map(({ row, column, ...unit }) => ({ ...unit, x: column, z: row })) ?? [],
  };
}

export function fileOf(sheet: EditorBoard): BoardMap {
  const { name, about, width, depth, marks, litTorches, units } = sheet;
  const grid = Array.from({ length: depth }, () => Array<string>(width).fill('.'));
  for (const { mark, x, z } of [...marks, ...litTorches.map((torch) => ({ ...torch, mark: 't' }))]) {
    if (x <= width && z <= depth) grid[z - 1]![x - 1] = mark;
  }
  const rows = grid.map((row) => row.join(''));
  const board: BoardMap = { format: 1, game: 'king-of-the-apocalypse', name, ...(about ? { about } : {}), rows };
  if (!units.length) return board;
  return {
    ...board,
    puzzle: {
      brief: sheet.brief,
      dice: diceIn(sheet.dice),
      fightDice: [sheet.attackerRolls, sheet.defenderRolls],
      units: units.map(({ x, z, ...unit }) => ({ ...unit, row: z, column: x })),
      litTorches: litTorches.map(({ side, x, z }) => ({ side, row: z, column: x })),
    },
  };
}
