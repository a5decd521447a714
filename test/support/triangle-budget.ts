// The most triangles that any game may draw in a frame, with its shadows and outlines.
import { expect } from 'vitest';

export function expectWithinBudget(frames) {
  expect(Math.min(...frames.map(({ low }) => low))).toBeGreaterThan(5000);
  expect(Math.max(...frames.map(({ low }) => low))).toBeLessThanOrEqual(100_000);
  expect(Math.max(...frames.map(({ high }) => high))).toBeLessThanOrEqual(200_000);
}
