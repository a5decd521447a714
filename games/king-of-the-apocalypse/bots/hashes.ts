// Hashes of a position and of its parts. They are sums, so the order in which things came to be does not matter.
import { deriveSeed } from '../../../src/engine/random.ts';
import type { Position } from '../rules/position.ts';

/** 40 bits each, so that thousands can be added and stay exact. */
const TOKENS = Float64Array.from({ length: 1 << 14 }, (_, index) => deriveSeed(1, index) * 256 + (index & 255));
const TORCH_TOKENS = 1 << 12;

export function hashOfBlocks({ blocks }: Position): number {
  let key = 0;
  for (const cell of blocks) key += TOKENS[cell]!;
  return key;
}

export function hashOfTorches({ torches }: Position, side: number): number {
  let key = 0;
  for (let torch = 0; torch < torches.length; torch++)
    if (torches[torch] === side) key += TOKENS[TORCH_TOKENS * (side + 1) + torch]!;
  return key;
}

export function hashOfPosition(position: Position): number {
  let key = hashOfBlocks(position) + hashOfTorches(position, position.side);
  for (let index = 0; index < position.units.length; index++) {
    const { cell, flame, spent, hasFreeStep } = position.units[index]!;
    key += deriveSeed(index, ((cell * 32 + flame) * 16 + spent) * 2 + Number(hasFreeStep)) * 251;
  }
  return key;
}
