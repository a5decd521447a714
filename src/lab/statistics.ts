// Intervals and tests of chance. Every interval is 95%.
import { type Interval, wilson, Z } from '../sim/interval.ts';

export { type Interval, wilson };

/** A mean and its spread, kept by Welford's method in the same room however many values there are. */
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

/** The exact binomial chance of this many successes or more. Fractions are rounded towards "only luck". */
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
