// Between turns: flames burn down, the defeated come back, and the next side gets its points.
import { boardOf, NONE } from './board.ts';
import type { RuleHooks } from './events.ts';
import { tendFlame } from './flames.ts';
import { type Config, isFree, type Position } from './position.ts';

/** In a puzzle only Atlantis has turns. */
export const lastTurn = ({ map, tuning }: Config): number => map.puzzle?.dice.length ?? tuning.turnsEach * 2;

export const isOver = ({ winner, turn }: Position<unknown>, config: Config): boolean =>
  winner !== NONE || turn > lastTurn(config);

/** Unspent points are lost. The next side has none until `beginTurn`. */
export function endTurn(position: Position, config: Config, hooks: RuleHooks): void {
  position.units.forEach((unit, index) => {
    if (unit.side !== position.side) return;
    unit.spent = 0;
    unit.hasFreeStep = false;
    if (unit.flame > 0 && --unit.flame === 0) hooks.tell?.({ kind: 'flameOut', unit: index });
  });
  if (!config.map.puzzle) position.side = 1 - position.side;
  position.points = 0;
  position.turn++;
}

export function beginTurn(position: Position, points: number, config: Config, hooks: RuleHooks): void {
  const board = boardOf(config.map);
  position.points = points;
  position.units.forEach((unit, index) => {
    if (unit.side !== position.side) return;
    if (unit.cell === NONE && unit.awayTurns > 0) unit.awayTurns--;
    else if (unit.cell === NONE) {
      // There is always a free square, since the unit left one.
      unit.cell = board.returns[unit.side]!.find((cell) => isFree(position, board, cell))!;
      hooks.tell?.({ kind: 'return', unit: index, to: unit.cell });
    }
    if (unit.cell !== NONE) tendFlame(position, index, false, config, hooks);
  });
}
