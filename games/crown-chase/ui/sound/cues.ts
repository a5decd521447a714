// Which sounds a frame calls for.

import type { Seat } from '../../../../src/engine/game.ts';
import { startTick, TICKS_PER_SECOND, ticksIn } from '../../../../src/engine/ticks.ts';
import { tuningFor } from '../../../../src/engine/tuning.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import {
  countdownBeat,
  latestBeat,
  RECENT_SECONDS,
  SLACK_TICKS,
  watchStamps,
} from '../../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { bellTick, isChaseOn } from '../../rules/clock.ts';
import { frenzyTick } from '../../rules/frenzy.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import type { Contestant } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { Rival, View } from '../../rules/view.ts';
import type { SoundName } from './sounds.ts';

export interface Cue {
  name: SoundName;
  /** Absent for the player's own sounds, and for the match's. */
  from?: Vec3;
  gain?: number;
  /** Whose voice goes with it. */
  seat?: Seat;
}

export const LAST_SECONDS = 10;
export const FRENZY_WARNING_SECONDS = 3;
/** The end of the match is worth hearing after a longer stall than anything else. */
const RECENT_BELL_TICKS = ticksIn(3);
const PUFF_TICKS = ticksIn(0.4);
const STRIDE_METRES = 1.4;
const SLOWED_STRIDE_METRES = 0.95;
const STANDING_METRES_PER_SECOND = 0.6;
/** More than the view's rounding or a correction can account for. */
const MAKEUP_SLACK = 4;

