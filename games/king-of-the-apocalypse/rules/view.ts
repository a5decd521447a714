// What one seat may know. Under the veil, an enemy's type is left out, and so is every number that follows from it.
import type { Viewer } from '../../../src/engine/game.ts';
import { actionsOf } from './actions.ts';
import type { Move } from './moves.ts';
import type { Config, Position, Unit } from './position.ts';
import type { LoggedEvent, State } from './state.ts';
import { isOver } from './turns.ts';
import { typesOf, type UnitType } from './units.ts';

export type SeenType = UnitType | 'veiled';

export interface View {
  /** A spectator has none. */
  side: number | undefined;
  /**
   * A veiled unit's flame is 1 or 0, and it has spent nothing. While the side to move has a veiled unit, `points`
   * stays at what was rolled.
   */
  position: Position<SeenType>;
  /** The events of this turn and of the one before, oldest first. */
  log: readonly LoggedEvent[];
  canUndo: boolean;
}

export function view({ position, log, undo }: State, viewer: Viewer): View {
  const side = viewer === 'spectator' ? undefined : viewer;
  const units = position.units.map(
    (unit): Unit<SeenType> =>
      unit.isRevealed || unit.side === side
        ? { ...unit }
        : { ...unit, type: 'veiled', flame: Math.min(1, unit.flame), spent: 0, hasFreeStep: false },
  );
  const isSpendingSecret = units.some((unit) => unit.type === 'veiled' && unit.side === position.side);
  const { dice } = log.findLast((event) => event.kind === 'turn')!;
  const points = isSpendingSecret ? dice.reduce((sum, die) => sum + die) : position.points;
  return {
    side,
    position: { ...position, units, points, blocks: [...position.blocks], torches: [...position.torches] },
    log: [...log],
    canUndo: side === position.side && undo.length > 0,
  };
}

/** The types that a veiled unit of this side could be. */
export const hiddenTypes = ({ position }: View, side: number, { tuning }: Config): UnitType[] =>
  typesOf(tuning, side).filter((type) => !position.units.some((unit) => unit.side === side && unit.type === type));

export function offers({ side, position, canUndo }: View, config: Config): Move[] {
  if (side !== position.side || isOver(position, config)) return [];
  // Which actions are allowed never depends on an enemy's type.
  const actions = position.units.flatMap((_, unit) => actionsOf(position as Position, unit, config));
  return [...actions, ...(canUndo ? [{ kind: 'undo' } as const] : []), { kind: 'end' }];
}
