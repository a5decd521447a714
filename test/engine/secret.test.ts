import { expect, test } from 'vitest';
import { botChance } from '../../src/engine/chance.ts';
import { createRandom, deriveRandom, deriveSeed, nextFloat, withKey } from '../../src/engine/random.ts';
import { deriveKey, drawSecret, keyOf, SECRET_PATTERN } from '../../src/engine/secret.ts';

const SECRET = '000102030405060708090a0b0c0d0e0f';
const KEY = keyOf(SECRET);
const drawn = (random, length = 3) => Array.from({ length }, () => nextFloat(random));
const keyed = (key) => withKey(1, key, () => createRandom(1));

test('the keystream is the published one of ChaCha20 for a 128-bit key of zeros', () => {
  expect(deriveKey([0, 0, 0, 0], 'draw', 0)).toEqual(keyOf('89670952608364fd00b2f90936f031c8'));
});

test('a seed alone gives the numbers that it always has', () => {
  expect(drawn(createRandom(1))).toEqual([0.12658413761104936, 0.09948582769759573, 0.9574824476708353]);
  expect(deriveRandom(1, 2)).toEqual(createRandom(deriveSeed(1, 2)));
});

test('a secret is 128 bits, and each of them changes the first draw', () => {
  expect([...new Set([drawSecret(), drawSecret()])]).toEqual(Array(2).fill(expect.stringMatching(SECRET_PATTERN)));
  const flipped = Array.from({ length: 128 }, (_, bit) => KEY.with(bit >> 5, KEY[bit >> 5] ^ (1 << bit)));
  expect(new Set([KEY, ...flipped].map((key) => nextFloat(keyed(key)))).size).toBe(129);
});

test('its draws are even, and go on from a copy through JSON', () => {
  const random = keyed(KEY);
  const tenths = Array(10).fill(0);
  for (const value of drawn(random, 10_000)) tenths[Math.floor(value * 10)]++;
  expect(tenths.filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(10);
  expect(drawn(JSON.parse(JSON.stringify(random)))).toEqual(drawn(random));
});

test('a key serves only its own seed, and only for as long as it is lent', () => {
  const plain = [createRandom(1), createRandom(2)];
  expect(withKey(1, KEY, () => createRandom(2))).toEqual(plain[1]);
  expect(() => withKey(1, KEY, () => JSON.parse(''))).toThrow();
  expect(createRandom(1)).toEqual(plain[0]);
});

test('no two streams or bots of a match draw alike', () => {
  const streams = withKey(1, KEY, () => [createRandom(1), deriveRandom(1, 0), deriveRandom(1, 1)]);
  const bots = [0, 1].flatMap((seat) => [0, 1].map((step) => botChance({ seed: 1, secret: SECRET }, seat, step, 0)));
  expect(new Set([...streams, ...bots.map(({ key }) => keyed(key))].flatMap((each) => drawn(each))).size).toBe(21);
  expect(new Set(bots.map(({ seed }) => seed)).size).toBe(4);
});
