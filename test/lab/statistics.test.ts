import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfAtLeast, include, meanInterval, startAverage, wilson } from '../../src/lab/statistics.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

function intervalOf(values: number[]) {
  const average = startAverage();
  for (const value of values) include(average, value);
  return meanInterval(average);
}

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
