// Predicts the player's own snowballs. They start on the frame of the click, and hit the snowmen as he sees them, which
// is what the server tests too. So their splats need not wait for the server.

import type { Seat } from '../../../src/engine/game.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { fieldOf } from '../rules/field.ts';
import { type Flight, meeting, placeOf, radiusOf } from '../rules/flight.ts';
import type { Config } from '../rules/state.ts';
import { tuningOf } from '../rules/teams.ts';
import type { Figure, View } from '../rules/view.ts';

export interface OwnBall {
  flight: Flight;
  /** The tick that it has been simulated to. */
  tick: number;
}

export interface Splat {
  flight: Flight;
  at: Vec3;
  victim: Seat | undefined;
}

/** A throw that is older than this when it is first seen was made before this page was looking. */
const FRESH_SECONDS = 1;

export class OwnThrows {
  /** Those in the air. Draw each at `placeOf(flight, tick, tuning)`. */
  balls: OwnBall[] = [];
  private latest: OwnBall | undefined;
  private figuresBefore: readonly Figure[] | undefined;

  constructor(private readonly config: Config) {}

  /** Call once a frame. Says whether a throw began on it, and what landed. */
  update(view: View, ownTick: number): { isThrown: boolean; splats: Splat[] } {
    const isThrown = this.notice(view.own, ownTick);
    const splats: Splat[] = [];
    this.balls = this.balls.filter((ball) => {
      const splat = this.fly(ball, view, ownTick);
      if (splat) splats.push(splat);
      return !splat;
    });
    this.figuresBefore = view.scene.figures;
    return { isThrown, splats };
  }

  private notice(own: View['own'], ownTick: number): boolean {
    const flight = own?.lastThrow;
    if (!flight) return false;
    // The server may move a throw by a tick or two. That is the same throw, corrected.
    const apart = flight.launchedAt - (this.latest?.flight.launchedAt ?? Number.NEGATIVE_INFINITY);
    const isSame = Math.abs(apart) < ticksIn(tuningOf(own.seat, this.config).throwSeconds) / 2;
    if (isSame) this.latest!.flight = flight;
    if (isSame || apart < 0 || ownTick - flight.launchedAt > ticksIn(FRESH_SECONDS)) return false;
    this.latest = { flight, tick: flight.launchedAt };
    this.balls.push(this.latest);
    return true;
  }

  private fly(ball: OwnBall, { own, scene }: View, ownTick: number): Splat | undefined {
    const { flight, tick } = ball;
    const { map, tuning } = this.config;
    ball.tick = Math.max(tick, ownTick);
    const [from, to] = [placeOf(flight, tick, tuning), placeOf(flight, ball.tick, tuning)];
    let along = firstHit(fieldOf(map).world, from, to) ?? Number.POSITIVE_INFINITY;
    let victim: Seat | undefined;
    for (const [seat, figure] of scene.figures.entries()) {
      const before = this.figuresBefore?.[seat] ?? figure;
      if (seat === own?.seat || figure.diedAt !== undefined || before.diedAt !== undefined) continue;
      const met = meeting(from, to, radiusOf(flight.kind, tuning), before, figure);
      if (met >= along) continue;
      along = met;
      victim = seat;
    }
    return along > 1 ? undefined : { flight, at: placeOf(flight, tick + (ball.tick - tick) * along, tuning), victim };
  }
}
