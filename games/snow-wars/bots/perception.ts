// A bot's perception: his own snowman as he is now, and everyone else delayed by his reaction time.
import type { Seat } from '../../../src/engine/game.ts';
import { Reaction } from '../../../src/engine/reaction.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Snowman } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { Mind } from './mind.ts';
import { type Target, Targeting } from './targeting.ts';

export interface DelayedViews {
  /** The view from one reaction time ago. */
  noticed: View;
  /** A slightly older view, from which velocities are estimated. */
  earlier: View;
}

export interface Situation extends DelayedViews {
  tick: number;
  own: Snowman;
  /** Not delayed, since he is listening for the spikes. */
  spikesSetOffAt: number;
  /** The enemy whom he is after, in sight or not. */
  target: Target | undefined;
  /** The one that he was after has just fallen. */
  hasTargetDied: boolean;
}

export interface Course extends Vec3 {
  vx: number;
  vz: number;
}

/** The time between the two views that velocities are estimated from. */
const WATCH_SECONDS = 0.15;

/** Someone's perceived position and velocity. */
export function courseOf({ noticed, earlier }: DelayedViews, seat: Seat): Course {
  const { x, y, z } = noticed.scene.figures[seat]!;
  const before = earlier.scene.figures[seat]!;
  const seconds = (noticed.tick - earlier.tick) * TICK_SECONDS;
  if (!seconds || before.diedAt !== undefined) return { x, y, z, vx: 0, vz: 0 };
  return { x, y, z, vx: (x - before.x) / seconds, vz: (z - before.z) / seconds };
}

export const secondsLate = ({ tick, noticed }: Situation): number => (tick - noticed.tick) * TICK_SECONDS;

export class Perception {
  private readonly reaction: Reaction<View>;
  private readonly watch = new Reaction<View>(WATCH_SECONDS);
  private readonly targeting: Targeting;

  constructor(mind: Mind) {
    this.reaction = new Reaction(mind.skill.reactionSeconds);
    this.targeting = new Targeting(mind);
  }

  take(view: View): Situation {
    const noticed = this.reaction.notice(view);
    const earlier = this.watch.notice(noticed);
    const last = this.targeting.target;
    const hasTargetDied = last !== undefined && noticed.scene.figures[last.seat]!.diedAt !== undefined;
    this.targeting.look(noticed);
    const { target } = this.targeting;
    const { tick, own, scene } = view;
    return { tick, own: own!, noticed, earlier, spikesSetOffAt: scene.spikesSetOffAt, target, hasTargetDied };
  }
}
