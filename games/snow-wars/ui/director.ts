// Chooses the camera's shot for a dead player or a spectator.
import type { Seat } from '../../../src/engine/game.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { ahead, flatDistance, raised, yawTowards } from '../../../src/engine/vector.ts';
import { FollowTarget } from '../../../src/kit/follow-target.ts';
import { prefersCalm } from '../../../src/kit/toon/motion.ts';
import { fieldOf } from '../rules/field.ts';
import type { Config, Snowman } from '../rules/state.ts';
import { areEnemies } from '../rules/teams.ts';
import type { Figure, Scene, View } from '../rules/view.ts';
import type { Shot } from './camera.ts';

/** A spectator stays this long with the pieces of the one he was following. */
const MOURNING_SECONDS = 1.5;
const HOLD_SECONDS = 5;
const FIGHT_METRES = 35;
const CLOSE_METRES = 4;
const FOE_MARGIN_METRES = 5;
/** Someone who threw this recently is still fighting. */
const THROW_SECONDS = 2.5;
const SUBJECT_METRES = 1.9;
const BOOM_METRES = 5.5;
/** Yaw offsets from the line to the enemy, with pitches. The first that is unobstructed is used. */
const ANGLES = [
  [0.25, -0.24],
  [-0.25, -0.24],
  [0.25, -0.7],
  [1, -0.35],
  [-1, -0.35],
  [2.6, -0.3],
] as const;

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

export interface DirectedShot {
  shot: Shot;
  /** The camera jumps to it without easing. */
  isCut: boolean;
}

export class Director {
  private readonly config: Config;
  private readonly follower = new FollowTarget<Seat>(HOLD_SECONDS, 0.6);
  private foes = new FollowTarget<Seat>(HOLD_SECONDS, FOE_MARGIN_METRES);
  private angles = new FollowTarget<number>(1, 1.2);
  private bearing = 0;
  private last: Shot = { subject: { x: 0, y: 3, z: 0 }, yaw: 0, pitch: -0.3, metres: BOOM_METRES };

  constructor(config: Config) {
    this.config = config;
  }

  get followedSeat(): Seat | undefined {
    return this.follower.target;
  }

  get foe(): Seat | undefined {
    return this.foes.target;
  }

  /** From behind the snowman in the busiest fight, towards his enemy. His own aim swings too much for a camera. */
  take({ scene: { figures }, tick }: Pick<View, 'scene' | 'tick'>, seconds: number): DirectedShot {
    const before = this.followedSeat;
    const heats = new Map<Seat, number>();
    for (const [seat, { diedAt }] of figures.entries()) {
      if (diedAt === undefined) heats.set(seat, this.heatOf(seat, figures, tick));
      else if (seat === before && tick - diedAt < ticksIn(MOURNING_SECONDS)) return { shot: this.last, isCut: false };
    }
    const seat = this.follower.choose(heats, seconds);
    if (seat === undefined) return { shot: this.last, isCut: false };
    const followed = figures[seat]!;
    const subject = raised(followed, SUBJECT_METRES);
    const isCut = seat !== before;
    if (isCut) {
      this.foes = new FollowTarget(HOLD_SECONDS, FOE_MARGIN_METRES);
      this.angles = new FollowTarget(1, 1.2);
    }
    const nearness = this.enemiesOf(seat, figures).map(
      (each) => [each, -flatDistance(followed, figures[each]!)] as const,
    );
    const foe = figures[this.foes.choose(new Map(nearness), seconds) ?? -1];
    // At close quarters the line between them spins, so the camera keeps its bearing.
    const isApart = foe && (isCut || flatDistance(followed, foe) > CLOSE_METRES);
    if (isApart || isCut) this.bearing = foe ? yawTowards(followed, foe) : followed.yaw;
    const shots = ANGLES.map(
      ([turn, pitch]): Shot => ({ subject, yaw: this.bearing + turn, pitch, metres: BOOM_METRES }),
    );
    const merits = shots.map((shot, at) => [at, this.roomFor(shot) * 10 - at * 1.3] as const);
    this.last = shots[this.angles.choose(new Map(merits), seconds)!]!;
    return { shot: this.last, isCut };
  }

  private enemiesOf(seat: Seat, figures: readonly Figure[]): Seat[] {
    return [...figures.keys()].filter(
      (each) => figures[each]!.diedAt === undefined && areEnemies(seat, each, this.config),
    );
  }

  /** How busy a fight is: counts nearby enemies, with more weight for each of a pair who has just thrown. */
  private heatOf(seat: Seat, figures: readonly Figure[], tick: number): number {
    const own = figures[seat]!;
    const vigourOf = ({ threwAt }: Figure): number => Number(tick - threwAt < ticksIn(THROW_SECONDS));
    return this.enemiesOf(seat, figures).reduce((heat, each) => {
      const nearness = Math.max(0, 1 - flatDistance(own, figures[each]!) / FIGHT_METRES);
      return heat + nearness * (0.5 + 2 * vigourOf(own) + vigourOf(figures[each]!));
    }, 0);
  }

  /** The fraction of its distance that the camera can keep before it hits something. */
  private roomFor({ subject, yaw, pitch, metres }: Shot): number {
    const eye = raised(ahead(subject, yaw, -metres * Math.cos(pitch)), -metres * Math.sin(pitch));
    return firstHit(fieldOf(this.config.map).world, subject, eye) ?? 1;
  }
}
