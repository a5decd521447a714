// Hill climbing: improves a plan one edit at a time, always by the edit that helps most.
import { type Edit, edited, editsOf } from '../rules/edits.ts';
import { type Means, type Plan, picksIn } from '../rules/plan.ts';
import type { Judge } from './judge.ts';

/** A recruit behind a full line adds nothing until someone makes room, so those two edits are evaluated together. */
function neighboursOf(plan: Plan, means: Means, allows: (edit: Edit) => boolean): Plan[] {
  const isFull = plan.line.length >= means.tuning.longestLine && !picksIn(plan, means.offers).people.length;
  return editsOf(plan, means)
    .filter(allows)
    .flatMap((edit) => {
      const next = edited(plan, edit, means);
      if (edit.kind !== 'recruit' || !isFull) return [next];
      return plan.line.map(({ person, weapons }, at) => ({
        ...plan,
        line: [...plan.line.with(at, { person: edit.person, weapons }), { person, weapons: [] }],
      }));
    });
}

/** Each plan evaluated costs one step. It stops when no edit helps, or when the steps run out. */
export function improved(
  start: Plan,
  means: Means,
  judge: Judge,
  steps: number,
  allows: (edit: Edit) => boolean,
): Plan {
  let best = { plan: start, worth: judge(start) };
  for (let left = steps, from: Plan | undefined; left > 0 && from !== best.plan; ) {
    from = best.plan;
    for (const plan of neighboursOf(from, means, allows)) {
      const worth = judge(plan);
      if (worth > best.worth + 1e-6) best = { plan, worth };
      left--;
    }
  }
  return best.plan;
}
