import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chanceOfAtLeast,
  chanceOfSplit,
  chanceOfT,
  holmCorrected,
  include,
  meanInterval,
  pairedRateInterval,
  startAverage,
  wilson,
} from '../../src/lab/statistics.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

function averageOf(values: number[]) {
  const average = startAverage();
  for (const value of values) include(average, value);
  return average;
}

const intervalOf = (values: number[]) => meanInterval(averageOf(values));

test('a rate has its Wilson interval', () => {
  expect(wilson(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(wilson(0, 10)).toEqual(near(0, 0.2775));
});

test('the interval of a rate holds the rate, and stays within 0 and 1', () => {
  fc.assert(
    fc.property(fc.nat(500), fc.nat(500), (wins, losses) => {
      fc.pre(wins + losses > 0);
      const [low, high] = wilson(wins, wins + losses);
      const ordered = [0, low, wins / (wins + losses), high, 1];
      expect(ordered).toEqual(ordered.toSorted((a, b) => a - b));
    }),
  );
});

test("a mean has Student's interval", () => {
  expect(intervalOf([7])).toEqual([7, 7]);
  expect(intervalOf([1, 2, 3, 4, 5])).toEqual(near(1.037, 4.963));
  expect(intervalOf(Array.from({ length: 30 }, (_, index) => index % 2))).toEqual(near(0.3101, 0.6899));
});

test('the chance of a run of luck is exact, in short runs and long', () => {
  expect(chanceOfAtLeast(8, 10, 0.5)).toBeCloseTo(56 / 1024, 10);
  expect(chanceOfAtLeast(50_001, 100_001, 0.5)).toBeCloseTo(0.5, 5);
});

test.each([
  [12.706, 1, 0.05],
  [9.925, 2, 0.01],
  [2.015, 5, 0.1],
  [-2.228, 10, 0.05],
  [2.75, 30, 0.01],
  [1.96, 1e6, 0.05],
])('a t of %d with %d degrees of freedom has the chance in the tables', (t, degrees, chance) => {
  expect(chanceOfT(t, degrees)).toBeCloseTo(chance, 3);
});

test('the sign test is exact, and looks both ways', () => {
  expect([chanceOfSplit(9, 1), chanceOfSplit(1, 9), chanceOfSplit(5, 5), chanceOfSplit(0, 0)]).toEqual(
    near(22 / 1024, 22 / 1024, 1, 1),
  );
});

test("a difference of paired rates has Agresti and Min's interval", () => {
  // With a half added to each of the four cells: 20/102, give or take 1.96 √(41 - 20²/102) / 102.
  const gaps = [...Array(30).fill(1), ...Array(10).fill(-1), ...Array(60).fill(0)];
  expect(pairedRateInterval(averageOf(gaps))).toEqual(near(0.0791, 0.3131));
});

test("many chances are corrected by Holm's method", () => {
  expect(holmCorrected([0.01, 0.04, 0.03, 0.005])).toEqual(near(0.03, 0.06, 0.06, 0.02));
});
