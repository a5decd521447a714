import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/engine/hash.ts';
import { loosen } from '../../src/engine/loosen.ts';
import { atan2, cos, median, sin, takeLeast, turnTowards, wrapAngle } from '../../src/engine/maths.ts';
import * as quick from '../../src/engine/quick-angles.ts';
import { createRandom, nextFloat, shuffled } from '../../src/engine/random.ts';
import { remember, rewound, startPast } from '../../src/engine/rewind.ts';
import { startStuckWatch, watchStuck } from '../../src/engine/stuck.ts';

const number = fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1e4);

test("our sine, cosine and arctangent agree with the engine's to nine places", () => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 9);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 9);
      expect(wrapAngle(atan2(a, b) - Math.atan2(a, b))).toBeCloseTo(0, 9);
    }),
    { numRuns: 1000 },
  );
});

test("the bots' quicker ones agree with ours to fourteen places", () => {
  fc.assert(
    fc.property(fc.oneof(number, fc.constant(0)), fc.oneof(number, fc.constant(0)), (a, b) => {
      expect(quick.sin(a)).toBeCloseTo(sin(a), 14);
      expect(quick.cos(a)).toBeCloseTo(cos(a), 14);
      expect(quick.atan2(a, b)).toBeCloseTo(atan2(a, b), 14);
    }),
    { numRuns: 1000 },
  );
});

test('the least values are taken in order, and the first of two equal ones first', () => {
  const values = [3, Infinity, -1, 3];
  expect(Array.from({ length: 4 }, () => takeLeast(values))).toEqual([2, 0, 3, -1]);
});

test('loosening an object leaves it as it was', () => {
  const make = () => ({ x: 0.1, y: -0, seat: 2, diedAt: undefined, isGrounded: true, buffs: [1] });
  expect(Object.entries(loosen(make(), ['x', 'y']))).toEqual(Object.entries(make()));
});

test('a turn goes the shorter way round, and no further than its limit', () => {
  expect(turnTowards(3, -3, 0.1)).toBeCloseTo(3.1);
  expect(turnTowards(0, 0.05, 0.1)).toBeCloseTo(0.05);
});

test('the median is the middle value, or halfway between the middle two', () => {
  expect([median([9, 1, 10]), median([4, 1, 2, 30]), median([])]).toEqual([9, 3, 0]);
});

test('neighbouring seeds start off evenly spread', () => {
  const quarters = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) quarters[Math.floor(nextFloat(createRandom(seed)) * 4)]++;
  for (const count of quarters) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('a shuffle keeps every item', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.integer()), (seed, items) => {
      expect(shuffled(createRandom(seed), items).sort()).toEqual(items.toSorted());
    }),
  );
});

test('a hash notices the last bit of a number, and where a list ends', () => {
  expect(hashOf({ x: 0.1 + 0.2 })).not.toBe(hashOf({ x: 0.3 }));
  expect(hashOf([[1], [2, 3]])).not.toBe(hashOf([[1, 2], [3]]));
  expect(hashOf({ x: [1, 'a', undefined] })).toBe(hashOf({ x: [1, 'a', undefined] }));
});

test('the past reaches back 300 ms and no further', () => {
  const past = startPast([{ x: 0, y: 0, z: 0 }], 60);
  for (let tick = 1; tick <= 100; tick++) remember(past, [{ x: tick, y: 0, z: 0 }]);
  expect([0, 5, 18, 19, 500, -3].map((lag) => rewound(past, 0, lag).x)).toEqual([100, 95, 82, 82, 82, 100]);
});

test.each([
  ['pushing at a wall for three seconds is stuck', true, 0, 180],
  ['standing still on purpose is not', false, 0, 0],
  ['creeping half a metre a second is not', true, 0.5, 0],
])('%s', (_, isTrying, speed, stuckTicks) => {
  const watch = startStuckWatch({ x: 0, z: 0 });
  for (let tick = 0; tick < 180; tick++) watchStuck(watch, { x: (speed * tick) / 60, z: 0 }, isTrying, 60);
  expect(watch.stuckTicks).toBe(stuckTicks);
});
