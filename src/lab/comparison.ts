// A against B on the same seeds. Each figure is judged by its differences within pairs of matches.
import type { Game } from '../engine/game.ts';
import { flattened, nested, type SettingValue, settingsIn } from '../engine/tuning.ts';
import { type MatchResult, marginOf } from './batch.ts';
import { addPair, chanceOf, gapInterval, type Paired, startPaired } from './paired.ts';
import { type LabPlan, settingOf } from './plan.ts';
import { holmCorrected, type Interval, meanInterval } from './statistics.ts';
import { shareOf } from './tally.ts';
import { inWords, RETOLD } from './words.ts';

/** The significance level of a comparison, over all of its figures. */
export const SIGNIFICANCE = 0.05;

export interface Pairs {
  matches: number;
  /** Those that ended in the same state, with the same figures. */
  same: number;
  figures: Map<string, Paired>;
}

export interface Difference {
  figure: string;
  isRate: boolean;
  a: number;
  b: number;
  /** B less A. Its interval is for this figure alone. */
  difference: number;
  interval: Interval;
  /** The p-value, corrected for the number of figures compared. */
  chance: number;
  verdict: 'higher in B' | 'lower in B' | 'inconclusive' | 'no difference';
}

export interface Comparison {
  verdict: 'different' | 'inconclusive' | 'no difference';
  matches: number;
  sameMatches: number;
  changes: { setting: string; a: SettingValue; b: SettingValue }[];
  differences: Difference[];
}

export const startPairs = (): Pairs => ({ matches: 0, same: 0, figures: new Map() });

export function countPair(
  pairs: Pairs,
  game: Game,
  sides: readonly string[],
  one: MatchResult,
  other: MatchResult,
): void {
  let isSame = one.hash === other.hash;
  function add(name: string, isRate: boolean, read: (result: MatchResult) => number | undefined): void {
    const [a, b] = [read(one), read(other)];
    if (a === undefined || b === undefined) return;
    if (!pairs.figures.has(name)) pairs.figures.set(name, startPaired(isRate));
    addPair(pairs.figures.get(name)!, a, b);
    isSame &&= a === b;
  }
  for (const [side, name] of sides.entries()) add(`Wins of ${name}`, true, (result) => shareOf(result, side));
  add('Wins of whoever starts', true, (each) =>
    each.firstMover === undefined ? undefined : shareOf(each, each.firstMover),
  );
  add('Stalemates', true, ({ isStalemate }) => Number(isStalemate));
  add(`Length in ${game.surveying?.lengthUnit}`, false, ({ length }) => length);
  add('Winning margin', false, marginOf);
  add('Lead changes', false, ({ leadChanges }) => leadChanges);
  for (const name of Object.keys(one.metrics))
    if (!RETOLD.includes(name)) add(inWords(name), false, ({ metrics }) => metrics[name]);
  pairs.matches++;
  if (isSame) pairs.same++;
}

export const changesBetween = (game: Game, a: LabPlan, b: LabPlan): Comparison['changes'] =>
  Object.keys({ ...flattened(game.tuning, a.config.tuning), ...flattened(game.tuning, b.config.tuning) })
    .map((setting) => ({ setting, a: settingOf(a, setting), b: settingOf(b, setting) }))
    .filter((change) => change.a !== change.b);

/** The plan's rules as a file: what differs from the game's own, and all of `set`. */
export function ruleFileOf(game: Game, plan: LabPlan, set: object): object {
  const defaults = new Map(settingsIn(game.tuning));
  const changed = Object.entries(flattened(game.tuning, plan.config.tuning)).filter(
    ([key, value]) => key in set || value !== defaults.get(key)?.initial,
  );
  return { format: 1, game: game.id, tuning: nested(Object.fromEntries(changed)) };
}

export function comparisonOf({ matches, same, figures }: Pairs, changes: Comparison['changes']): Comparison {
  const isSame = same === matches;
  const chances = holmCorrected([...figures.values()].map(chanceOf));
  const differences = [...figures].map(([figure, paired], index): Difference => {
    const { isRate, a, b, gap } = paired;
    const chance = chances[index]!;
    const found = gap.mean > 0 ? 'higher in B' : 'lower in B';
    return {
      ...{ figure, isRate, a: a.mean, b: b.mean, difference: gap.mean, chance },
      interval: isSame ? meanInterval(gap) : gapInterval(paired),
      verdict: isSame ? 'no difference' : chance < SIGNIFICANCE ? found : 'inconclusive',
    };
  });
  const isDifferent = chances.some((chance) => chance < SIGNIFICANCE);
  const verdict = isSame ? 'no difference' : isDifferent ? 'different' : 'inconclusive';
  return { verdict, matches, sameMatches: same, changes, differences };
}
