// The displayed state, which lags the real position while events are animated, and how each event changes it.
import { NONE } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import type { Config, Position, Unit } from '../../rules/position.ts';
import type { LoggedEvent } from '../../rules/state.ts';
import { statsOf } from '../../rules/units.ts';
import type { SeenType, View } from '../../rules/view.ts';

export type Fight = Extract<Event, { kind: 'fight' }>;

export interface Duel {
  fight: Fight;
  /** Which pair of rolls. */
  bout: number;
  stage: 'rolling' | 'rolled' | 'settled';
}

export interface Scene {
  position: Position<SeenType>;
  /** The events shown so far. */
  log: readonly LoggedEvent[];
  isRolling?: boolean;
  duel?: Duel;
}

/** The scene once `event`, which is in the log of `view`, has happened. */
export function sceneAfter({ position: before }: Scene, event: LoggedEvent, view: View, config: Config): Scene {
  const position = { ...before };
  const change = (index: number, changes: Partial<Unit<SeenType>>): void => {
    position.units = position.units.with(index, { ...position.units[index]!, ...changes });
  };
  const typeOf = (index: number): SeenType => view.position.units[index]!.type;
  if (event.kind === 'turn') {
    const turnsToCome = view.log.filter(({ kind, id }) => kind === 'turn' && id > event.id).length;
    position.side = event.side;
    position.turn = view.position.turn - turnsToCome;
    position.points = event.dice.reduce((sum, die) => sum + die);
  }
  if (event.kind === 'step' || event.kind === 'return') change(event.unit, { cell: event.to });
  if (event.kind === 'block') position.blocks = before.blocks.with(event.block, event.to);
  if (event.kind === 'torch') position.torches = before.torches.with(event.torch, before.units[event.unit]!.side);
  if (event.kind === 'flameOut') change(event.unit, { flame: 0 });
  if (event.kind === 'reveal') change(event.unit, { type: typeOf(event.unit), isRevealed: true });
  if (event.kind === 'win') position.winner = before.units[event.unit]!.side;
  if (event.kind === 'flame') {
    const type = typeOf(event.unit);
    change(event.unit, { flame: type === 'veiled' ? 1 : statsOf(type, config).flameTurns });
  }
  if (event.kind === 'fight') {
    change(event.loser, { cell: NONE, flame: 0, awayTurns: view.position.units[event.loser]!.awayTurns });
  }
  return { position, log: view.log.filter(({ id }) => id <= event.id) };
}
