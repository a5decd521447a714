// Client-side prediction: the player's own character runs ahead of the server, and is reconciled with each snapshot.
import type { GameConfig, GameInput, GameView, RealTimeGame } from '../engine/game.ts';
import { distance, pointOf, type Vec3 } from '../engine/vector.ts';
import { type Blend, blendFor } from './blend.ts';

/** A correction is smoothed over time, with this half-life. */
const HALF_LIFE_SECONDS = 0.07;

/** A larger correction is a respawn or the like, and shows at once. */
const TELEPORT_METRES = 3;

const AXES = ['x', 'y', 'z'] as const;

/** A deep copy of plain data. `structuredClone` is too slow for every frame. */
function copyOf<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  if (typeof data !== 'object' || data === null) return data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

export class Prediction {
  /** The last tick that has been played. */
  tick: number;
  private own: Vec3;
  private unconfirmed: { tick: number; input: GameInput }[] = [];
  private readonly hidden: Vec3 = { x: 0, y: 0, z: 0 };
  private readonly blend: Blend<Vec3>;

  /** The view must have an `own`. */
  constructor(
    private readonly game: RealTimeGame,
    private readonly config: GameConfig,
    private view: GameView,
  ) {
    if (game.viewShape.kind !== 'struct') throw new Error('The shape of a view must be a struct.');
    this.blend = blendFor(game.viewShape.fields.own!);
    this.tick = view.tick;
    this.own = copyOf(view.own!);
  }

  play(input: GameInput): void {
    this.unconfirmed.push({ tick: ++this.tick, input });
    this.game.predict(this.own, input, this.tick, this.view, this.config);
  }

  /** Resets to the server's view and replays the later inputs. Returns the prediction's error, in metres. */
  correct(view: GameView): number {
    const guess = pointOf(this.own);
    this.view = view;
    this.own = copyOf(view.own!);
    this.tick = Math.max(this.tick, view.tick);
    this.unconfirmed = this.unconfirmed.filter(({ tick }) => tick > view.tick);
    for (const { tick, input } of this.unconfirmed) this.game.predict(this.own, input, tick, view, this.config);
    const error = distance(guess, this.own);
    for (const axis of AXES)
      this.hidden[axis] = error > TELEPORT_METRES ? 0 : this.hidden[axis] + guess[axis] - this.own[axis];
    return error;
  }

  fade(seconds: number): void {
    for (const axis of AXES) this.hidden[axis] *= 0.5 ** (seconds / HALF_LIFE_SECONDS);
  }

  /** The character part of the way through the next tick, played with the input of this very moment. */
  preview(input: GameInput, fraction: number): Vec3 {
    const next = copyOf(this.own);
    this.game.predict(next, input, this.tick + 1, this.view, this.config);
    const shown = this.blend(next, this.own, 1 - fraction);
    for (const axis of AXES) shown[axis] += this.hidden[axis];
    return shown;
  }
}
