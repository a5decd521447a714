// The player's own character, run ahead of the server with the game's own rules and put right by each snapshot.
import type { GameConfig, GameInput, GameView, RealTimeGame } from '../engine/game.ts';
import { distance, pointOf, type Vec3 } from '../engine/vector.ts';
import { type Blend, blendFor } from './blend.ts';

/** A correction is hidden at first, and half of what is left shows after each of these. */
const HALF_LIFE_SECONDS = 0.07;

/** A larger correction is a respawn or the like, and shows at once. */
const LEAP_METRES = 3;

const AXES = ['x', 'y', 'z'] as const;

export class Prediction {
  /** The last tick that has been played. */
  tick: number;
  private own: Vec3;
  private view: GameView;
  private unconfirmed: { tick: number; input: GameInput }[] = [];
  private readonly hidden: Vec3 = { x: 0, y: 0, z: 0 };
  private readonly game: RealTimeGame;
  private readonly config: GameConfig;
  private readonly blend: Blend<Vec3>;

  /** The view must have an `own`. */
  constructor(game: RealTimeGame, config: GameConfig, view: GameView) {
    if (game.viewShape.kind !== 'struct') throw new Error('The shape of a view must be a struct.');
    this.game = game;
    this.config = config;
    this.blend = blendFor(game.viewShape.fields.own!);
    this.view = view;
    this.tick = view.tick;
    this.own = structuredClone(view.own!);
  }

  play(input: GameInput): void {
    this.unconfirmed.push({ tick: ++this.tick, input });
    this.game.predict(this.own, input, this.tick, this.view, this.config);
  }

  /** Starts again from the server's word and replays the inputs since. Returns how far out it was, in metres. */
  correct(view: GameView): number {
    const guess = pointOf(this.own);
    this.view = view;
    this.own = structuredClone(view.own!);
    this.tick = Math.max(this.tick, view.tick);
    this.unconfirmed = this.unconfirmed.filter(({ tick }) => tick > view.tick);
    for (const { tick, input } of this.unconfirmed) this.game.predict(this.own, input, tick, view, this.config);
    const error = distance(guess, this.own);
    for (const axis of AXES)
      this.hidden[axis] = error > LEAP_METRES ? 0 : this.hidden[axis] + guess[axis] - this.own[axis];
    return error;
  }

  fade(seconds: number): void {
    for (const axis of AXES) this.hidden[axis] *= 0.5 ** (seconds / HALF_LIFE_SECONDS);
  }

  /** The character part of the way through the next tick, played with the input of this very moment. */
  preview(input: GameInput, fraction: number): Vec3 {
    const next = structuredClone(this.own);
    this.game.predict(next, input, this.tick + 1, this.view, this.config);
    const shown = this.blend(next, this.own, 1 - fraction);
    for (const axis of AXES) shown[axis] += this.hidden[axis];
    return shown;
  }
}
