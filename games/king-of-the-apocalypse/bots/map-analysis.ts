// What a bot precomputes about a map and its tuning.
import { cached } from '../../../src/engine/cached.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { type Board, boardOf, DIRECTIONS, stepsFrom } from '../rules/board.ts';
import { chanceToWin } from '../rules/combat.ts';
import type { Config, Unit } from '../rules/position.ts';
import type { Tuning } from '../rules/tuning.ts';
import { type Stats, statsOf, typesOf, UNIT_TYPES, type UnitType } from '../rules/units.ts';

export interface Profile extends Stats {
  /** Squares a turn with a flame, and without. */
  pace: number;
  freePace: number;
}

/** What follows from one side's settings. */
export interface Team {
  profiles: Record<UnitType, Profile>;
  /** The most squares that any of its units carries one flame. */
  carry: number;
  /** The most squares that all of them can carry one flame. */
  easyCarry: number;
  /** By number of points: the chance of rolling just that many. */
  rollChances: number[];
}

export interface MapAnalysis {
  config: Config;
  board: Board;
  /** By side. */
  teams: Team[];
  /** By side: the open squares beside its base. */
  doorsteps: number[][];
  /** By side and cell: the steps to a square beside its own base, ignoring blocks and units. */
  stepsHome: Uint8Array[];
  /** By torch: the open squares beside it. */
  torchSides: number[][];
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

function rollChancesOf({ dice, dieSides }: Tuning): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = Array.from({ length: before.length + dieSides }, (_, sum) =>
      before.slice(Math.max(0, sum - dieSides), sum).reduce((total, chance) => total + chance / dieSides, 0),
    );
  }
  return chances;
}

function profileFor(type: UnitType, config: Config, side: number): Profile {
  const { points, movePoints, blockPoints, combatBonus, flameTurns, awayTurns } = statsOf(type, config, side);
  const pace = Math.floor(points / movePoints);
  const freePace = type === 'ninja' ? 2 * pace : pace;
  return { points, movePoints, blockPoints, combatBonus, flameTurns, awayTurns, pace, freePace };
}

function teamOf(config: Config, side: number): Team {
  const profiles = Object.fromEntries(UNIT_TYPES.map((type) => [type, profileFor(type, config, side)]));
  const types = config.map.puzzle ? UNIT_TYPES : typesOf(config.tuning, side);
  const carries = types.map((type) => profiles[type]!.pace * profiles[type]!.flameTurns);
  return {
    profiles: profiles as Team['profiles'],
    carry: Math.max(0, ...carries),
    easyCarry: Math.min(...carries),
    rollChances: rollChancesOf(tuningFor(config.tuning, side)),
  };
}

export const profileOf = ({ teams }: MapAnalysis, { side, type }: Unit): Profile => teams[side]!.profiles[type];

function analyse(config: Config): MapAnalysis {
  const board = boardOf(config.map);
  const besides = (cell: number): number[] =>
    DIRECTIONS.map((direction) => board.next[cell * 4 + direction]!).filter((each) => board.isOpen[each]);
  const doorsteps = board.bases.map(besides);
  return {
    config,
    board,
    teams: [0, 1].map((side) => teamOf(config, side)),
    doorsteps,
    stepsHome: doorsteps.map((cells) => stepsTo(board, cells)),
    torchSides: board.torches.map(besides),
    stepsByCell: board.isOpen.map(() => undefined),
  };
}

export const analysisOf = cached(analyse);
