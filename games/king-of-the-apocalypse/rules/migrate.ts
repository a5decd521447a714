// Brings a match that was saved under earlier rules up to date.
import { NONE } from './board.ts';
import { MAPS } from './maps/maps.ts';
import type { Config, Position } from './position.ts';
import type { State } from './state.ts';

/** In version 1 the Quarry was this wide. Each side's yard has since gained a column, after this many of its own. */
const OLD_QUARRY = { width: 15, yard: 3 };

function inWiderQuarry(cell: number): number {
  const { width, yard } = OLD_QUARRY;
  const [row, column] = [Math.floor(cell / width), cell % width];
  return cell === NONE ? NONE : row * (width + 2) + column + Number(column >= yard) + Number(column >= width - yard);
}

const widened = (position: Position): Position => ({
  ...position,
  units: position.units.map((unit) => ({ ...unit, cell: inWiderQuarry(unit.cell) })),
  blocks: position.blocks.map(inWiderQuarry),
});

/** On the other boards, version 2 shut no square and moved no torch, so every piece can stay where it is. */
export function migrate(saved: unknown, rulesVersion: number, { map }: Config): State {
  const state = saved as State;
  if (rulesVersion >= 2 || map.rows.join() !== MAPS.quarry.rows.join()) return state;
  return {
    ...state,
    position: widened(state.position),
    undo: state.undo.map((before) => ({ ...before, position: widened(before.position) })),
    log: state.log.map((event) => ({
      ...event,
      ...('from' in event && { from: inWiderQuarry(event.from) }),
      ...('to' in event && { to: inWiderQuarry(event.to) }),
    })),
  };
}
