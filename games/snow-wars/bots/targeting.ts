// Targeting: whom a bot can see, and whom he picks to throw at. Every level sees what is in front and not hidden.
import type { Seat } from '../../../src/engine/game.ts';
import { hypot, radians, takeLeast } from '../../../src/engine/maths.ts';
import { cos, sin } from '../../../src/engine/quick-angles.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { isInAura } from '../rules/buffs.ts';
import { EYE_METRES } from '../rules/field.ts';
import { FULL } from '../rules/state.ts';
import type { Figure, Scene, View } from '../rules/view.ts';
import type { Mind } from './mind.ts';

export interface Target {
  seat: Seat;
  isSeen: boolean;
  /** Where he was when last in sight, and when that was. */
  lastSeen: Figure;
  seenAt: number;
  /** When he was picked. */
  chosenAt: number;
  /** How many others are already throwing at him. */
  crowd: number;
}

/** Anyone further off is out of a snowball's useful reach, and is not worth stopping for. */
const SIGHT_METRES = 24;
/** The cosines of half the field of view, and of the angle within which a thrower seems to aim at someone. */
const IN_VIEW = cos(radians(60));
const AIMED = cos(radians(18));
/** Footsteps give away anyone this near, and a blow gives away its direction for this long. */
const HEARING_METRES = 5;
const SMART_SECONDS = 1.5;

const GLANCE_SECONDS = 0.25;
const MEMORY_SECONDS = 3;
/** Someone counts as throwing at a snowman for this long after a throw, from within this distance. */
const THROWING_SECONDS = 3;
const THROWING_METRES = 18;
/** Only the few nearest enemies in sight are considered. */
const MAX_WEIGHED = 3;

/** How many metres nearer or further each of these makes an enemy seem. */
const BIAS = { current: -4, melted: -12, eachThrower: 3, invulnerable: 20 };

/** Somebody's place, and the way that he looks as a unit vector. */
interface Gaze extends Spot {
  alongX: number;
  alongZ: number;
}

const gazeOf = ({ x, z }: Spot, yaw: number): Gaze => ({ alongX: sin(yaw), alongZ: cos(yaw), x, z });

function isInGaze(gaze: Gaze, { x, z }: Spot, cosine: number): boolean {
  const along = (x - gaze.x) * gaze.alongX + (z - gaze.z) * gaze.alongZ;
  return along >= hypot(x - gaze.x, z - gaze.z) * cosine && along > 0;
}

/** Every bot gets the same scene, so who is throwing where is worked out once for all of them. */
const throwersByScene = new WeakMap<Scene, { seat: Seat; gaze: Gaze }[]>();

function crowdOn({ tick, own, scene }: View, victim: Figure): number {
  let throwers = throwersByScene.get(scene);
  if (!throwers) {
    throwers = [];
    for (let seat = 0; seat < scene.figures.length; seat++) {
      const figure = scene.figures[seat]!;
      const isThrowing = figure.diedAt === undefined && tick - figure.threwAt < ticksIn(THROWING_SECONDS);
      if (isThrowing) throwers.push({ seat, gaze: gazeOf(figure, figure.yaw) });
    }
    throwersByScene.set(scene, throwers);
  }
  let crowd = 0;
  for (let at = 0; at < throwers.length; at++) {
    const { seat, gaze } = throwers[at]!;
    if (
      isInGaze(gaze, victim, AIMED) &&
      seat !== own!.seat &&
      hypot(gaze.x - victim.x, gaze.z - victim.z) < THROWING_METRES
    )
      crowd++;
  }
  return crowd;
}

export class Targeting {
  target: Target | undefined;
  private glancesAt = 0;

  constructor(private readonly mind: Mind) {}

  look(view: View): void {
    const { tick, own, scene } = view;
    const { target } = this;
    const isGone =
      target && (scene.figures[target.seat]!.diedAt !== undefined || tick - target.seenAt > ticksIn(MEMORY_SECONDS));
    if (own!.diedAt !== undefined || isGone) this.target = undefined;
    if (own!.diedAt !== undefined || tick < this.glancesAt) return;
    this.glancesAt = tick + ticksIn(GLANCE_SECONDS);
    this.target = this.choose(view) ?? this.target;
    if (this.target && this.target.seenAt !== tick) this.target.isSeen = false;
  }

  private choose(view: View): Target | undefined {
    const { enemies, nav } = this.mind;
    const { tick, scene } = view;
    const own = view.own!;
    const { lastHurt } = own;
    const ahead = gazeOf(own, own.yaw);
    const blow = lastHurt && tick - lastHurt.at < ticksIn(SMART_SECONDS) ? gazeOf(own, lastHurt.yaw) : ahead;
    const seats: Seat[] = [];
    const distances: number[] = [];
    for (let at = 0; at < enemies.length; at++) {
      const seat = enemies[at]!;
      const figure = scene.figures[seat]!;
      const metres = hypot(own.x - figure.x, own.z - figure.z);
      if (figure.diedAt !== undefined || metres > SIGHT_METRES) continue;
      const isCurrent = seat === this.target?.seat;
      if (isCurrent || metres < HEARING_METRES || isInGaze(ahead, figure, IN_VIEW) || isInGaze(blow, figure, IN_VIEW)) {
        seats.push(seat);
        distances.push(isCurrent ? metres + BIAS.current : metres);
      }
    }
    const eye = { x: own.x, y: own.y + EYE_METRES, z: own.z };
    const untried = distances.slice();
    let best: Target | undefined;
    let min = Number.POSITIVE_INFINITY;
    let weighed = 0;
    while (weighed < MAX_WEIGHED) {
      const nearest = takeLeast(untried);
      if (nearest < 0 || distances[nearest]! + BIAS.melted >= min) break;
      const seat = seats[nearest]!;
      const metres = distances[nearest]!;
      const figure = scene.figures[seat]!;
      const melting = (1 - figure.health / FULL) * BIAS.melted;
      if (firstHit(nav.field.world, eye, { x: figure.x, y: figure.y + EYE_METRES, z: figure.z }) !== undefined)
        continue;
      weighed++;
      if (metres + melting >= min) continue;
      const crowd = crowdOn(view, figure);
      const seeming =
        metres + crowd * BIAS.eachThrower + melting + (isInAura(figure.aura, 'infiniteHealth') ? BIAS.invulnerable : 0);
      if (seeming >= min) continue;
      const chosenAt = seat === this.target?.seat ? this.target.chosenAt : tick;
      best = { seat, isSeen: true, lastSeen: figure, seenAt: tick, chosenAt, crowd };
      min = seeming;
    }
    return best;
  }
}
