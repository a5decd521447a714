// A sweep: the same seeds at each value of one setting, or at each pair of values of two.
import { ChoiceError } from '../engine/choice-error.ts';
import { readSetting, type Settings } from '../engine/files/rules.ts';
import type { Game } from '../engine/game.ts';
import type { SettingValue } from '../engine/tuning.ts';
import { comparisonOf, SIGNIFICANCE } from './comparison.ts';
import { type Figures, figuresOf } from './figures.ts';
import { type Counted, type LabPool, playPlans, type Watchers } from './lab.ts';
import { type LabPlan, withSettings } from './plan.ts';

const MAX_POINTS = 400;

export interface Axis {
  key: string;
  values: SettingValue[];
}

export interface Sweep {
  /** The second setting changes fastest. No point has heat maps. */
  sweep: ({ set: Settings } & Figures)[];
  /** The figures that differ from the first point's at some other, beyond luck. */
  changedFigures: string[];
}

/** Reads `KEY=A,B,C`. Throws a FileError that begins with `source`, or a ChoiceError. */
export function readAxis(text: string, source: string, game: Game): Axis {
  const [, key, list = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const typed = list.split(',').filter((value) => value.trim());
  if (!key || !typed.length) throw new ChoiceError(`${source}: expected a setting and its values, as in KEY=1,2,3.`);
  const settings = typed
    .slice(0, MAX_POINTS + 1)
    .flatMap((value) => Object.entries(readSetting(`${key}=${value}`, source, game)));
  return { key: settings[0]![0], values: settings.map(([, value]) => value) };
}

export function sweepPlansOf(game: Game, plan: LabPlan, axes: readonly Axis[]): LabPlan[] {
  if (axes.length > 2) throw new ChoiceError('A sweep takes one setting for a curve, or two for a grid.');
  if (axes[0]!.key === axes[1]?.key) throw new ChoiceError('A grid needs two different settings.');
  if (axes.reduce((points, { values }) => points * values.length, 1) > MAX_POINTS)
    throw new ChoiceError(`A sweep has at most ${MAX_POINTS} points.`);
  const sets = axes.reduce<Settings[]>(
    (before, { key, values }) => before.flatMap((set) => values.map((value) => ({ ...set, [key]: value }))),
    [{}],
  );
  return sets.map((set, at) => ({ ...withSettings(game, plan, set), set, suffix: `${at + 1}`, hasHeat: false }));
}

export function runSweep(
  game: Game,
  plans: readonly LabPlan[],
  pool: LabPool,
  watchers: Watchers<Sweep> = {},
): Promise<Sweep> {
  function sweepOf(counted: Counted): Sweep {
    // Each comparison corrects for its figures. Bonferroni's correction covers the points.
    const changed = counted
      .slice(1)
      .flatMap(({ pairs }) => comparisonOf(pairs, []).differences)
      .filter(({ chance }) => chance < SIGNIFICANCE / (plans.length - 1));
    return {
      sweep: plans.map((plan, at) => ({ set: plan.set!, ...figuresOf(game, plan, counted[at]!.tally) })),
      changedFigures: [...new Set(changed.map(({ figure }) => figure))],
    };
  }
  return playPlans(game, plans, pool, sweepOf, watchers);
}

export function sweepSentence({ sweep, changedFigures }: Sweep): string {
  if (sweep.length < 2) return 'One value has nothing to be compared with.';
  return changedFigures.length
    ? `These differ from the first point beyond luck: ${changedFigures.join('; ')}.`
    : 'No figure differs from the first point by more than luck could explain.';
}
