// What pressing Run does, by the form's question.
import { ChoiceError } from '../../engine/choice-error.ts';
import type { Game } from '../../engine/game.ts';
import { readGoal, readSpan } from '../../lab/goals.ts';
import { type LabPool, runStudy, type Watchers } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import type { Found } from '../../lab/report/findings.ts';
import { readAxis, runSweep, sweepPlansOf } from '../../lab/sweep.ts';
import { matchesToTune, runTuning } from '../../lab/tune.ts';
import { labelOf } from '../../lab/words.ts';
import type { Question } from './form.ts';

const BUDGET_FOR_EACH_MATCH = 5;

export interface Job {
  plans: readonly LabPlan[];
  /** As `matchesIn` counts them. */
  matches: number;
  run(pool: LabPool, watchers: Watchers<Found>): Promise<Found>;
}

/** Throws an error for the designer if the question cannot be read. */
export function jobOf(game: Game, plans: readonly LabPlan[], question: Question | undefined): Job {
  const plan = plans[0]!;
  if (!question)
    return { plans, matches: plan.matches, run: (pool, watchers) => runStudy(game, plans, pool, watchers) };
  const read = <Read>(reader: (text: string, source: string, game: Game) => Read): Read[] =>
    question.lines.map(({ key, text }) => reader(`${key}=${text}`, labelOf(game, key), game));
  if (!question.lines.length) throw new ChoiceError('This game has no such setting to vary.');
  if (question.kind === 'sweep') {
    const points = sweepPlansOf(game, plan, read(readAxis));
    return { plans: points, matches: plan.matches, run: (pool, watchers) => runSweep(game, points, pool, watchers) };
  }
  const goals = question.goals.split(',').map((text) => readGoal(text, 'Goals'));
  const asked = { spans: read(readSpan), goals, budget: plan.matches * BUDGET_FOR_EACH_MATCH };
  return {
    plans,
    matches: matchesToTune(plan, asked),
    run: (pool, watchers) => runTuning(game, plan, asked, pool, watchers),
  };
}
