// A bot's reaction time: it acts on the view that it was given a moment ago.
import { VIEWS_PER_SECOND } from './game.ts';

export class Reaction<View> {
  private readonly delay: number;
  private readonly views: View[] = [];

  constructor(seconds: number) {
    this.delay = Math.round(seconds * VIEWS_PER_SECOND);
  }

  /** Takes the newest view, and returns the one from a reaction time ago. A new bot gets its first view until then. */
  notice(view: View): View {
    if (this.views.push(view) > this.delay + 1) this.views.shift();
    return this.views[0]!;
  }
}
