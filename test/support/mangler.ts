// Seeded damage to bytes and to JSON, for fuzzing readers. `SEED=N` draws other cases.
import { streamOf } from '../../src/engine/random.ts';
import { SEED } from './seed.ts';

const ODD_VALUES = [null, true, '', 'x', '\0', 0, -1, 0.5, 1e9, -1e9, 1e308, [], {}, [[]], { kind: 'list' }];

export function mangler() {
  const chance = streamOf(SEED);
  const below = (count) => Math.floor(chance() * count);
  const oneOf = (items) => items[below(items.length)];

  function bytes(original) {
    const copy = original.slice();
    const at = below(copy.length);
    return oneOf([
      () => copy.subarray(0, at),
      () => copy.fill(oneOf([0, 0xff]), at, at + 1 + below(6)),
      () => copy.fill(copy[at] ^ (1 << below(8)), at, at + 1),
      () => copy.copyWithin(at, below(copy.length)),
      () => copy.map((byte, index) => (index < at ? byte : below(256))),
    ])();
  }

  /** Changes one value somewhere in a tree, in place. Many changes are mild, so that they get past the schema. */
  function json(tree) {
    const key = oneOf(Object.keys(tree));
    const value = tree[key];
    if (value && typeof value === 'object' && Object.keys(value).length && chance() < 0.85) return json(value);
    if (chance() < 0.4) tree[key] = oneOf([...ODD_VALUES, undefined]);
    else if (typeof value === 'number') tree[key] = oneOf([0, -value, value * 2, value + 1, value - 1, value / 2]);
    else if (typeof value === 'string') tree[key] = value.replace(oneOf([...value]), oneOf([...value, '#', '']));
    else if (Array.isArray(value)) tree[key] = oneOf([value.slice(1), [...value, ...value], value.toReversed()]);
    return undefined;
  }
  return { below, oneOf, bytes, json };
}

/** Counts the cases that were read and those that were refused. Any other error fails the test. */
export async function tally(cases, Refusal, attempt) {
  const counts = { read: 0, refused: 0 };
  for (let index = 0; index < cases; index++) {
    try {
      await attempt(index);
      counts.read++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`Case ${index} of seed ${SEED} crashed.`, { cause: error });
      counts.refused++;
    }
  }
  return counts;
}
