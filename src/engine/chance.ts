// Where a match and its bots get their random numbers from.
import type { Game, GameConfig, Seat } from './game.ts';
import { deriveSeed, withKey } from './random.ts';
import { deriveKey, type Key, keyOf } from './secret.ts';

export interface Chance {
  seed: number;
  /** A live match has one, since a player could search all seeds for the one that fits what he has seen. */
  secret?: string;
}

/** The first state of a match. */
export const setUp = (game: Game, config: GameConfig, { seed, secret }: Chance): unknown =>
  withKey(seed, secret === undefined ? undefined : keyOf(secret), () => game.setup(config, seed));

/**
 * For the bot in a seat, at a step of the match. With a secret, no bot's numbers tell anything of another's or of the
 * rules'. Without one they follow from `use` alone.
 */
export function botChance(
  { seed, secret }: Chance,
  seat: Seat,
  step: number,
  use: number,
): { seed: number; key?: Key } {
  // The uses below 16 are left to the rules' own random numbers.
  if (secret === undefined) return { seed: deriveSeed(seed, 16 + use) };
  const key = deriveKey(deriveKey(keyOf(secret), 'seat', seat), 'stream', step);
  return { seed: deriveKey(key, 'seat', seat)[0]! >>> 0, key };
}
