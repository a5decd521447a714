// Reads a frame as a list of roles: where each contestant in sight is, and what she is doing.
import type { Frame } from '../../../../kit/screen.ts';
import type { Seat } from '../../../../sim/game.ts';
import { startTick, TICKS_PER_SECOND } from '../../../../sim/ticks.ts';
import { ahead, pointOf, type Vec3 } from '../../../../sim/vector.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import { isStunned } from '../../rules/movement.ts';
import { stageOf } from '../../rules/stage.ts';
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

export interface Role extends Vec3 {
  seat: Seat;
  look: Look;
  /** Undefined when she plays to the camera. */
  facing: number | undefined;
  /** Her speed against a hunter's best. */
  effort: number;
  act: Act;
  /** From 0 to 1, through a swipe or a touch-up. */
  progress: number;
  decay: Decay;
  isCrowned: boolean;
  /** Where the one that goes with her act will not do. */
  mood?: Mood;
}

/** A role for a staged scene: flawless, at the origin and posing for the camera, but for what `rest` says. */
export const staged = (look: Look, rest: Partial<Role> = {}): Role => ({
  ...{ x: 0, y: 0, z: 0, seat: 0, look, facing: undefined, effort: 0, progress: 0 },
  ...{ act: 'pose', decay: 'fresh', isCrowned: false, ...rest },
});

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

export const moodOf = ({ mood, act, isCrowned, effort }: Pick<Role, 'mood' | 'act' | 'isCrowned' | 'effort'>): Mood =>
  mood ?? MOODS[act] ?? (isCrowned ? 'crowned' : effort > 0.15 ? 'hunting' : 'sweet');

/** The arm follows through after the moment when it can hit. */
const FOLLOW_THROUGH = 1.3;
/** She turns from the camera to the crown this long before the start. */
const READY_SECONDS = 0.7;
const ROBBED_SECONDS = 2.4;
/** For each pair of losers, the metres to either side of the pedestal and behind it. */
const SULKING_PLACES = [
  [1.55, -0.5],
  [2.7, 1.9],
  [1.5, 3.4],
  [0, 2.2],
] as const;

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

export function rolesIn({ view, ownTick, phase }: Frame<View>, { tuning }: Config): Role[] {
  const roleOf = (who: Omit<Rival, 'id'>, seat: Seat, tick: number): Role => {
    const [act, progress] = phase === 'over' ? (['pose', 0] as const) : actOf(who, tick, tuning);
    return {
      ...pointOf(who),
      seat,
      look: lookOf(view, seat),
      facing: act === 'pose' || act === 'touchUp' || act === 'stunned' ? undefined : who.facing,
      effort: Math.hypot(who.vx, who.vz) / tuning.runMetresPerSecond,
      act,
      progress,
      decay: decayOf(view.cards[seat]!.makeup, tuning),
      isCrowned: view.crown.holder === seat,
    };
  };
  const roles = view.rivals.map((rival) => roleOf(rival, rival.id, view.tick));
  return view.own ? [roleOf(view.own, view.own.seat, ownTick), ...roles] : roles;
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

/**
 * The curtain call. It is staged at the pedestal because a winner may be out of sight when the bell rings.
 * A sole winner stands on it, joint winners in front of it, and the rest sulk behind.
 */
export function finaleRoles(winners: readonly Seat[], view: View, { map, players }: Config): Role[] {
  const { pedestal } = stageOf(map);
  const losers = Array.from({ length: players }, (_, seat) => seat).filter((seat) => !winners.includes(seat));
  const won = winners.map((seat, index): Role => {
    const turn = (index - (winners.length - 1) / 2) * Math.min(0.9, 6.2 / winners.length);
    const at =
      winners.length > 1 ? ahead(pedestal, turn, 1.7) : { ...pointOf(pedestal), y: pedestal.y + pedestal.height };
    return staged(lookOf(view, seat), { ...at, seat, act: 'victory', isCrowned: winners.length === 1 });
  });
  const lost = losers.map((seat, index): Role => {
    const row = Math.floor(index / 2);
    const [across, back] = SULKING_PLACES[row]!;
    const at = { x: pedestal.x + (index % 2 ? across : -across), y: pedestal.y, z: pedestal.z - back };
    return staged(lookOf(view, seat), {
      ...at,
      seat,
      act: index % 2 ? 'sulk' : 'defeat',
      decay: row % 2 ? 'cracking' : 'monster',
    });
  });
  return [...won, ...lost];
}
