// The living, those who starved, and those who ride on the roof of the bus.
import { clamp, radians, wrapAngle } from '../../../../src/engine/maths.ts';
import { ahead, type Spot, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { damp } from '../../../../src/kit/toon/motion.ts';
import { type Cue, type FigureRenderer, type Holding, type Mood, PROPS } from '../../../undead/figures/figures.ts';
import type { PersonView, View } from '../../rules/view.ts';
import type { ActionId } from '../../rules/words.ts';
import type { Effects } from '../effects/effects.ts';
import { predictionOf } from '../prediction.ts';
import type { Bus } from '../town/bus.ts';
import type { Goods } from '../town/goods.ts';
import { lookOf } from './looks.ts';
import { actionOf, fading, isAtWork, Walker } from './walker.ts';

/** These three are angles away from the camera. Beyond the last he keeps the load on the same side. */
const FURTHEST_LOAD = radians(85);
const FURTHEST_BODY = radians(115);
const UNDECIDED = radians(155);

/** How a person holds a load. Walking away from the camera he would hide it, so he turns and holds it to one side. */
class CarryPose {
  private turn: number;

  constructor({ yaw }: Walker) {
    this.turn = wrapAngle(yaw);
  }

  /** The way that his body faces, and the middle of the load. */
  follow({ at, yaw, stance }: Walker, seconds: number): { yaw: number; at: Vec3 } {
    const facing = wrapAngle(yaw);
    const wanted = Math.abs(facing) > UNDECIDED ? (this.turn < 0 ? -Math.PI : Math.PI) : facing;
    this.turn = damp(this.turn, clamp(wanted, -FURTHEST_BODY, FURTHEST_BODY), 16, seconds);
    const way = clamp(this.turn, -FURTHEST_LOAD, FURTHEST_LOAD);
    return { yaw: this.turn, at: ahead({ ...at, y: 0.85 + stance.lift }, way, 0.8 + Math.abs(Math.sin(way)) * 0.15) };
  }
}

const CHORES = /^(take|bring|openGate|reload|treat|setRations|putDown)/;
const FRIGHTS: readonly (ActionId | undefined)[] = ['runAway', 'flee', 'hide', 'sitTight'];

interface Circumstances {
  tick: number;
  isMoving: boolean;
  /** A zombie is close to him. */
  isThreatened: boolean;
  /** Something good has just happened to him. */
  isGlad: boolean;
  isDriven: boolean;
  isReloading: boolean;
}

const isArmed = ({ role }: PersonView, { isDriven }: Circumstances): boolean =>
  isDriven || role === 'defender' || role === 'player';

function moodOf(figure: PersonView, now: Circumstances): Mood {
  const { holders, hurtAt, spirit, despair, health, fullness } = figure;
  if (holders) return Math.floor(now.tick / 12) % 2 ? 'hurt' : 'scared';
  if (fading(hurtAt, now.tick, 0.6)) return 'hurt';
  if (spirit === 'fleeing' || spirit === 'givingUp') return 'despairing';
  if (now.isGlad) return 'happy';
  if (now.isThreatened) return isArmed(figure, now) && figure.rounds ? 'determined' : 'scared';
  if (FRIGHTS.includes(actionOf(figure))) return 'scared';
  if (health < 35) return 'hurt';
  if (fullness < 25) return 'hungry';
  if (despair > 65) return 'despairing';
  return isArmed(figure, now) && (now.isMoving || fading(figure.shotAt, now.tick, 2)) ? 'determined' : 'calm';
}

function bearingOf(figure: PersonView, now: Circumstances): Pick<Cue, 'pose' | 'holding'> {
  const { holders, load, hasKit, spirit } = figure;
  const action = actionOf(figure);
  const isBusy = isAtWork(figure) && !now.isMoving;
  const gun = isArmed(figure, now) ? PROPS.gun : undefined;
  const spare: Holding = hasKit ? { left: PROPS.medicine } : {};
  const isFiring = fading(figure.shotAt, now.tick, 0.45) > 0;
  if (gun && isFiring) return { pose: 'aim', holding: { both: gun } };
  if (holders) return { pose: 'struggle' };
  if (load) return { pose: 'carry' };
  if (spirit === 'givingUp') return { pose: 'trudge' };
  if (spirit === 'fleeing') return { pose: now.isMoving ? 'run' : 'cower' };
  if (now.isReloading || (isBusy && CHORES.test(action ?? ''))) {
    return { pose: 'work', holding: gun ? { ...spare, right: gun } : spare };
  }
  if (isBusy && action === 'eat') return { pose: 'eat', holding: { right: PROPS.snack } };
  if (isBusy && action === 'hide') return { pose: 'cower' };
  if (!now.isDriven && !now.isMoving && (now.isGlad || (isBusy && action === 'giveJobs'))) return { pose: 'cheer' };
  if (gun) return { pose: 'aim', holding: { both: gun } };
  const isSpent = figure.fullness < 15 || spirit === 'returning' || action === 'awaitDoctor';
  return { pose: isSpent ? 'trudge' : 'run', holding: spare };
}

/** Chooses a person's pose and expression, so that his activity and mood can be read at a glance. */
const bodyLanguageOf = (figure: PersonView, now: Circumstances): Pick<Cue, 'pose' | 'holding' | 'mood'> => ({
  ...bearingOf(figure, now),
  mood: moodOf(figure, now),
});

const THREAT_METRES = 6;
const GLAD_SECONDS = 1.2;

export class People {
  private readonly walkers = new Map<number, Walker>();
  private readonly carryPoses = new Map<number, CarryPose>();
  private readonly gladAt = new Map<number, number>();

  constructor(
    private readonly figureRenderer: FigureRenderer,
    private readonly effects: Effects,
    private readonly bus: Bus,
    private readonly goods: Goods,
  ) {}

  gladden(id: number): void {
    this.gladAt.set(id, this.effects.time);
  }

  draw(frame: Frame<View>): void {
    const { figureRenderer, bus } = this;
    let riders = 0;
    for (const figure of frame.view.people) {
      if (!this.walkers.has(figure.id)) this.walkers.set(figure.id, new Walker(lookOf(figure), figure));
      const walker = this.walkers.get(figure.id)!;
      if (figure.fate === 'alive') this.drawLiving(figure, walker, frame);
      else if (figure.fate === 'starved') {
        figureRenderer.draw(
          walker,
          { at: { ...figure, y: 0 }, yaw: walker.yaw, pose: 'fall', mood: 'hungry' },
          frame.seconds,
        );
      } else if (figure.fate === 'escaped') {
        figureRenderer.draw(
          walker,
          { at: bus.seat(riders++), yaw: 0.3, pose: 'cheer', mood: 'happy', scale: 0.8 },
          frame.seconds,
        );
      }
    }
  }

  private drawLiving(seen: PersonView, walker: Walker, frame: Frame<View>): void {
    const { effects } = this;
    const { view, seconds } = frame;
    const { own, ownTick = 0 } = predictionOf(frame, 'person', seen.id) ?? {};
    // His own shot is predicted, so it is ahead of the rest of the view.
    const figure = own ? { ...seen, rounds: own.rounds, shotAt: own.shotAt - (ownTick - view.tick) } : seen;
    walker.move(own ?? figure, (own ?? figure).facing, own ? 60 : 14, seconds);
    const { at, speed, course } = walker;
    if (!effects.isSeen(at, 3)) return;

    const isNear = ({ x, z }: Spot): boolean => (x - at.x) ** 2 + (z - at.z) ** 2 < THREAT_METRES ** 2;
    const bodyLanguage = bodyLanguageOf(figure, {
      tick: view.tick,
      isMoving: speed > 0.6,
      isThreatened: view.zombies.some(isNear),
      isGlad: effects.time - (this.gladAt.get(figure.id) ?? -GLAD_SECONDS) < GLAD_SECONDS,
      isDriven: view.players.some(({ body, id }) => body === 'person' && id === figure.id),
      isReloading: (own?.reloading ?? 0) > 0,
    });
    const sidling = this.drawLoad(figure, walker, seconds);
    const yaw = bodyLanguage.pose === 'carry' ? sidling : walker.yaw;
    const recoil = fading(figure.shotAt, view.tick, 0.24);
    // Someone who is held is hurt all the time, and would be nothing but white.
    const flash = figure.holders ? 0 : fading(figure.hurtAt, view.tick, 0.15) * 0.6;
    this.figureRenderer.draw(walker, { at, yaw, speed, course, recoil, flash, ...bodyLanguage }, seconds);

    effects.shadow(at, 0.95);
    if (speed > 3) effects.trickle('step', at, 0.2, 6);
    if (figure.holders) this.drawStruggle(at);
    if (figure.spirit === 'givingUp' || figure.spirit === 'fleeing') effects.trickle('gloom', at, 2.7, 7);
  }

  /** Returns the direction that he must face to hold it. */
  private drawLoad({ id, load }: PersonView, walker: Walker, seconds: number): number {
    if (!load) {
      this.carryPoses.delete(id);
      return walker.yaw;
    }
    if (!this.carryPoses.has(id)) this.carryPoses.set(id, new CarryPose(walker));
    const { at, yaw } = this.carryPoses.get(id)!.follow(walker, seconds);
    this.goods.carry(load, at);
    this.effects.pool(at, '#ffc030', 1.5, 0.3);
    return yaw;
  }

  /** Rings spread from someone who is held, so that he can be found in a crowd. */
  private drawStruggle(at: Spot): void {
    const { effects } = this;
    const age = (effects.time * 1.4) % 1;
    effects.trickle('gnaw', at, 1.8, 5);
    effects.pool(at, '#ff2848', 3, 0.55);
    effects.mark(at, { stamp: 'ring', colour: '#fff0d8', radius: 1.2 + age * 1.4, opacity: 1 - age });
  }
}
