// One figure in pairs of matches that share a seed, and whether it differs by more than luck.
import {
  type Average,
  chanceOfSplit,
  chanceOfT,
  type Interval,
  include,
  meanInterval,
  pairedRateInterval,
  startAverage,
} from './statistics.ts';

export interface Paired {
  isRate: boolean;
  a: Average;
  b: Average;
  /** B less A. */
  gap: Average;
  ups: number;
  downs: number;
}

export const startPaired = (isRate: boolean): Paired => ({
  ...{ isRate, a: startAverage(), b: startAverage(), gap: startAverage() },
  ...{ ups: 0, downs: 0 },
});

export function addPair(paired: Paired, a: number, b: number): void {
  include(paired.a, a);
  include(paired.b, b);
  include(paired.gap, b - a);
  if (b > a) paired.ups++;
  if (b < a) paired.downs++;
}

export const gapInterval = ({ isRate, gap }: Paired): Interval => (isRate ? pairedRateInterval : meanInterval)(gap);

/** The p-value. */
export function chanceOf({ isRate, gap: { count, mean, squares }, ups, downs }: Paired): number {
  if (isRate || !mean || count < 2) return isRate ? chanceOfSplit(ups, downs) : 1;
  const t = mean / Math.sqrt(squares / (count - 1) / count);
  // With few pairs the t-test can be too sure, so the p-value is at least the chance that all differences share a sign.
  return Math.max(chanceOfT(t, count - 1), chanceOfSplit(ups + downs, 0));
}
