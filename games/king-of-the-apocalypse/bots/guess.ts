// Guesses the types of veiled enemies, from the view alone.
import { createRandom, shuffled } from '../../../src/engine/random.ts';
import { copyOf, type Position } from '../rules/position.ts';
import { hiddenTypes, type View } from '../rules/view.ts';
import type { MapAnalysis } from './map-analysis.ts';

/** Units that moved furthest on their last turn are assigned first, each among the types that could move so far. */
export function guessPosition(view: View, { teams, config }: MapAnalysis, seed: number): Position {
  const position = copyOf(view.position as Position);
  const veiled = view.position.units.flatMap(({ type }, index) => (type === 'veiled' ? [index] : []));
  if (!veiled.length) return position;
  const stepsOf = (index: number): number =>
    view.log.filter((event) => event.kind === 'step' && event.unit === index).length;
  const { profiles } = teams[1 - position.side]!;
  const types = shuffled(createRandom(seed), hiddenTypes(view, 1 - position.side, config));
  for (const index of veiled.sort((a, b) => stepsOf(b) - stepsOf(a))) {
    const unit = position.units[index]!;
    const fitting = types.findIndex((type) => profiles[type].pace >= stepsOf(index));
    unit.type = types.splice(Math.max(0, fitting), 1)[0]!;
    if (unit.flame > 0) unit.flame = Math.max(1, profiles[unit.type].flameTurns - 1);
  }
  return position;
}
