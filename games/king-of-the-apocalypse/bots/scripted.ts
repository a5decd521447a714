// Single-strategy bots for testing a map's balance: one builds walls, one rushes, and some move only one unit.
import type { TurnBots } from '../../../src/engine/bot.ts';
import { NONE, squaresApart } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { UnitType } from '../rules/units.ts';
import type { View } from '../rules/view.ts';
import { type Effort, thinkWithEffort } from './choose-turn.ts';
import type { EvaluatorFactory } from './evaluate.ts';
import { Race } from './race.ts';
import { routesOf } from './routes.ts';

export const PROBE_EFFORT: Effort = { width: 1, focus: 3, plans: 0, steps: 4000, noise: 0.0001, patience: 0.4 };

/** Maps any score to the evaluator's range, keeping the order. */
export const squashed = (score: number): number => score / (1 + Math.abs(score));

/** Values in squares of the enemy's route: a block beside the base, a unit's step from a block, and a defeated unit. */
const BLOCK_AT_HOME = 6;
const STEP_FROM_WORK = 0.1;
const AWAY = 2;

/** Makes the enemy's route as costly as it can, by hauling blocks home. */
const wallEvaluator: EvaluatorFactory = (analysis, { side }) => {
  const { board } = analysis;
  const stepsHome = analysis.stepsHome[side]!;
  const routes = routesOf(analysis)[1 - side]!;
  const centre = board.returns[1 - side]![0]!;
  return (position) => {
    let score = Math.min(
      routes.carrying(position)[(centre + 1) * (analysis.teams[1 - side]!.carry + 1) - 1]!,
      board.isOpen.length,
    );
    for (const block of position.blocks) score += BLOCK_AT_HOME / (1 + stepsHome[block]! / 2);
    const loose = position.blocks.filter((block) => stepsHome[block]! > 0);
    for (const { side: owner, cell } of position.units) {
      if (owner !== side) continue;
      const toWork = (block: number): number => squaresApart(board, cell, block) + stepsHome[block]!;
      score -= cell === NONE ? AWAY : Math.min(AWAY, STEP_FROM_WORK * Math.min(...loose.map(toWork)));
    }
    return squashed(score / 100);
  };
};

/** Cares for its own race alone, so it never defends. */
const rushEvaluator: EvaluatorFactory = (analysis, start) => {
  const race = new Race(analysis, start);
  return (position) => squashed(race.pressureOf(position, start.side));
};

const playingBy = (evaluate: EvaluatorFactory): TurnBots<Move, View, Config> => ({
  think: (view, brief) => thinkWithEffort(view, brief, PROBE_EFFORT, evaluate),
});

export const waller = playingBy(wallEvaluator);
export const rusher = playingBy(rushEvaluator);

/** Attacks and defends with one unit, and leaves the others where they stand. */
export const onlyWith = (only: UnitType): TurnBots<Move, View, Config> => ({
  think: (view, brief) => thinkWithEffort(view, brief, { ...PROBE_EFFORT, only }),
});
