// Hill climbing: improves a plan by small changes, until none helps or the steps run out.

import { arm, isHeld } from '../rules/combat/arming.ts';
import { MAX_WEAPONS } from '../rules/combat/scenario.ts';
import { edited, editsOf } from '../rules/edits.ts';
import { itemOf, type Plan, personOf, picksIn, type Resources } from '../rules/plan.ts';
import type { Evaluator } from './evaluate.ts';

/** The plans that one kind of change leads to. */
export type Change = (plan: Plan, resources: Resources) => Plan[];

/** A recruit behind a full line adds nothing until someone makes room, so those two edits are one change. */
export const recruiting: Change = (plan, resources) => {
  const { offers, tuning } = resources;
  const picked = picksIn(plan, offers).people;
  return offers.people
    .filter(({ id }) => !picked.includes(id))
    .flatMap(({ id }) =>
      picked.length || plan.line.length < tuning.longestLine
        ? [edited(plan, { kind: 'recruit', person: id }, resources)]
        : plan.line.map(({ person, weapons }, at) => ({
            ...plan,
            line: [...plan.line.with(at, { person: id, weapons }), { person, weapons: [] }],
          })),
    );
};

const editing =
  (...kinds: string[]): Change =>
  (plan, resources) =>
    editsOf(plan, resources)
      .filter(({ kind }) => kinds.includes(kind))
      .map((edit) => edited(plan, edit, resources));

export const arming = editing('give', 'stow');

/** As a tap on the screen does: a weapon that nobody holds goes to the first of the least armed who can hold it. */
export const handingOut: Change = (plan, resources) => {
  const held = plan.line.flatMap(({ weapons }) => weapons);
  const posts = plan.line
    .slice(0, resources.tuning.longestLine)
    .filter(({ weapons }) => weapons.length < MAX_WEAPONS)
    .sort((a, b) => a.weapons.length - b.weapons.length);
  return editsOf(plan, resources).flatMap((edit) => {
    if (edit.kind !== 'stow' || held.includes(edit.weapon)) return [];
    const taker = posts.find(({ person, weapons }) => {
      const items = [...weapons, edit.weapon].map((id) => itemOf(resources, id));
      return arm({ ...personOf(resources, person), weapons: items }).every(isHeld);
    });
    return edited(plan, taker ? { kind: 'give', weapon: edit.weapon, person: taker.person, slot: 1 } : edit, resources);
  });
};

export const ordering = editing('place');

/** Two people change places and leave their weapons where they are, or change weapons and stay. */
export const swapping: Change = ({ line, pack }) =>
  line.flatMap((one, first) =>
    line.slice(0, first).flatMap((other, second) => {
      const [ones, others] = [
        { person: one.person, weapons: other.weapons },
        { person: other.person, weapons: one.weapons },
      ];
      return [
        { line: line.with(first, others).with(second, ones), pack },
        { line: line.with(first, ones).with(second, others), pack },
      ];
    }),
  );

/** It makes the best change of each kind in turn. Each plan evaluated costs one step. */
export function improved(
  start: Plan,
  resources: Resources,
  evaluate: Evaluator,
  changes: readonly Change[],
  steps: number,
): Plan {
  let best = { plan: start, worth: evaluate(start) };
  for (let [left, turn, fruitless] = [steps, 0, 0]; left > 0 && fruitless < changes.length; turn++) {
    const from = best.plan;
    for (const plan of changes[turn % changes.length]!(from, resources)) {
      const worth = evaluate(plan);
      if (worth > best.worth + 1e-6) best = { plan, worth };
      left--;
    }
    fruitless = best.plan === from ? fruitless + 1 : 0;
  }
  return best.plan;
}
