// What to film for someone who has no eyes of his own: a player in pieces, or a spectator.
import { prefersCalm } from '../../../kit/toon/motion.ts';
import type { Seat } from '../../../sim/game.ts';
import { ticksIn } from '../../../sim/ticks.ts';
import { ahead, raised, yawTowards } from '../../../sim/vector.ts';
import type { Snowman } from '../rules/state.ts';
import type { Scene, View } from '../rules/view.ts';
import type { Shot } from './camera.ts';

/** A spectator stays this long with the pieces of the one he was following. */
const MOURNING_SECONDS = 1.5;

function killerOf(victim: Seat, diedAt: number, { deaths }: Scene): Seat | undefined {
  const killer = deaths.find((death) => death.victim === victim && death.at === diedAt)?.killer;
  return killer === victim ? undefined : killer;
}

/** His pieces are in front, with his killer beyond them and a little to one side. */
export function deathShot(own: Snowman, scene: Scene): Shot {
  const killer = scene.figures[killerOf(own.seat, own.diedAt!, scene) ?? -1];
  const yaw = killer && !prefersCalm() ? yawTowards(own, killer) + 0.22 : own.yaw;
  return { subject: raised(own, 1.15), yaw, pitch: -0.13, metres: 6 };
}

export class Director {
  private star: Seat = 0;

  shot({ scene, tick }: View): Shot {
    const { figures } = scene;
    const { diedAt } = figures[this.star]!;
    if (diedAt !== undefined && tick - diedAt > ticksIn(MOURNING_SECONDS)) {
      const heirs = [killerOf(this.star, diedAt, scene) ?? this.star, ...figures.keys()];
      this.star = heirs.find((seat) => figures[seat]!.diedAt === undefined) ?? this.star;
    }
    const star = figures[this.star]!;
    const shoulder = ahead(raised(star, 2.1), star.yaw - Math.PI / 2, 0.5);
    return { subject: shoulder, yaw: star.yaw - 0.1, pitch: -0.2, metres: 4.8 };
  }
}
