// Where everything stands. A position is small and plain, so that a search can copy it freely.
import type { GameConfig } from '../../../src/engine/game.ts';
import type { Board } from './board.ts';
import type { BoardMap } from './map-file.ts';
import type { Tuning } from './tuning.ts';
import type { UnitType } from './units.ts';

export type Config = GameConfig<Tuning, BoardMap>;

export interface Unit<Type = UnitType> {
  type: Type;
  side: number;
  /** Its row times the board's width, plus its column, from 0. It is NONE (-1) while it is away after a defeat. */
  cell: number;
  /** The turns that its flame has left, counting this one. 0 is no flame. */
  flame: number;
  /** The action points that it has used on this turn. */
  spent: number;
  /** A ninja has paid for two squares and gone one. */
  hasFreeStep: boolean;
  /** While it is away: how many more of its side's turns it misses. */
  awayTurns: number;
  /** The other side knows its type. */
  isRevealed: boolean;
}

export interface Position<Type = UnitType> {
  /** A unit keeps its index for the whole match, and so does a block. */
  units: Unit<Type>[];
  /** Their cells. */
  blocks: number[];
  /** By torch: the side whose colour it is, or NONE. */
  torches: number[];
  /** The side to move, and the action points that it has left. */
  side: number;
  points: number;
  /** Both sides' turns are counted, from 1. */
  turn: number;
  winner: number;
}

export const copyOf = (position: Position): Position => ({
  units: position.units.map(({ type, side, cell, flame, spent, hasFreeStep, awayTurns, isRevealed }) => ({
    type,
    side,
    cell,
    flame,
    spent,
    hasFreeStep,
    awayTurns,
    isRevealed,
  })),
  blocks: position.blocks.slice(),
  torches: position.torches.slice(),
  side: position.side,
  points: position.points,
  turn: position.turn,
  winner: position.winner,
});

export function isFree({ units, blocks }: Position<unknown>, board: Board, cell: number): boolean {
  if (cell < 0 || !board.isOpen[cell] || blocks.includes(cell)) return false;
  for (const unit of units) if (unit.cell === cell) return false;
  return true;
}
