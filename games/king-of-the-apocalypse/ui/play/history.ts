// What the log says about turns and actions.
import type { Event } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';

/** It changes with every move, and when the view becomes another seat's. */
export const momentOf = ({ side, position, log }: View): string => `${side} ${position.turn} ${log.at(-1)?.id}`;

export function thisTurn<Item extends Event>(log: readonly Item[]): Item[] {
  return log.slice(
    Math.max(
      0,
      log.findLastIndex(({ kind }) => kind === 'turn'),
    ),
  );
}

export const turnBefore = <Item extends Event>(log: readonly Item[]): Item[] =>
  log.slice(0, log.length - thisTurn(log).length);

export const diceOf = (log: readonly Event[]): number[] => log.findLast((event) => event.kind === 'turn')?.dice ?? [];

const isAction = (event: Event): boolean => event.kind === 'step' || (event.kind === 'block' && event.how === 'lift');

/** How many actions this turn has had, and how many of the last of them can be taken back. */
export function actionsTaken(log: readonly Event[]): { taken: number; undoable: number } {
  let taken = 0;
  let undoable = 0;
  for (const event of thisTurn(log)) {
    // A unit is revealed before the action that uses its ability, so that action cannot be undone either.
    if (event.kind === 'reveal') undoable = -1;
    if (event.kind === 'fight') undoable = 0;
    if (!isAction(event)) continue;
    taken++;
    undoable++;
  }
  return { taken, undoable };
}

export interface Trail {
  cells: number[];
  of: 'unit' | 'block';
}

/** The ways that units and blocks went, with each one's steps joined up. */
export function trailsOf(events: readonly Event[]): Trail[] {
  const trails = new Map<string, Trail>();
  for (const event of events) {
    if (event.kind !== 'step' && event.kind !== 'block') continue;
    const key = event.kind === 'step' ? `unit ${event.unit}` : `block ${event.block}`;
    if (!trails.has(key)) trails.set(key, { cells: [event.from], of: event.kind === 'step' ? 'unit' : 'block' });
    trails.get(key)!.cells.push(event.to);
  }
  return [...trails.values()];
}
