// The look that this player has chosen, remembered between visits.
import type { Seat } from '../../../../src/engine/game.ts';
import { type Choice, pack, signatureOf, unpack, VALUES } from '../characters/wardrobe.ts';
import { preferences } from '../preferences.ts';

/** The looks of the other split-screen players, by pane. They last until the page closes. */
const guestLooks: number[] = [];

export class Chooser {
  /** For `Input.look`. */
  look: number;

  constructor(private readonly place = 0) {
    this.look = place ? (guestLooks[place] ?? 0) : preferences.current.peek().look;
  }

  /** Someone who has never chosen is offered her seat's own contestant, and keeps what she was shown. */
  offer(seat: Seat): Choice {
    this.look ||= pack(signatureOf(seat % VALUES));
    return unpack(this.look);
  }

  choose(choice: Choice): void {
    this.look = pack(choice);
    if (this.place) guestLooks[this.place] = this.look;
    else preferences.update((latest) => ({ ...latest, look: this.look }));
  }
}
