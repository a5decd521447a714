// Chooses a person's look.
import { type Look, PLAYER_OUTFITS, survivorLook } from '../../../undead/figures/figures.ts';
import type { Likeness } from '../../rules/state.ts';

/** A companion whom a player has taken over stays himself. */
export function lookOf({ role, look, seat = 0 }: Likeness, isTurned = false): Look {
  return survivorLook(look, role === 'player' ? PLAYER_OUTFITS[seat % PLAYER_OUTFITS.length]! : role, isTurned);
}
