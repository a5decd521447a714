// Turns a frame into animation states: where each contestant in sight is, and what she is doing.

import type { Seat } from '../../../../src/engine/game.ts';
import { hypot } from '../../../../src/engine/maths.ts';
import { startTick, TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { tuningFor } from '../../../../src/engine/tuning.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import { isStunned } from '../../rules/movement.ts';
import type { Config } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { Rival, View } from '../../rules/view.ts';
import type { Decay, Mood } from './face.ts';
import { type Look, lookOf } from './looks.ts';

export type Act =
  | 'pose'
  | 'run'
  | 'wade'
  | 'swipe'
  | 'stumble'
  | 'stunned'
  | 'touchUp'
  | 'jump'
  | 'fall'
  | 'wave'
  | 'victory'
  | 'defeat'
  | 'sulk';

export interface AnimationState extends Vec3 {
  seat: Seat;
  /** Without one, her avatar keeps what she is wearing. */
  look?: Look;
  /** Undefined when she faces the camera. */
  facing: number | undefined;
  /** Her speed as a fraction of a hunter's top speed. */
  effort: number;
  act: Act;
  /** From 0 to 1, through a swipe or a touch-up. */
  progress: number;
  decay: Decay;
  isCrowned: boolean;
  /** Overrides the usual mood of her act. */
  mood?: Mood;
}

const MOODS: Partial<Record<Act, Mood>> = {
  pose: 'sweet',
  wave: 'crowned',
  swipe: 'fierce',
  stumble: 'fierce',
  wade: 'cross',
  stunned: 'stunned',
  touchUp: 'primping',
  victory: 'triumphant',
  defeat: 'sad',
  sulk: 'cross',
};

export const moodOf = ({
  mood,
  act,
  isCrowned,
  effort,
}: Pick<AnimationState, 'mood' | 'act' | 'isCrowned' | 'effort'>): Mood =>
  mood ?? MOODS[act] ?? (isCrowned ? 'crowned' : effort > 0.15 ? 'hunting' : 'sweet');

/** The arm follows through after the moment when it can hit. */
const FOLLOW_THROUGH = 1.3;
/** She turns from the camera to the crown this long before the start. */
const READY_SECONDS = 0.7;
const ROBBED_SECONDS = 2.4;

export function decayOf(makeup: number, { lowMakeup }: Tuning): Decay {
  if (makeup < lowMakeup) return 'monster';
  const left = (makeup - lowMakeup) / (FULL_MAKEUP - lowMakeup);
  return left < 0.25 ? 'cracking' : left < 0.55 ? 'smudged' : 'fresh';
}

function actOf(who: Omit<Rival, 'id'>, tick: number, tuning: Tuning): [Act, progress: number] {
  const since = (then: number): number => (tick - then) / TICKS_PER_SECOND;
  const swung = Math.max(0, since(who.swipedAt));
  if (since(startTick(tuning)) < -READY_SECONDS) return ['pose', 0];
  if (isStunned(who, tick)) return ['stunned', 0];
  if (swung < tuning.swipeSeconds * FOLLOW_THROUGH) return ['swipe', swung / (tuning.swipeSeconds * FOLLOW_THROUGH)];
  if (who.touchUp) return ['touchUp', since(who.touchUp.startedAt) / tuning.touchUpSeconds];
  if (!who.isGrounded) return [who.vy > 0 ? 'jump' : 'fall', 0];
  if (!who.didSwipeHit && swung < tuning.swipeSeconds + tuning.stumbleSeconds) return ['stumble', 0];
  return [who.isSlowed ? 'wade' : 'run', 0];
}

export function animationsIn({ view, ownTick, phase, locals }: Frame<View>, { tuning }: Config): AnimationState[] {
  const animationOf = (who: Omit<Rival, 'id'>, seat: Seat, tick: number): AnimationState => {
    const [act, progress] = phase === 'over' ? (['pose', 0] as const) : actOf(who, tick, tuning);
    return {
      x: who.x,
      y: who.y,
      z: who.z,
      seat,
      look: lookOf(view, seat),
      facing: act === 'pose' || act === 'touchUp' || act === 'stunned' ? undefined : who.facing,
      effort: hypot(who.vx, who.vz) / tuningFor(tuning, seat).runMetresPerSecond,
      act,
      progress,
      decay: decayOf(view.cards[seat]!.makeup, tuning),
      isCrowned: view.crown.holder === seat,
    };
  };
  const animations = view.rivals.map((rival) => {
    const local = locals?.find(({ seat }) => seat === rival.id);
    return local?.own ? animationOf(local.own, rival.id, local.ownTick) : animationOf(rival, rival.id, view.tick);
  });
  return view.own ? [animationOf(view.own, view.own.seat, ownTick), ...animations] : animations;
}

/** For a portrait, which changes more calmly than she does, and shows her out of sight too. */
export function moodOfSeat({ view, outcome }: Frame<View>, seat: Seat, { tuning }: Config): Mood {
  const { holder, victim, takenAt } = view.crown;
  const sinceSteal = (view.tick - takenAt) / TICKS_PER_SECOND;
  const who = view.own?.seat === seat ? view.own : view.rivals.find(({ id }) => id === seat);
  if (outcome) return outcome.winners.includes(seat) ? 'triumphant' : 'sad';
  if (seat === victim && sinceSteal < ROBBED_SECONDS) return sinceSteal < ROBBED_SECONDS / 2 ? 'stunned' : 'fierce';
  if (who?.touchUp) return 'primping';
  if (seat === holder) return 'crowned';
  return view.tick < startTick(tuning) ? 'sweet' : 'hunting';
}
