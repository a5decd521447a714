// Which sounds a frame calls for. Nothing plays twice, and nothing from during a stall or before this client joined.
import type { Seat } from '../../../../src/engine/game.ts';
import { floorUnder } from '../../../../src/engine/mover.ts';
import { startTick, TICKS_PER_SECOND, ticksIn } from '../../../../src/engine/ticks.ts';
import { distance, flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { countdownBeat, isRecent, latestBeat, watchStamps } from '../../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { has, isInAura } from '../../rules/buffs.ts';
import { BUILD, type Field, fieldOf, footingOf, isInWater } from '../../rules/field.ts';
import { type BallKind, placeOf } from '../../rules/flight.ts';
import { spikesLandAt } from '../../rules/hazards.ts';
import { lastTick } from '../../rules/outcome.ts';
import type { Ball, Config, Death, Snowman } from '../../rules/state.ts';
import { areEnemies, sideOf } from '../../rules/teams.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { type GameEvent, LAST_SECONDS, nowOf, watchEvents } from '../hud/events.ts';
import type { OwnThrows } from '../own-throws.ts';
import type { Cue, SoundName } from './sounds.ts';

// The sounds of snowballs: throws, splats, and the ones that whoosh past the listener's ear.

const NEAR_MISS_METRES = 2.4;

const throwSound = (kind: BallKind): SoundName => (kind === 'super' ? 'superThrow' : 'throw');

function splatSound(kind: BallKind, isOnSnowman: boolean): SoundName {
  if (kind === 'snowball') return isOnSnowman ? 'smack' : 'splat';
  return kind === 'super' ? 'burst' : 'patter';
}

/** Where it came nearest to the listener, if that was between the two ticks and close. */
function nearMiss(ball: Ball, since: number, tick: number, listener: Vec3, tuning: Tuning): Vec3 | undefined {
  const start = Math.max(since, ball.launchedAt);
  const end = Math.min(tick, ball.end?.at ?? tick);
  if (end <= start) return undefined;
  const [from, to] = [placeOf(ball, start, tuning), placeOf(ball, end, tuning)];
  const [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const share =
    ((listener.x - from.x) * x + (listener.y - from.y) * y + (listener.z - from.z) * z) / (x * x + y * y + z * z);
  // A listener who moves between frames can carry the nearest point to just before this stretch.
  if (share > 1 || (share < 0 && start === ball.launchedAt) || share < -1) return undefined;
  const nearest = placeOf(ball, start + (end - start) * share, tuning);
  return distance(nearest, listener) < NEAR_MISS_METRES ? nearest : undefined;
}

/** `since` is the tick of the frame before. The player's own throws are left to `OwnThrows`, which hears them sooner. */
function watchBalls(tuning: Tuning): (view: View, since: number, listener: Vec3) => Generator<Cue> {
  const heard = new Map<number, 'thrown' | 'passed' | 'ended'>();

  return function* ({ tick, own, scene }, since, listener) {
    for (const ball of scene.balls) {
      const { id, kind, launchedAt, end } = ball;
      if (launchedAt > tick || heard.get(id) === 'ended' || (ball.owner === own?.seat && kind !== 'shard')) continue;
      if (!heard.has(id)) {
        heard.set(id, 'thrown');
        if (kind !== 'shard' && isRecent(launchedAt, tick)) yield { name: throwSound(kind), from: ball };
      }
      const isOnListener = own !== undefined && end?.victim === own.seat;
      const mayPass = kind !== 'shard' && !isOnListener && heard.get(id) === 'thrown' && isRecent(since, tick);
      const passing = mayPass && nearMiss(ball, since, tick, listener, tuning);
      if (passing) {
        heard.set(id, 'passed');
        yield { name: 'nearMiss', from: passing };
      }
      if (!end || end.at > tick) continue;
      heard.set(id, 'ended');
      // A hit on the listener himself has been heard already.
      if (!isRecent(end.at, tick) || (isOnListener && kind !== 'super')) continue;
      yield { name: splatSound(kind, end.victim !== undefined), from: placeOf(ball, end.at, tuning) };
    }
    // Balls are listed oldest first, as they were heard.
    const oldest = scene.balls[0]?.id ?? Number.POSITIVE_INFINITY;
    for (const id of heard.keys()) {
      if (id >= oldest) break;
      heard.delete(id);
    }
  };
}

const STRIDE_METRES = 2.1;
/** Further than this, another's body is not heard, and costs nothing to follow. */
const EARSHOT_METRES = 18;
/** A longer move in one frame is a seek or a respawn. */
const LONGEST_MOVE_METRES = 4;
/** A slope or a step lifts nobody this far off the floor. */
const ALOFT_METRES = 0.3;
const SIZZLE_TICKS = ticksIn(0.28);
/** Prediction may undo a jump or a burn-out and then do it again, within this long. */
const REPEAT_TICKS = ticksIn(0.3);

interface Gait extends Vec3 {
  isDead: boolean;
  isAloft: boolean;
  isBurntOut: boolean;
  strides: number;
  soundedAt: Partial<Record<Cue['name'], number>>;
}

type Pose = Omit<Gait, 'strides' | 'soundedAt'> & { canMelt: boolean };

const ownPose = (own: Snowman): Pose => ({
  x: own.x,
  y: own.y,
  z: own.z,
  isDead: own.diedAt !== undefined,
  // Walking off a low edge is no jump, and ends in no thud.
  isAloft: !own.isGrounded && Math.abs(own.vy) > 3,
  isBurntOut: own.isBurntOut,
  canMelt: !has(own, 'infiniteHealth'),
});

/** The sounds of snowmen's bodies: footsteps by surface, jumps and landings, melting, burning out and coming back. */
function watchBodies(field: Field): (frame: Frame<View>, listener: Vec3, isFresh: boolean) => Cue[] {
  const gaits = new Map<Seat, Gait>();

  function isSpaced(gait: Gait, name: Cue['name'], tick: number, ticks: number): boolean {
    if (tick - (gait.soundedAt[name] ?? Number.NEGATIVE_INFINITY) < ticks) return false;
    gait.soundedAt[name] = tick;
    return true;
  }

  function follow(gait: Gait, pose: Pose, tick: number): Cue['name'][] {
    const names: Cue['name'][] = [];
    const metres = flatDistance(gait, pose);
    if (pose.isDead || gait.isDead || metres > LONGEST_MOVE_METRES) return names;
    if (pose.canMelt && isInWater(field, pose) && isSpaced(gait, 'melting', tick, SIZZLE_TICKS)) names.push('melting');
    if (pose.isBurntOut && !gait.isBurntOut && isSpaced(gait, 'burnOut', tick, REPEAT_TICKS)) names.push('burnOut');
    if (pose.isAloft && !gait.isAloft && pose.y > gait.y && isSpaced(gait, 'jump', tick, REPEAT_TICKS))
      names.push('jump');
    if (!pose.isAloft && gait.isAloft && isSpaced(gait, 'landing', tick, REPEAT_TICKS)) names.push('landing');
    if (!pose.isAloft) gait.strides += metres / STRIDE_METRES;
    if (gait.strides < 1) return names;
    gait.strides %= 1;
    return [...names, `${footingOf(field, { x: pose.x, y: floorUnder(field.world, BUILD, pose), z: pose.z })}Step`];
  }

  function poseOf({ own, scene }: View, seat: Seat): Pose {
    if (own?.seat === seat) {
      const pose = ownPose(own);
      // He slows at the top of a jump, but has not landed.
      return { ...pose, isAloft: pose.isAloft || (!own.isGrounded && gaits.get(seat)?.isAloft === true) };
    }
    const { x, y, z, diedAt, aura } = scene.figures[seat]!;
    const isAloft = y - floorUnder(field.world, BUILD, { x, y, z }) > ALOFT_METRES;
    const canMelt = !isInAura(aura, 'infiniteHealth');
    return { x, y, z, isDead: diedAt !== undefined, isAloft, isBurntOut: false, canMelt };
  }

  return ({ view }, listener, isFresh) => {
    const cues: Cue[] = [];
    if (!isFresh) gaits.clear();
    for (const [seat, figure] of view.scene.figures.entries()) {
      const from = seat === view.own?.seat ? undefined : figure;
      // The dead are followed wherever they lie, since they may come back close by.
      if (from && from.diedAt === undefined && flatDistance(from, listener) > EARSHOT_METRES) {
        gaits.delete(seat);
        continue;
      }
      const pose = poseOf(view, seat);
      const gait = gaits.get(seat) ?? { ...pose, strides: 0.6, soundedAt: {} };
      if (from && gait.isDead && !pose.isDead) cues.push({ name: 'respawn', from });
      for (const name of follow(gait, pose, view.tick)) cues.push({ name, from });
      gaits.set(seat, Object.assign(gait, pose));
    }
    return cues;
  };
}

export type Throws = ReturnType<OwnThrows['update']>;

/** The end of the match is worth hearing after a longer stall than anything else. */
const RECENT_END_TICKS = ticksIn(3);

const PLAIN_SOUNDS: Partial<Record<GameEvent['kind'], SoundName>> = {
  hurt: 'hurt',
  buffTaken: 'present',
  buffEnded: 'buffEnded',
  respawned: 'respawn',
  healed: 'healed',
  oneToGo: 'alert',
  lastMinute: 'alert',
};

function* deathCues({ killer, victim }: Death, { seat, view }: Frame<View>, config: Config): Generator<Cue> {
  if (victim === seat) {
    yield* [{ name: 'pieces' }, { name: 'fell' }] as const;
    return;
  }
  yield { name: 'pieces', from: view.scene.figures[victim] };
  if (killer !== undefined && killer === seat) yield { name: areEnemies(killer, victim, config) ? 'kill' : 'teamKill' };
}

function* eventCues(event: GameEvent, frame: Frame<View>, config: Config): Generator<Cue> {
  const name = PLAIN_SOUNDS[event.kind];
  if (name) yield { name };
  else if (event.kind === 'death') yield* deathCues(event.death, frame, config);
  else if (event.kind === 'hit') yield { name: event.isFriendly ? 'friendlyHit' : 'hitMarker' };
  else if (event.kind === 'lead') {
    yield { name: frame.seat === undefined || sideOf(frame.seat, config) === event.side ? 'leadWon' : 'leadLost' };
  }
}

export function watchCues(config: Config): (frame: Frame<View>, listener: Vec3, throws: Throws) => Cue[] {
  const { tuning } = config;
  const field = fieldOf(config.map);
  const isNews = watchStamps();
  const events = watchEvents(config);
  const balls = watchBalls(tuning);
  const bodies = watchBodies(field);
  let before: { tick: number; seat: Seat | undefined } | undefined;
  let playedAt = Number.NEGATIVE_INFINITY;

  function* clock(frame: Frame<View>): Generator<Cue> {
    const now = nowOf(frame);
    const beat = countdownBeat(startTick(tuning), now, isNews);
    if (beat) yield { name: beat };
    const second = latestBeat(lastTick(tuning), TICKS_PER_SECOND, now);
    const left = (lastTick(tuning) - second) / TICKS_PER_SECOND;
    const isLate = second > startTick(tuning) && left > 0 && left <= LAST_SECONDS;
    if (isLate && isNews('second', second, now)) yield { name: 'tock' };
  }

  function* scenery({ tick, own, scene }: View): Generator<Cue> {
    const { archway, presents } = field;
    const landsAt = spikesLandAt(scene.spikesSetOffAt, tuning);
    if (isNews('creak', scene.spikesSetOffAt, tick)) yield { name: 'creak', from: archway };
    if (tick >= landsAt && isNews('crash', landsAt, tick)) yield { name: 'crash', from: archway };
    for (const [index, from] of presents.entries()) {
      const takenAt = scene.presentsAwayUntil[index]! - ticksIn(tuning.presentReturnSeconds);
      if (!isNews(`present ${index}`, takenAt, tick)) continue;
      if (!own?.buffs.some(({ givenAt }) => givenAt === takenAt)) yield { name: 'unwrapping', from };
    }
  }

  function* hand({ own }: View, { isThrown, splats }: Throws): Generator<Cue> {
    if (isThrown) yield { name: throwSound(own?.lastThrow?.kind ?? 'snowball') };
    for (const { flight, at, victim } of splats)
      yield { name: splatSound(flight.kind, victim !== undefined), from: at };
  }

  function* finale({ view, seat, outcome }: Frame<View>): Generator<Cue> {
    if (!outcome || view.tick - playedAt > RECENT_END_TICKS) return;
    playedAt = Number.NEGATIVE_INFINITY;
    yield { name: seat === undefined || outcome.winners.includes(sideOf(seat, config)) ? 'winFanfare' : 'loseFanfare' };
  }

  return (frame, listener, throws) => {
    const { view, phase, seat } = frame;
    if (phase === 'gathering' || phase === 'paused') return [];
    const since = before?.tick ?? view.tick;
    const cues = [
      ...events(frame, throws.splats).flatMap((event) => [...eventCues(event, frame, config)]),
      ...hand(view, throws),
      ...balls(view, since, listener),
      ...scenery(view),
    ];
    if (phase === 'over') cues.push(...finale(frame));
    else {
      playedAt = view.tick;
      cues.push(...clock(frame), ...bodies(frame, listener, before?.seat === seat && isRecent(since, view.tick)));
    }
    // Events in the first frame happened before this client joined, unless the match is only now starting.
    const isHeard = before !== undefined || isRecent(0, view.tick);
    before = { tick: view.tick, seat };
    return isHeard ? cues : [];
  };
}
