// The evaluation function: estimates the chance of winning from a position, without searching.
import type { Position } from '../rules/position.ts';
import type { MapAnalysis } from './map-analysis.ts';
import { Race } from './race.ts';
import { dangerTo } from './strike.ts';

/** From -1 to 1 for the side that is moving, if it ended its turn now. */
export type Evaluator = (position: Position) => number;

/** An evaluator is valid for positions that follow from `start`, in which every unit keeps its type. */
export type EvaluatorFactory = (analysis: MapAnalysis, start: Position) => Evaluator;

/** Below 1, so that the bot keeps racing even when the enemy could win at once. */
const DANGER = 0.95;
/** Avoids dividing by zero when neither side has a route. */
const MIN_PRESSURE = 0.0008;

/** The first breakaway to succeed wins. If none does, a side's chance is its share of the two pressures. */
export function raceEvaluator(analysis: MapAnalysis, start: Position, seesBreakaways = false): Evaluator {
  const race = new Race(analysis, start, seesBreakaways);
  return (position) => {
    const own = race.pressureOf(position, position.side);
    if (analysis.config.map.puzzle) return own / (own + 1);
    const share = own / (own + race.pressureOf(position, 1 - position.side) + MIN_PRESSURE);
    const ours = race.breakaways[position.side]!;
    const theirs = race.breakaways[1 - position.side]!;
    const oursIsLater = Math.max(0, Math.min(1, 0.5 + (ours.turns - theirs.turns) / 2));
    const chance = ours.chance * (1 - theirs.chance * oursIsLater) + (1 - ours.chance) * (1 - theirs.chance) * share;
    return 2 * (1 - DANGER * dangerTo(position, analysis)) * chance - 1;
  };
}
