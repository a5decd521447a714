// What a unit can do with action points: move, push, pull, or as a wizard lift a block from afar.
import { tuningFor } from '../../../src/engine/tuning.ts';
import { type Board, boardOf, DIRECTIONS, type Direction, NONE, squaresApart } from './board.ts';
import { fightNeighbours } from './combat.ts';
import type { RuleHooks } from './events.ts';
import { tendFlame } from './flames.ts';
import { type Config, isFree, type Position, type Unit } from './position.ts';
import { statsOf } from './units.ts';

interface Step {
  /** An index into the position's units. */
  unit: number;
  /** The way that things move, from 0 to 3: north, east, south or west. A pulled block is behind the unit. */
  direction: Direction;
}

export type Action = ({ kind: 'move' | 'push' | 'pull' } & Step) | ({ kind: 'lift'; block: number } & Step);

const beside = ({ next }: Board, cell: number, direction: number): number => next[cell * 4 + direction] ?? NONE;

const isDashing = (unit: Unit): boolean => unit.type === 'ninja' && unit.flame === 0;

function costOf(unit: Unit, kind: Action['kind'], config: Config): number {
  if (kind !== 'move') return statsOf(unit.type, config, unit.side).blockPoints;
  return unit.hasFreeStep && isDashing(unit) ? 0 : statsOf(unit.type, config, unit.side).movePoints;
}

/** The index of the block that the action would move, or NONE. */
function blockOf({ units, blocks }: Position<unknown>, board: Board, action: Action): number {
  if (action.kind === 'lift') return action.block in blocks ? action.block : NONE;
  const towards = action.kind === 'push' ? action.direction : action.direction ^ 2;
  return action.kind === 'move' ? NONE : blocks.indexOf(beside(board, units[action.unit]!.cell, towards));
}

function obstacleTo(position: Position, action: Action, config: Config): string | undefined {
  const board = boardOf(config.map);
  const { cell, type, side } = position.units[action.unit]!;
  const { kind, direction } = action;
  if (kind === 'move')
    return isFree(position, board, beside(board, cell, direction)) ? undefined : 'That square is not free.';
  const from = position.blocks[blockOf(position, board, action)];
  if (from === undefined) return 'There is no block there.';
  if (kind === 'lift' && type !== 'wizard') return 'Only a wizard can move a block from afar.';
  if (kind === 'lift' && squaresApart(board, cell, from) > tuningFor(config.tuning, side).telekinesisSquares)
    return 'That block is too far away.';
  const to = beside(board, from, direction);
  if (!isFree(position, board, kind === 'pull' ? beside(board, cell, direction) : to))
    return 'That square is not free.';
  return board.marks[to] === 'r' ? 'No block may rest on a respawn point.' : undefined;
}

/** Why the side to move cannot do this, or undefined if it can. It reads no enemy's type. */
export function refusalOf(position: Position, action: Action, config: Config): string | undefined {
  const unit = position.units[action.unit];
  if (unit?.side !== position.side) return 'That is not one of your units.';
  if (unit.cell === NONE) return 'That unit is away.';
  const cost = costOf(unit, action.kind, config);
  if (cost > position.points) return 'There are not enough action points left.';
  if (unit.spent + cost > statsOf(unit.type, config, unit.side).points)
    return 'That is more than this unit can do in one turn.';
  return obstacleTo(position, action, config);
}

/** All that one unit may do now. */
export function actionsOf(position: Position, unit: number, config: Config): Action[] {
  const actions: Action[] = [];
  const offer = (action: Action): unknown => refusalOf(position, action, config) ?? actions.push(action);
  const board = boardOf(config.map);
  const { cell, type, side } = position.units[unit]!;
  // A search asks this often, so blocks that are out of reach are not even tried.
  const reach = type === 'wizard' ? tuningFor(config.tuning, side).telekinesisSquares : 1;
  const near: number[] = [];
  for (let block = 0; block < position.blocks.length; block++)
    if (squaresApart(board, cell, position.blocks[block]!) <= reach) near.push(block);
  for (const direction of DIRECTIONS) {
    offer({ kind: 'move', unit, direction });
    if (!near.length) continue;
    offer({ kind: 'push', unit, direction });
    offer({ kind: 'pull', unit, direction });
    if (type === 'wizard') for (const block of near) offer({ kind: 'lift', unit, block, direction });
  }
  return actions;
}

/** Using its special ability reveals a unit's type. A zombie's and a dragon's are revealed only in a fight. */
const isGift = (unit: Unit, { kind }: Action, cost: number): boolean =>
  kind === 'lift' || (kind === 'move' ? cost === 0 : unit.type === 'robot');

/** Applies a legal action in place, with the fights, flames and victory that follow from it. */
export function act(position: Position, action: Action, config: Config, hooks: RuleHooks): void {
  const board = boardOf(config.map);
  const { kind, direction, unit: index } = action;
  const unit = position.units[index]!;
  const cost = costOf(unit, kind, config);
  position.points -= cost;
  unit.spent += cost;
  unit.hasFreeStep = kind === 'move' && cost > 0 && isDashing(unit);
  if (!unit.isRevealed && isGift(unit, action, cost)) {
    unit.isRevealed = true;
    hooks.tell?.({ kind: 'reveal', unit: index });
  }
  if (kind !== 'move') {
    const block = blockOf(position, board, action);
    const from = position.blocks[block]!;
    position.blocks[block] = beside(board, from, direction);
    hooks.tell?.({ kind: 'block', unit: index, block, from, to: position.blocks[block], how: kind });
  }
  if (kind !== 'lift') {
    const from = unit.cell;
    unit.cell = beside(board, from, direction);
    hooks.tell?.({ kind: 'step', unit: index, from, to: unit.cell });
  }
  // The fight comes first, so a guard can keep a carrier from a torch or a base.
  fightNeighbours(position, index, config, hooks);
  if (unit.cell !== NONE) tendFlame(position, index, kind !== 'lift', config, hooks);
}
