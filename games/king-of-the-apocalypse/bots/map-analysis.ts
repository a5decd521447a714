// What a bot precomputes about a map and its tuning.
import { cached } from '../../../src/engine/cached.ts';
import { type Board, boardOf, DIRECTIONS, stepsFrom } from '../rules/board.ts';
import { chanceToWin } from '../rules/combat.ts';
import type { Config } from '../rules/position.ts';
import { type Stats, statsOf, UNIT_TYPES, type UnitType } from '../rules/units.ts';

export interface Profile extends Stats {
  /** Squares a turn with a flame, and without. */
  pace: number;
  freePace: number;
}

export interface MapAnalysis {
  config: Config;
  board: Board;
  profiles: Record<UnitType, Profile>;
  /** The most squares that anyone carries one flame. */
  carry: number;
  /** The most squares that every type of unit can carry one flame. */
  easyCarry: number;
  /** By side: the open squares beside its base. */
  doorsteps: number[][];
  /** By side and cell: the steps to a square beside its own base, ignoring blocks and units. */
  stepsHome: Uint8Array[];
  /** By torch: the open squares beside it. */
  torchSides: number[][];
  /** By number of points: the chance of rolling just that many. */
  rollChances: number[];
  /** By cell, filled on demand. */
  stepsByCell: (Uint8Array | undefined)[];
}

const stepsTo = (board: Board, cells: number[]): Uint8Array =>
  new Uint8Array(stepsFrom(board, cells).map((steps) => Math.min(steps, 255)));

/** By cell: the steps to `cell`, as if no block or unit were there. */
export function stepsAround({ board, stepsByCell }: MapAnalysis, cell: number): Uint8Array {
  stepsByCell[cell] ??= stepsTo(board, [cell]);
  return stepsByCell[cell];
}

const MAX_LEAD = 4;
const ODDS = Array.from({ length: 2 * MAX_LEAD + 1 }, (_, index) => chanceToWin(index - MAX_LEAD, 0));

export const oddsOf = (attackerBonus: number, defenderBonus: number): number =>
  ODDS[attackerBonus - defenderBonus + MAX_LEAD]!;

function rollChancesOf({ tuning: { dice, dieSides } }: Config): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = Array.from({ length: before.length + dieSides }, (_, sum) =>
      before.slice(Math.max(0, sum - dieSides), sum).reduce((total, chance) => total + chance / dieSides, 0),
    );
  }
  return chances;
}

function profileOf(type: UnitType, config: Config): Profile {
  const { points, movePoints, blockPoints, combatBonus, flameTurns, awayTurns } = statsOf(type, config);
  const pace = Math.floor(points / movePoints);
  const freePace = type === 'ninja' ? 2 * pace : pace;
  return { points, movePoints, blockPoints, combatBonus, flameTurns, awayTurns, pace, freePace };
}

function analyse(config: Config): MapAnalysis {
  const board = boardOf(config.map);
  const besides = (cell: number): number[] =>
    DIRECTIONS.map((direction) => board.next[cell * 4 + direction]!).filter((each) => board.isOpen[each]);
  const profiles = Object.fromEntries(
    UNIT_TYPES.map((type) => [type, profileOf(type, config)]),
  ) as MapAnalysis['profiles'];
  const carries = Object.values(profiles).map(({ pace, flameTurns }) => pace * flameTurns);
  const doorsteps = board.bases.map(besides);
  return {
    config,
    board,
    profiles,
    carry: Math.max(...carries),
    easyCarry: Math.min(...carries),
    doorsteps,
    stepsHome: doorsteps.map((cells) => stepsTo(board, cells)),
    torchSides: board.torches.map(besides),
    rollChances: rollChancesOf(config),
    stepsByCell: board.isOpen.map(() => undefined),
  };
}

export const analysisOf = cached(analyse);
