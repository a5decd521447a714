// A bot's reaction time: it acts on the view that it was given a moment ago.
import { VIEWS_PER_SECOND } from './game.ts';

export class Reaction<View> {
  /** A ring, in which the newest view takes the place of the one that was last returned. */
  private readonly views: View[] = [];
  private readonly size: number;
  private next = 0;

  constructor(seconds: number) {
    this.size = Math.round(seconds * VIEWS_PER_SECOND) + 1;
  }

  /** Takes the newest view, and returns the one from a reaction time ago. A new bot gets its first view until then. */
  notice(view: View): View {
    while (this.views.length < this.size) this.views.push(view);
    this.views[this.next] = view;
    this.next = this.next + 1 < this.size ? this.next + 1 : 0;
    return this.views[this.next]!;
  }
}
