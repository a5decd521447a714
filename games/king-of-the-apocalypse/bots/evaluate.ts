// The evaluation function: estimates the chance of winning from a position, without searching. The odds start from the
// two sides' pressures, and a trained network corrects them.
import { roughExp } from '../../../src/engine/exp.ts';
import type { Position } from '../rules/position.ts';
import { dangerTo } from './danger.ts';
import { Describer, ENEMY_RUSHES } from './features.ts';
import type { MapAnalysis } from './map-analysis.ts';
import { Network } from './network.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** From -1 to 1 for the side that is moving, if it ended its turn now. */
export type Evaluator = (position: Position) => number;

/** An evaluator is valid for positions that follow from `start`, in which every unit keeps its type. */
export type EvaluatorFactory = (analysis: MapAnalysis, start: Position) => Evaluator;

/** Training changes its weights in place. */
export const network = new Network(Float64Array.from(WEIGHTS));

/** Below 1, so that the bot keeps racing even when the enemy could win at once. */
const DANGER = 0.98;
/** Avoids dividing by zero when a side has no route. */
const MIN_PRESSURE = 0.0004;

export const oddsFrom = (own: number, theirs: number): number =>
  Math.sqrt((own + MIN_PRESSURE) / (theirs + MIN_PRESSURE));

/** The chance that the mover is still in the match after the enemy's next turn. */
export const safetyOf = (position: Position, analysis: MapAnalysis): number =>
  1 - DANGER * dangerTo(position, analysis);

export function chanceFrom(plainOdds: number, correction: number, safety: number): number {
  const odds = plainOdds * roughExp(correction);
  return (safety * odds) / (1 + odds);
}

/** `enemyRushes` is 1 if the side that moves at the start expects its enemy never to defend, and 0 if it expects an equal. */
export function trainedEvaluator(analysis: MapAnalysis, start: Position, enemyRushes: number): Evaluator {
  const describer = new Describer(analysis, start);
  const { pressures, board } = describer;
  return (position) => {
    const { side } = position;
    describer.describe(position);
    board[ENEMY_RUSHES] = side === start.side ? enemyRushes : -enemyRushes;
    const odds = oddsFrom(pressures[side]!, pressures[1 - side]!);
    return 2 * chanceFrom(odds, network.run(describer), safetyOf(position, analysis)) - 1;
  };
}
