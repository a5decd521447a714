// How long each event of a fight takes to show.
import type { FightEvent } from '../../rules/combat/events.ts';

/** Seconds at normal speed. */
type Timing = readonly [lands: number, ends: number];

const TIMINGS: Partial<Record<FightEvent['kind'], Timing>> = {
  duel: [0, 0.7],
  roll: [0.6, 1.15],
  blow: [0.3, 0.62],
  'worn-out': [0, 0.55],
  felled: [0, 0.5],
  turned: [0.45, 1.6],
  end: [0, 1.5],
};
const BITE: Timing = [0.6, 1.6];

export const timingOf = (event: FightEvent): Timing =>
  event.kind === 'roll' && event.isBite ? BITE : (TIMINGS[event.kind] ?? [0, 0]);