export function watchCues(tuning: Tuning): (frame: Frame<View>) => Cue[] {
  const isFresh = watchStamps();
  const strides = new Map<Seat, number>();
  const touchUpEnds = new Map<Seat, number>();
  const makeups = new Map<Seat, number>();
  let tasksBefore: { seat: Seat; done: number } | undefined;
  let lastTick: number | undefined;
  let wasWarned = false;
  let ending: 'to come' | 'rung' | 'done' = 'to come';

  const isNews = (kind: string, at: number, now: number): boolean => isFresh(kind, at, now) && lastTick !== undefined;

  function* clock({ view, ownTick }: Frame<View>): Generator<Cue> {
    // The player may move when her predicted clock says so, and it runs ahead of the view.
    const now = view.own ? ownTick : view.tick;
    const start = startTick(tuning);
    const beat = countdownBeat(start, now, isNews);
    if (start > 0 && isNews('opening', 0, now)) yield { name: 'openingFanfare' };
    if (beat) yield { name: beat };
    const frenzyIn = Math.ceil((frenzyTick(tuning) - view.tick) / TICKS_PER_SECOND);
    const isFrenzyNear = frenzyIn >= 0 && frenzyIn <= FRENZY_WARNING_SECONDS;
    if (isFrenzyNear && isNews('frenzy', frenzyTick(tuning) - frenzyIn * TICKS_PER_SECOND, view.tick)) {
      yield { name: frenzyIn ? 'frenzyNear' : 'frenzy' };
    }
    const second = latestBeat(bellTick(tuning), TICKS_PER_SECOND, view.tick);
    const left = (bellTick(tuning) - second) / TICKS_PER_SECOND;
    if (second > start && left > 0 && left <= LAST_SECONDS && isNews('second', second, view.tick)) {
      yield { name: 'lastSeconds', gain: 1.2 - left * 0.05 };
    }
  }

  function* crown({ view, seat }: Frame<View>): Generator<Cue> {
    const { holder, victim, takenAt } = view.crown;
    if (holder === undefined || !isNews('crown', takenAt, view.tick)) return;
    if (holder === seat) yield { name: 'crownWon', seat };
    else if (seat !== undefined && victim === seat) yield { name: 'crownLost' };
    else {
      const from = view.rivals.find(({ id }) => id === holder);
      yield { name: 'crownTaken', from, seat: holder, gain: from ? 1 : 0.6 };
    }
  }

  function* footsteps({ id, vx, vz, isSlowed, isGrounded }: Rival, seconds: number): Generator<Cue> {
    const speed = Math.hypot(vx, vz);
    if (!isGrounded || speed < STANDING_METRES_PER_SECOND) {
      strides.delete(id);
      return;
    }
    // The first step comes early, so that setting off is heard at once.
    const taken = (strides.get(id) ?? 0.8) + (speed * seconds) / (isSlowed ? SLOWED_STRIDE_METRES : STRIDE_METRES);
    strides.set(id, taken % 1);
    if (taken < 1) return;
    yield isSlowed
      ? { name: 'squelch' }
      : { name: 'step', gain: Math.min(1, 0.4 + (0.6 * speed) / tuningFor(tuning, id).runMetresPerSecond) };
  }

  function* doings(contestant: Rival, now: number, { view, seconds }: Frame<View>, makeup: number): Generator<Cue> {
    const { id, swipedAt, jumpedAt, landedAt, stunnedUntil, touchUp } = contestant;
    if (isChaseOn(now, tuning)) yield* footsteps(contestant, seconds);
    if (isNews(`swipe ${id}`, swipedAt, now)) yield { name: 'swipe' };
    if (isNews(`jump ${id}`, jumpedAt, now)) yield { name: 'jump' };
    if (isNews(`land ${id}`, landedAt, now)) yield { name: 'land' };
    // Being robbed is not predicted, so a stun is timed by the view's tick.
    if (isNews(`stun ${id}`, stunnedUntil - ticksIn(tuning.stunSeconds), view.tick)) yield { name: 'stun' };

    const end = touchUpEnds.get(id);
    if (touchUp) {
      touchUpEnds.set(id, touchUp.startedAt + ticksIn(tuning.touchUpSeconds));
      const puff = latestBeat(touchUp.startedAt, PUFF_TICKS, Math.max(now, touchUp.startedAt));
      if (isNews(`puff ${id}`, puff, now)) yield { name: 'puff' };
    } else if (end !== undefined) {
      touchUpEnds.delete(id);
      const didFinish = now >= end - SLACK_TICKS && makeup > FULL_MAKEUP - MAKEUP_SLACK;
      if (didFinish && isNews(`touch-up ${id}`, end, now)) yield { name: 'touchedUp' };
    }
  }

  function* tasks(seat: Seat, done: number): Generator<Cue> {
    if (tasksBefore?.seat === seat && done > tasksBefore.done) yield { name: 'taskDone' };
    tasksBefore = { seat, done };
  }

  function* turnings({ cards, rivals }: View): Generator<Cue> {
    for (const [seat, { makeup }] of cards.entries()) {
      const from = rivals.find(({ id }) => id === seat);
      const hasTurned = makeup < tuning.lowMakeup && (makeups.get(seat) ?? 0) >= tuning.lowMakeup;
      if (from && hasTurned && makeup > tuning.lowMakeup - MAKEUP_SLACK) yield { name: 'turned', from, seat };
      makeups.set(seat, makeup);
    }
  }

  function* warning({ makeup, seat }: Contestant): Generator<Cue> {
    const { lowMakeup, makeupDrainPerSecond } = tuningFor(tuning, seat);
    if (makeup >= Math.min(lowMakeup + MAKEUP_SLACK, FULL_MAKEUP)) wasWarned = false;
    if (makeup >= lowMakeup || wasWarned) return;
    wasWarned = true;
    const isRecent = lowMakeup - makeup < makeupDrainPerSecond * RECENT_SECONDS;
    if (isRecent && lastTick !== undefined) yield { name: 'lowMakeup', seat };
  }

  function* finale({ view, seat, outcome }: Frame<View>): Generator<Cue> {
    if (ending === 'to come') {
      ending = lastTick !== undefined && view.tick - lastTick < RECENT_BELL_TICKS ? 'rung' : 'done';
      if (ending === 'rung') yield { name: 'bell' };
    }
    if (ending !== 'rung' || !outcome) return;
    ending = 'done';
    const isGlad = seat === undefined || outcome.winners.includes(seat);
    yield { name: isGlad ? 'winnersFanfare' : 'runnersUpFanfare', seat: outcome.winners[0] };
  }

  function* cuesOf(frame: Frame<View>): Generator<Cue> {
    const { view, phase } = frame;
    if (phase === 'over' || view.tick >= bellTick(tuning)) {
      yield* finale(frame);
      return;
    }
    if (phase !== 'playing') return;
    yield* clock(frame);
    yield* crown(frame);
    if (view.own) {
      const { seat, makeup } = view.own;
      for (const cue of doings({ ...view.own, id: seat }, frame.ownTick, frame, makeup)) yield { ...cue, seat };
      yield* warning(view.own);
      yield* tasks(seat, view.cards[seat]!.tasksDone);
    }
    yield* turnings(view);
    for (const rival of view.rivals) {
      for (const cue of doings(rival, view.tick, frame, view.cards[rival.id]!.makeup)) {
        yield { ...cue, from: rival, seat: rival.id };
      }
    }
  }

  return (frame) => {
    // Events in the first frame happened before this client joined, unless the match is only now starting.
    if (frame.view.tick < ticksIn(RECENT_SECONDS)) lastTick ??= 0;
    const cues = [...cuesOf(frame)];
    if (frame.phase === 'playing') lastTick = frame.view.tick;
    return cues;
  };
}
