// The look that this player has chosen, remembered between visits.
import { readStored, writeStored } from '../../../../kit/storage.ts';
import type { Seat } from '../../../../sim/game.ts';
import { type Choice, pack, signatureOf, unpack, VALUES } from '../cast/wardrobe.ts';

const KEY = 'crown-chase';

/** 0 for anything that is not a look. */
export function readLook(stored: unknown): number {
  const look = (stored as { look?: unknown } | null)?.look;
  return typeof look === 'number' && Number.isInteger(look) && look > 0 && look <= 0xffff ? look : 0;
}

/** By place at the screen. They outlast a match, for a browser that stores nothing. */
const chosen = [readLook(readStored(KEY))];

export class Chooser {
  /** For `Input.look`. */
  look: number;
  private readonly place: number;

  constructor(place = 0) {
    this.place = place;
    this.look = chosen[place] ?? 0;
  }

  /** Someone who has never chosen is offered her seat's own contestant, and keeps what she was shown. */
  offer(seat: Seat): Choice {
    this.look ||= pack(signatureOf(seat % VALUES));
    return unpack(this.look);
  }

  choose(choice: Choice): void {
    this.look = pack(choice);
    chosen[this.place] = this.look;
    if (!this.place) writeStored(KEY, { format: 1, look: this.look });
  }
}
