// Chooses the camera's shot for a dead player, a spectator and the finale.
import type { Outcome, Seat } from '../../../src/engine/game.ts';
import { wrapAngle } from '../../../src/engine/maths.ts';
import { fits } from '../../../src/engine/mover.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { ahead, flatDistance, raised, type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { groundAt } from '../../../src/engine/world.ts';
import { FollowTarget } from '../../../src/kit/follow-target.ts';
import { prefersCalm } from '../../../src/kit/toon/motion.ts';
import { BUILD, type Field, fieldOf } from '../rules/field.ts';
import type { Config, Snowman } from '../rules/state.ts';
import { areEnemies, sideOf } from '../rules/teams.ts';
import type { Figure, Scene, View } from '../rules/view.ts';
import type { Shot } from './camera.ts';
import { SUN_YAW } from './level/themes.ts';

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
  private readonly follower = new FollowTarget<Seat>(HOLD_SECONDS, 0.6);
  private foes = new FollowTarget<Seat>(HOLD_SECONDS, FOE_MARGIN_METRES);
  private angles = new FollowTarget<number>(1, 1.2);
  private bearing = 0;
  private last: Shot = { subject: { x: 0, y: 3, z: 0 }, yaw: 0, pitch: -0.3, metres: BOOM_METRES };

  constructor(private readonly config: Config) {}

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

/** Across the longer side of the screen, of which the winners get half. */
export const FINALE_DEGREES = 66;
const MAX_WINNERS = 16;
const SPACING_METRES = 1.9;
const MIDDLE = { x: 0, z: 0 };
const BACKDROP_METRES = 12;

export interface Finale {
  winners: (Vec3 & { seat: Seat; yaw: number })[];
  shot: Shot;
}

/** In rows that widen towards the back, with the best in front and the middle of the field behind them. */
function stageAt(front: Vec3, seats: readonly Seat[], { world }: Field): Finale {
  const yaw = yawTowards(MIDDLE, front);
  const rows: Seat[][] = [];
  for (let first = 0, size = seats.length > 6 || seats.length === 2 ? 2 : 1; first < seats.length; first += size++) {
    rows.push(seats.slice(first, first + size));
  }
  const winners = rows.flatMap((row, depth) =>
    row.map((seat, index) => {
      // A lone one at the back would be hidden behind the one in front.
      const across = row.length === 1 && depth ? 1.15 : index - (row.length - 1) / 2;
      const { x, z } = ahead(ahead(front, yaw, -depth * 1.3), yaw + Math.PI / 2, across * SPACING_METRES);
      return { x, y: groundAt(world, x, z), z, seat, yaw };
    }),
  );
  const subject = ahead(raised(front, 1.35), yaw, -(rows.length - 1) * 0.5);
  return {
    winners,
    shot: { subject, yaw: yaw + Math.PI, pitch: -0.03 - rows.length * 0.06, metres: 3.9 + rows.length * 1.85 },
  };
}

function isClear({ winners, shot }: Finale, { world }: Field): boolean {
  const lens = ahead(raised(shot.subject, -Math.sin(shot.pitch) * shot.metres), shot.yaw, -shot.metres - 0.5);
  return (
    fits(world, { ...BUILD, radius: 1.2 }, raised(lens, -1)) &&
    winners.every(
      (spot) => spot.y >= 0 && fits(world, BUILD, spot) && firstHit(world, lens, raised(spot, 0.4)) === undefined,
    )
  );
}

/** The winners' celebration: where on the field they stand, and the camera's shot. */
export function stageFinale({ winners, standings }: Outcome, config: Config): Finale {
  const field = fieldOf(config.map);
  const seats = standings.map(({ seat }) => seat).filter((seat) => winners.includes(sideOf(seat, config)));
  const fault = (place: Vec3): number =>
    Math.abs(flatDistance(place, MIDDLE) - BACKDROP_METRES) +
    Math.abs(wrapAngle(yawTowards(MIDDLE, place) - SUN_YAW)) * 5;
  const places = field.places.toSorted((a, b) => fault(a) - fault(b));
  const stage = (place: Vec3): Finale => stageAt(place, seats.slice(0, MAX_WINNERS), field);
  return stage(places.find((place) => isClear(stage(place), field)) ?? places[0]!);
}
