// What pressing Run does, by the form's question.
import { ChoiceError } from '../../engine/choice-error.ts';
import type { Game } from '../../engine/game.ts';
import { ablationPlansOf, readAblation, runAblation } from '../../lab/ablation.ts';
import { readGoal, readSpan } from '../../lab/goals.ts';
import { type LabPool, runStudy, type Watchers } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { JUDGING_MATCHES, mostMatchesToProbe, runProbe } from '../../lab/probe/probe.ts';
import { RIVAL } from '../../lab/probe/trial.ts';
import type { Found } from '../../lab/report/findings.ts';
import { readAxis, runSweep, sweepPlansOf } from '../../lab/sweep.ts';
import { matchesToTune, runTuning } from '../../lab/tune.ts';
import { labelOf } from '../../lab/words.ts';
import type { Question } from './form.ts';
import { startWorker } from './pool.ts';

const BUDGET_FOR_EACH_MATCH = 5;

export interface Job {
  plans: readonly LabPlan[];
  /** As `matchesIn` counts them. */
  matches: number;
  run(pool: LabPool, watchers: Watchers<Found>): Promise<Found>;
}

/** A probe chooses its own bots and its number of matches. */
async function probeJob(game: Game, asked: LabPlan): Promise<Job> {
  const plan = { ...asked, levels: [RIVAL], matches: JUDGING_MATCHES };
  const worker = startWorker();
  const strategies = await worker.call((api) => api.strategies(plan)).finally(() => worker.terminate());
  return {
    plans: [plan],
    matches: mostMatchesToProbe(game, plan, strategies),
    run: (pool, watchers) => runProbe(game, plan, strategies, pool, watchers),
  };
}

/** Rejects with an error for the designer if the question cannot be read. */
export async function jobOf(game: Game, plans: readonly LabPlan[], question: Question | undefined): Promise<Job> {
  const plan = plans[0]!;
  if (!question)
    return { plans, matches: plan.matches, run: (pool, watchers) => runStudy(game, plans, pool, watchers) };
  if (question.kind === 'probe') return probeJob(game, plan);
  if (question.kind === 'ablate') {
    const asked = readAblation(game, plan, question.group ?? '', 0);
    const own = ablationPlansOf(game, plan, asked);
    return {
      plans: own,
      matches: plan.matches,
      run: (pool, watchers) => runAblation(game, own, asked, pool, watchers),
    };
  }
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
