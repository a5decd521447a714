// Animates one snowman from the view alone: his waddle from how he moves, and his flinch from the snow he loses.
import { Color } from 'three';
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../../../../src/engine/ticks.ts';
import { flatDistance, raised } from '../../../../src/engine/vector.ts';
import { damp, ease, Spring } from '../../../../src/kit/toon/motion.ts';
import { isInAura } from '../../rules/buffs.ts';
import { FULL } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { Figure } from '../../rules/view.ts';
import { dyeOf } from '../palette.ts';
import type { Mood } from './part-models.ts';
import type { Pose } from './rig.ts';

/** Faster than this, he has been teleported. */
const LEAP_METRES_PER_SECOND = 40;
const FLINCH_SECONDS = 0.45;
const KEEN_SECONDS = 2.5;

export interface Setting {
  tick: number;
  /** Seconds on the screen's own clock, which goes on when the match has stopped. */
  time: number;
  seconds: number;
  isAloft: boolean;
  isMelting: boolean;
}

export class Avatar {
  readonly velocity = { x: 0, z: 0 };
  /** How many hops he has made. */
  hops: number;
  private readonly squash = new Spring(210, 11);
  private readonly recoil = new Spring(140, 10);
  private readonly tint = new Color();
  private before: Figure | undefined;
  private wasAloft = false;
  private sinceHurt = Number.POSITIVE_INFINITY;
  private snow = 1;
  private flail = 0;

  constructor(
    private readonly seat: number,
    private readonly tuning: Tuning,
  ) {
    this.hops = seat * 0.37;
  }

  /** Resets his animation after he has been off screen. */
  rest(): void {
    this.before = undefined;
    this.sinceHurt = Number.POSITIVE_INFINITY;
  }

  /** He springs up out of the snow. */
  appear(): void {
    this.squash.value = -0.6;
  }

  perform(figure: Figure, setting: Setting): Pose {
    const { time, seconds, isAloft, isMelting } = setting;
    const { velocity, tuning } = this;
    const { yaw, aura } = figure;
    this.follow(figure, setting);
    const pace = Math.min(1, Math.hypot(velocity.x, velocity.z) / 6);
    const forwards = velocity.x * Math.sin(yaw) + velocity.z * Math.cos(yaw);
    const rightwards = velocity.z * Math.sin(yaw) - velocity.x * Math.cos(yaw);
    const stride = Math.sin(this.hops * Math.PI) * pace * (1 - this.flail);
    const breath = Math.sin(time * 2.6 + this.seat);
    const sinceThrow = Math.max(0, setting.tick - figure.threwAt) * TICK_SECONDS;
    const flung = ease(sinceThrow, -0.04, 0.09) * (1 - ease(sinceThrow, 0.14, 0.42));
    const recoil = this.recoil.follow(0, seconds);
    const panic = isMelting ? Math.sin(time * 19) * 0.5 : 0;
    const packed = ease(sinceThrow / tuning.throwSeconds, 0.5, 0.9) * Number(figure.health > tuning.throwCostHealth);
    this.flail = damp(this.flail, Number(isAloft || isMelting), 14, seconds);

    const glaze = isInAura(aura, 'infiniteHealth') ? '#ffd95c' : isInAura(aura, 'iceArmour') ? '#a8e6ff' : '#fff';
    this.tint.copy(dyeOf(isMelting ? '#b4dcff' : glaze)).lerp(dyeOf('#ff7a8a'), ease(this.sinceHurt, 0.25, 0.05) * 0.8);
    return {
      feet: raised(figure, Math.abs(stride) * 0.13),
      yaw,
      lean: clamp(forwards * 0.028, -0.25, 0.3) + flung * 0.3 - recoil,
      tilt: clamp(rightwards * 0.025, -0.2, 0.2) + stride * 0.13 + panic * 0.12,
      twist: lerp(-0.2, 0.6, flung) + stride * 0.1,
      stretch:
        this.squash.follow(isMelting ? -0.1 : 0, seconds) + (Math.abs(stride) - pace / 2) * 0.09 + breath * 0.012,
      nod: clamp(figure.pitch, -0.7, 0.7) * 0.8,
      snow: this.snow,
      throwing: { lift: lerp(0.72 + breath * 0.05, -0.15, flung) + panic, swing: lerp(-0.15, 1.1, flung) },
      free: { lift: -0.3 + this.flail * 0.9 + recoil * 2 + stride * 0.3 - panic, swing: 0.45 - flung + stride * 0.4 },
      held: packed * (isInAura(aura, 'superSnowball') ? 1.7 : 1),
      hatLift: Math.abs(recoil) * 0.5 + this.flail * 0.05,
      wind: pace,
      flutter: Math.sin(time * 11 + this.seat) * (0.25 + pace * 0.6),
      mood: this.moodOf(figure, sinceThrow, isMelting),
      tint: this.tint,
      isArmoured: isInAura(aura, 'iceArmour'),
    };
  }

  private moodOf({ health }: Figure, sinceThrow: number, isMelting: boolean): Mood {
    if (isMelting || this.sinceHurt < FLINCH_SECONDS) return 'hurt';
    if (health < this.tuning.retreatBelowHealth) return 'worried';
    return sinceThrow < KEEN_SECONDS ? 'keen' : 'merry';
  }

  private follow(figure: Figure, { seconds, isAloft, isMelting }: Setting): void {
    const { velocity, before = figure, tuning } = this;
    this.snow = this.before ? damp(this.snow, figure.health / FULL, 12, seconds) : figure.health / FULL;
    this.before = figure;
    this.sinceHurt += seconds;
    if (seconds > 0 && flatDistance(before, figure) < LEAP_METRES_PER_SECOND * seconds) {
      for (const axis of ['x', 'z'] as const) {
        velocity[axis] = damp(velocity[axis], (figure[axis] - before[axis]) / seconds, 12, seconds);
      }
    }
    this.hops += Math.sqrt(Math.hypot(velocity.x, velocity.z)) * 1.5 * seconds;
    if (isAloft !== this.wasAloft) this.squash.velocity += isAloft ? 2 : -3;
    this.wasAloft = isAloft;
    const cost = isInAura(figure.aura, 'superSnowball') ? tuning.superCostHealth : tuning.throwCostHealth;
    const spent = figure.threwAt === before.threwAt ? 0 : Math.ceil(cost);
    if (isMelting || before.health - figure.health <= spent) return;
    this.sinceHurt = 0;
    this.recoil.velocity += 7;
    this.squash.velocity -= 2;
  }
}

/** A winner, jumping for joy on the spot. */
export function cheer({ x, y, z, yaw }: Pick<Figure, 'x' | 'y' | 'z' | 'yaw'>, time: number): Pose {
  const beat = Math.sin(time * 4.6);
  const jump = Math.abs(beat);
  return {
    feet: { x, y: y + jump * 0.4, z },
    yaw,
    lean: -0.08,
    tilt: beat * 0.14,
    twist: beat * 0.15,
    stretch: (jump - 0.5) * 0.16,
    nod: 0.1,
    snow: 1,
    throwing: { lift: 0.35 + jump * 0.45, swing: 0.25 },
    free: { lift: 0.35 + jump * 0.45, swing: 0.25 },
    held: 0,
    hatLift: jump ** 3 * 0.14,
    wind: 0.3,
    flutter: Math.sin(time * 11) * 0.6,
    mood: Math.sin(time * 1.1) > -0.3 ? 'cheering' : 'merry',
    tint: dyeOf('#fff'),
    isArmoured: false,
  };
}
