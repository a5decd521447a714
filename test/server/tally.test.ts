import { Histogram, Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { tally } from '../../src/server/tally.ts';

test("a tally reads as prom-client's own histogram does", async () => {
  const [ours, theirs] = [new Registry(), new Registry()];
  const count = tally(ours, 'late', 'How late.', [0.5, 1, 2]);
  const histogram = new Histogram({ name: 'late', help: 'How late.', buckets: [0.5, 1, 2], registers: [theirs] });
  for (const value of [0, 0.5, 0.75, 1, 9]) {
    count(value);
    histogram.observe(value);
  }
  expect(await ours.metrics()).toBe(await theirs.metrics());
});
