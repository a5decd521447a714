// Intervals and tests of chance. Every interval is 95%.
import { type Interval, wilson, Z } from '../engine/interval.ts';

export { type Interval, wilson };

/** A mean and its variance, kept in constant memory by Welford's method. */
export interface Average {
  count: number;
  mean: number;
  squares: number;
}

export const startAverage = (): Average => ({ count: 0, mean: 0, squares: 0 });

export function include(average: Average, value: number): void {
  const gap = value - average.mean;
  average.mean += gap / ++average.count;
  average.squares += gap * (value - average.mean);
}

const FIRST_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365];

/** Student's t. Beyond the table, the series is right to 0.2%. */
const studentT = (freedom: number): number =>
  FIRST_T[freedom - 1] ?? Z + 2.3723 / freedom + 2.8225 / (freedom * freedom);

/** One value shows no spread, so its interval is only itself. */
export function meanInterval({ count, mean, squares }: Average): Interval {
  const half = count > 1 ? studentT(count - 1) * Math.sqrt(squares / (count - 1) / count) : 0;
  return [mean - half, mean + half];
}

/** The exact binomial probability of this many successes or more. Fractions are rounded so as to raise it. */
export function chanceOfAtLeast(successes: number, trials: number, rate: number): number {
  const [least, most] = [Math.floor(successes + 1e-9), Math.ceil(trials - 1e-9)];
  if (least <= 0 || rate >= 1) return 1;
  // In logarithms, since the first terms of a long run are too small for a float.
  let logTerm = most * Math.log(1 - rate);
  let chance = 0;
  for (let count = 1; count <= most; count++) {
    logTerm += Math.log(((most - count + 1) / count) * (rate / (1 - rate)));
    if (count >= least) chance += Math.exp(logTerm);
  }
  return Math.min(1, chance);
}

/** Past this, Student's distribution is as good as normal, and the series would only grow longer. */
const MAX_FREEDOM = 5000;

/** The chance of a t this far from 0 on either side, by the finite series of Abramowitz and Stegun, 26.7.3 and 4. */
export function chanceOfT(t: number, degrees: number): number {
  const freedom = Math.min(degrees, MAX_FREEDOM);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom));
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = freedom % 2 === 1;
  let [term, sum] = [isOdd ? cos : 1, 0];
  for (let power = freedom % 2; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (isOdd ? (2 / Math.PI) * (angle + sin * sum) : sin * sum));
}

/** The exact sign test, on both sides. Of wins and losses in pairs, it is McNemar's. */
export const chanceOfSplit = (ups: number, downs: number): number =>
  Math.min(1, 2 * chanceOfAtLeast(Math.max(ups, downs), ups + downs, 0.5));

/** Agresti and Min's interval for the difference of two rates, from the differences within pairs. */
export function pairedRateInterval({ count, mean, squares }: Average): Interval {
  const [pairs, sum] = [count + 2, mean * count];
  const half = (Z * Math.sqrt(squares + sum * mean + 1 - (sum * sum) / pairs)) / pairs;
  return [Math.max(-1, Math.min(mean, sum / pairs - half)), Math.min(1, Math.max(mean, sum / pairs + half))];
}

/** Holm's correction of p-values for multiple comparisons. */
export function holmCorrected(chances: readonly number[]): number[] {
  const order = chances.map((_, index) => index).sort((a, b) => chances[a]! - chances[b]!);
  const adjusted = [...chances];
  let most = 0;
  for (const [rank, index] of order.entries()) {
    most = Math.min(1, Math.max(most, chances[index]! * (chances.length - rank)));
    adjusted[index] = most;
  }
  return adjusted;
}
