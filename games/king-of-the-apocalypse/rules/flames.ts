// Fire is taken from a base or a friendly torch, relayed from torch to torch, and wins beside the enemy's base.
import { boardOf, squaresApart } from './board.ts';
import type { RuleHooks } from './events.ts';
import type { Config, Position } from './position.ts';
import { statsOf } from './units.ts';

/** A torch changes sides only if the carrier `hasStepped` beside it. */
export function tendFlame(
  position: Position,
  index: number,
  hasStepped: boolean,
  config: Config,
  hooks: RuleHooks,
): void {
  const board = boardOf(config.map);
  const unit = position.units[index]!;
  const { side, cell } = unit;
  const torches = board.torchesBeside[cell]!;
  let source = squaresApart(board, cell, board.bases[side]!) === 1 ? board.bases[side] : undefined;
  for (const torch of torches) if (position.torches[torch] === side) source = board.torches[torch];
  if (source === undefined && unit.flame === 0) return;

  for (const torch of torches) {
    if (!hasStepped || position.torches[torch] === side) continue;
    position.torches[torch] = side;
    source = board.torches[torch];
    hooks.tell?.({ kind: 'torch', unit: index, torch });
  }
  const { flameTurns } = statsOf(unit.type, config, side);
  if (source !== undefined) {
    if (hasStepped || unit.flame === 0) hooks.tell?.({ kind: 'flame', unit: index, from: source });
    unit.flame = flameTurns;
  }
  if (squaresApart(board, cell, board.bases[1 - side]!) !== 1) return;
  position.winner = side;
  hooks.tell?.({ kind: 'win', unit: index });
}
