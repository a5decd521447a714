// Hill climbing: improves a plan one edit at a time, always by the edit that helps most.
import { type Edit, edited, editsOf } from '../rules/edits.ts';
import { type Plan, picksIn, type Resources } from '../rules/plan.ts';
import type { Evaluator } from './evaluate.ts';

/** A recruit behind a full line adds nothing until someone makes room, so those two edits are evaluated together. */
function neighboursOf(plan: Plan, resources: Resources, allows: (edit: Edit) => boolean): Plan[] {
  const isFull = plan.line.length >= resources.tuning.longestLine && !picksIn(plan, resources.offers).people.length;
  return editsOf(plan, resources)
    .filter(allows)
    .flatMap((edit) => {
      const next = edited(plan, edit, resources);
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
  resources: Resources,
  evaluate: Evaluator,
  steps: number,
  allows: (edit: Edit) => boolean,
): Plan {
  let best = { plan: start, worth: evaluate(start) };
  for (let left = steps, from: Plan | undefined; left > 0 && from !== best.plan; ) {
    from = best.plan;
    for (const plan of neighboursOf(from, resources, allows)) {
      const worth = evaluate(plan);
      if (worth > best.worth + 1e-6) best = { plan, worth };
      left--;
    }
  }
  return best.plan;
}
