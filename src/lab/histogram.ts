// How a figure that is never negative is spread. Its bins widen as larger values come, so their number is fixed.
import { type Average, type Interval, include, meanInterval, startAverage } from './statistics.ts';

const BINS = 512;
const MAX_BARS = 20;

export interface Histogram {
  average: Average;
  least: number;
  most: number;
  binWidth: number;
  counts: number[];
}

export interface Spread {
  mean: number;
  interval: Interval;
  least: number;
  most: number;
  /** Each holds the matches from `from` up to, but not including, `to`. */
  bars: { from: number; to: number; matches: number }[];
}

export const startHistogram = (): Histogram => ({
  average: startAverage(),
  least: Number.POSITIVE_INFINITY,
  most: 0,
  binWidth: 1,
  counts: Array(BINS).fill(0),
});

export function place(histogram: Histogram, value: number): void {
  include(histogram.average, value);
  histogram.least = Math.min(histogram.least, value);
  histogram.most = Math.max(histogram.most, value);
  while (value >= BINS * histogram.binWidth) {
    histogram.counts = histogram.counts.map((_, bin, old) => (old[2 * bin] ?? 0) + (old[2 * bin + 1] ?? 0));
    histogram.binWidth *= 2;
  }
  histogram.counts[Math.floor(value / histogram.binWidth)]!++;
}

export function spreadOf({ average, least, most, binWidth, counts }: Histogram): Spread | undefined {
  if (!average.count) return undefined;
  const [first, last] = [Math.floor(least / binWidth), Math.floor(most / binWidth)];
  const binsEach = Math.ceil((last - first + 1) / MAX_BARS);
  const bars: Spread['bars'] = [];
  for (let bin = first; bin <= last; bin += binsEach) {
    const matches = counts.slice(bin, bin + binsEach).reduce((sum, count) => sum + count);
    bars.push({ from: bin * binWidth, to: (bin + binsEach) * binWidth, matches });
  }
  return { mean: average.mean, interval: meanInterval(average), least, most, bars };
}
