// Seeded random numbers whose state is plain data, so that it can be stored in a match's state and hashed. A seed alone
// drives a fast generator. With a key the numbers come from a cipher, whose output does not reveal its state.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { deriveKey, type Key } from './secret.ts';

export interface Random {
  /** The fast generator's state, or the cipher's key. */
  words: readonly number[];
  /** Only the cipher counts its draws. */
  draws?: number;
}

/** It is global, since a game from outside may have its own copy of this module. */
const current = globalThis as { rumpusKeyed?: { seed: number; key: Key } };

/**
 * While `create` runs, the random numbers that are made from this seed come from the key, if there is one. So a game
 * or a bot is handed only a number, and can neither weaken the key nor put it in a view by mistake.
 */
export function withKey<Made>(seed: number, key: Key | undefined, create: () => Made): Made {
  const outer = current.rumpusKeyed;
  current.rumpusKeyed = key && { seed, key };
  try {
    return create();
  } finally {
    current.rumpusKeyed = outer;
  }
}

/** An unrelated 32-bit seed for each use of one seed: a match of a run, a bot of a match. */
export function deriveSeed(seed: number, use: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b) + Math.imul(use + 1, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** The words are mixed first, because the generator's own seeding starts neighbouring seeds off alike. */
const wordsOf = (seed: number): number[] => [0, 1, 2, 3].map((use) => deriveSeed(seed, use) | 0);

const keyFor = (seed: number): Key | undefined =>
  current.rumpusKeyed?.seed === seed ? current.rumpusKeyed?.key : undefined;

export function createRandom(seed: number): Random {
  const key = keyFor(seed);
  return key ? { words: key, draws: 0 } : { words: wordsOf(seed) };
}

/** One of several unrelated streams from one seed, for a game that needs more than one. */
export function deriveRandom(seed: number, use: number): Random {
  const key = keyFor(seed);
  return key ? { words: deriveKey(key, 'stream', use), draws: 0 } : { words: wordsOf(deriveSeed(seed, use)) };
}

/** From 0 up to, but never, 1. */
export function nextFloat(random: Random): number {
  if (random.draws !== undefined) {
    const [high, low] = deriveKey(random.words, 'draw', random.draws++);
    return ((high! >>> 11) * 0x1_0000_0000 + (low! >>> 0)) / 0x20_0000_0000_0000;
  }
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformFloat64(generator);
  random.words = generator.getState();
  return value;
}

/** The fast generator's numbers, several times faster, for work that never has to store its place among them. */
export function streamOf(seed: number): () => number {
  const generator = xoroshiro128plusFromState(wordsOf(seed));
  return () => uniformFloat64(generator);
}

export const between = (random: Random, min: number, max: number): number => min + (max - min) * nextFloat(random);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(nextFloat(random) * items.length)]!;

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(nextFloat(random) * left.length), 1)[0]!);
}
