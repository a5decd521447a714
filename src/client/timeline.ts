// Snapshot interpolation: a buffer of recent views, which gives the view at any moment between them.
import type { GameView, RealTimeGame } from '../engine/game.ts';
import { type Blend, blendFor } from './blend.ts';

/** Two seconds of snapshots. */
const MAX_VIEWS = 40;

export class Timeline {
  private readonly views: GameView[] = [];
  private readonly blend: Blend<GameView>;

  constructor(game: RealTimeGame) {
    this.blend = blendFor(game.viewShape);
  }

  get newest(): GameView | undefined {
    return this.views.at(-1);
  }

  add(view: GameView): void {
    if (this.newest?.tick === view.tick) this.views.pop();
    if (this.views.push(view) > MAX_VIEWS) this.views.shift();
  }

  /** It never extrapolates past the newest view: when snapshots stop, so does the picture. */
  at(tick: number): GameView | undefined {
    const next = this.views.findIndex((view) => view.tick > tick);
    if (next <= 0) return this.views.at(next);
    const from = this.views[next - 1]!;
    const to = this.views[next]!;
    return this.blend(from, to, (tick - from.tick) / (to.tick - from.tick));
  }
}
