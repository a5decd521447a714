// Looking and throwing. He turns no faster than a hand can, and each throw has its own error, which shows in his aim.
import { VIEWS_PER_SECOND } from '../../../sim/game.ts';
import { clamp, radians, turnTowards, wrapAngle } from '../../../sim/maths.ts';
import { between } from '../../../sim/random.ts';
import { ticksIn } from '../../../sim/ticks.ts';
import { flatDistance } from '../../../sim/vector.ts';
import { isInAura } from '../rules/buffs.ts';
import { type Input, MOST_PITCH } from '../rules/input.ts';
import { canAfford, costOf, throwReadyAt } from '../rules/throwing.ts';
import { type Aim, arcTo, isArcClear, isTeammateInTheWay, lead } from './aim.ts';
import type { Target } from './eyes.ts';
import type { Mind } from './mind.ts';
import { courseOf, type Moment, secondsLate } from './senses.ts';

export type Gesture = Pick<Input, 'yaw' | 'pitch' | 'throw' | 'throwSuper'>;

const CHEST_METRES = 1.05;
const HEAD_METRES = 1.7;
/** A turn slows as it nears its end, and the last of it is made in one go. */
const SETTLING = radians(5);
const ON_AIM = radians(1.5);
/** For each thrower beyond the first who is on his target already, he waits this much longer between throws. */
const CROWD_PAUSE_SECONDS = 0.7;
/** A super snowball is thrown from outside most of its burst, and from near enough to hit. */
const BURST_METRES = 5;
const SUPER_METRES = 12;

export class Arm {
  private readonly mind: Mind;
  private error = { yaw: 0, pitch: 0, lead: 1 };
  private height = CHEST_METRES;
  private pausesUntil = 0;

  constructor(mind: Mind) {
    this.mind = mind;
    this.misjudge();
  }

  /** Turns towards `yaw`, with his eyes level. */
  look({ own }: Moment, yaw: number): Gesture {
    return { yaw: this.turn(own.yaw, yaw), pitch: this.turn(own.pitch, 0), throw: false, throwSuper: false };
  }

  /** Turns towards his target, and throws if the throw is a good one. */
  attack(moment: Moment, target: Target): Gesture {
    const { own, tick } = moment;
    const { mind, error } = this;
    const { tuning } = mind.config;
    const place = lead(own, courseOf(moment, target.seat), secondsLate(moment), error.lead, mind);
    const meant = arcTo(own, place, this.height, tuning);
    const yaw = this.turn(own.yaw, meant.yaw + error.yaw);
    const pitch = clamp(this.turn(own.pitch, meant.pitch + error.pitch), -MOST_PITCH, MOST_PITCH);
    const gesture = { yaw, pitch, throw: false, throwSuper: false };
    const isReady = tick >= this.pausesUntil && tick + 1 >= throwReadyAt(own, tuning);
    const isOnAim =
      Math.abs(wrapAngle(meant.yaw + error.yaw - yaw)) + Math.abs(meant.pitch + error.pitch - pitch) < ON_AIM;
    if (!isReady || !isOnAim || !this.isWorthAThrow(moment, target)) return gesture;

    const made = { yaw, pitch, metres: meant.metres };
    if (!this.isOpen(moment, meant, made) || isTeammateInTheWay(moment, made, 0, mind)) {
      this.misjudge();
      return gesture;
    }
    const isSuper = this.suitsSuper(moment, target, made);
    const pause = mind.skill.pauseSeconds * between(mind.random, 0.4, 1.6);
    this.pausesUntil =
      tick + ticksIn(tuning.throwSeconds + pause + Math.max(0, target.crowd - 1) * CROWD_PAUSE_SECONDS);
    this.misjudge();
    return { yaw, pitch, throw: !isSuper, throwSuper: isSuper };
  }

  private turn(from: number, to: number): number {
    const easing = Math.max(SETTLING, Math.abs(wrapAngle(to - from)) / 2);
    return turnTowards(from, to, Math.min(easing, radians(this.mind.skill.turnDegreesPerSecond) / VIEWS_PER_SECOND));
  }

  private misjudge(): void {
    const { random, skill } = this.mind;
    const most = radians(skill.aimErrorDegrees);
    const stray = (): number => between(random, 0, most) - between(random, 0, most);
    this.error = { yaw: stray(), pitch: stray() / 2, lead: between(random, skill.leastLead, 1) };
  }

  private isWorthAThrow({ own }: Moment, { lastSeen }: Target): boolean {
    const { config, reachMetres } = this.mind;
    const isFree = costOf(own, 'snowball', config.tuning) === 0;
    if (!canAfford(own, 'snowball', config.tuning) || isInAura(lastSeen.aura, 'infiniteHealth')) return false;
    return flatDistance(own, lastSeen) < reachMetres * (isFree ? 1.4 : 1);
  }

  /** Whether the throw that he means is clear, and the one that he would make at least gets well away. */
  private isOpen({ own }: Moment, meant: Aim, made: Aim): boolean {
    const { chart, config } = this.mind;
    if (isArcClear(chart.field.world, own, meant, config.tuning)) {
      return isArcClear(chart.field.world, own, { ...made, metres: made.metres / 2 }, config.tuning);
    }
    // A head may show over cover that hides a chest, and a chest under something that hides a head.
    this.height = this.height === CHEST_METRES ? HEAD_METRES : CHEST_METRES;
    return false;
  }

  private suitsSuper(moment: Moment, { lastSeen }: Target, made: Aim): boolean {
    const { own } = moment;
    const { tuning } = this.mind.config;
    if (!canAfford(own, 'super', tuning) || made.metres < BURST_METRES || made.metres > SUPER_METRES) return false;
    const canSpare = own.health - costOf(own, 'super', tuning) > tuning.retreatBelowHealth + tuning.snowballDamage;
    const isNeeded = lastSeen.health > tuning.snowballDamage;
    return canSpare && isNeeded && !isTeammateInTheWay(moment, made, BURST_METRES, this.mind);
  }
}
