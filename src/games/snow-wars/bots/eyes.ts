// Whom a bot can see, and whom he picks to throw at. Every level sees the same: what is in front and not hidden.
import type { Seat } from '../../../sim/game.ts';
import { cos, radians, sin } from '../../../sim/maths.ts';
import { firstHit } from '../../../sim/ray.ts';
import { ticksIn } from '../../../sim/ticks.ts';
import { flatDistance, raised, type Spot } from '../../../sim/vector.ts';
import { isInAura } from '../rules/buffs.ts';
import { EYE_METRES } from '../rules/field.ts';
import { FULL, type Snowman } from '../rules/state.ts';
import type { Figure, View } from '../rules/view.ts';
import type { Mind } from './mind.ts';

export interface Target {
  seat: Seat;
  isSeen: boolean;
  /** Where he was when last in sight, and when that was. */
  lastSeen: Figure;
  seenAt: number;
  /** How many others are already throwing at him. */
  crowd: number;
}

const SIGHT_METRES = 32;
/** The cosines of half the field of view, and of the angle within which a thrower seems to aim at someone. */
const IN_VIEW = cos(radians(60));
const AIMED = cos(radians(18));
/** Footsteps give away anyone this near, and a blow gives away its direction for this long. */
const HEARING_METRES = 5;
const SMART_SECONDS = 1.5;

const GLANCE_SECONDS = 0.25;
const MEMORY_SECONDS = 3;
const THROWING_SECONDS = 2;
/** Only the few nearest in sight are weighed. */
const MOST_WEIGHED = 3;

/** How many metres nearer or further each of these makes an enemy seem. */
const BIAS = { current: -4, melted: -8, eachThrower: 3, invulnerable: 20 };

const isFacing = (from: Spot, yaw: number, to: Spot, cosine: number): boolean =>
  (to.x - from.x) * sin(yaw) + (to.z - from.z) * cos(yaw) >= flatDistance(from, to) * cosine;

function isNoticeable(own: Snowman, figure: Figure, tick: number): boolean {
  if (flatDistance(own, figure) < HEARING_METRES || isFacing(own, own.yaw, figure, IN_VIEW)) return true;
  const { lastHurt } = own;
  return !!lastHurt && tick - lastHurt.at < ticksIn(SMART_SECONDS) && isFacing(own, lastHurt.yaw, figure, IN_VIEW);
}

function crowdOn({ tick, own, scene }: View, seat: Seat, reachMetres: number): number {
  const victim = scene.figures[seat]!;
  const since = tick - ticksIn(THROWING_SECONDS);
  let crowd = 0;
  scene.figures.forEach((figure, other) => {
    if (other === seat || other === own!.seat || figure.diedAt !== undefined || figure.threwAt < since) return;
    if (flatDistance(figure, victim) < reachMetres && isFacing(figure, figure.yaw, victim, AIMED)) crowd++;
  });
  return crowd;
}

export class Eyes {
  target: Target | undefined;
  private readonly mind: Mind;
  private glancesAt = 0;

  constructor(mind: Mind) {
    this.mind = mind;
  }

  look(view: View): void {
    const { tick, own, scene } = view;
    const isGone = ({ seat, seenAt }: Target): boolean =>
      scene.figures[seat]!.diedAt !== undefined || tick - seenAt > ticksIn(MEMORY_SECONDS);
    if (own!.diedAt !== undefined || (this.target && isGone(this.target))) this.target = undefined;
    if (own!.diedAt !== undefined || tick < this.glancesAt) return;
    this.glancesAt = tick + ticksIn(GLANCE_SECONDS);
    this.target = this.choose(view) ?? (this.target && { ...this.target, isSeen: false });
  }

  private choose(view: View): Target | undefined {
    const { enemies, chart, skill, reachMetres } = this.mind;
    const { tick, scene } = view;
    const own = view.own!;
    const nearby: { seat: Seat; metres: number }[] = [];
    for (const seat of enemies) {
      const figure = scene.figures[seat]!;
      const metres = flatDistance(own, figure);
      if (figure.diedAt !== undefined || metres > SIGHT_METRES) continue;
      if (seat === this.target?.seat) nearby.push({ seat, metres: metres + BIAS.current });
      else if (isNoticeable(own, figure, tick)) nearby.push({ seat, metres });
    }
    let best: Target | undefined;
    let least = Number.POSITIVE_INFINITY;
    let weighed = 0;
    for (const { seat, metres } of nearby.sort((a, b) => a.metres - b.metres)) {
      if (weighed === MOST_WEIGHED || metres + BIAS.melted >= least) break;
      const figure = scene.figures[seat]!;
      if (firstHit(chart.field.world, raised(own, EYE_METRES), raised(figure, EYE_METRES)) !== undefined) continue;
      weighed++;
      const crowd = crowdOn(view, seat, reachMetres);
      const seeming =
        metres +
        crowd * BIAS.eachThrower +
        (skill.isKeen ? (1 - figure.health / FULL) * BIAS.melted : 0) +
        (isInAura(figure.aura, 'infiniteHealth') ? BIAS.invulnerable : 0);
      if (seeming >= least) continue;
      best = { seat, isSeen: true, lastSeen: figure, seenAt: tick, crowd };
      least = seeming;
    }
    return best;
  }
}
