// Seeded random numbers whose whole state is plain data, so that it can sit in a match's state and be hashed.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  words: readonly number[];
}

/** An unrelated 32-bit seed for each use of one seed: a match of a run, a bot of a match. */
export function deriveSeed(seed: number, use: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b) + Math.imul(use + 1, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** The words are mixed first, because the generator's own seeding starts neighbouring seeds off alike. */
export const createRandom = (seed: number): Random => ({ words: [0, 1, 2, 3].map((use) => deriveSeed(seed, use) | 0) });

/** From 0 up to, but never, 1. */
export function nextFloat(random: Random): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformFloat64(generator);
  random.words = generator.getState();
  return value;
}

/** The numbers of `nextFloat`, several times faster, for work that never has to store its place among them. */
export function streamOf(seed: number): () => number {
  const generator = xoroshiro128plusFromState(createRandom(seed).words);
  return () => uniformFloat64(generator);
}

export const between = (random: Random, min: number, max: number): number => min + (max - min) * nextFloat(random);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(nextFloat(random) * items.length)]!;

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(nextFloat(random) * left.length), 1)[0]!);
}
