// Which sounds a frame calls for. Nothing plays twice, and nothing from during a stall or before this client joined.
import type { Seat } from '../../../../src/engine/game.ts';
import { startTick, TICKS_PER_SECOND, ticksIn } from '../../../../src/engine/ticks.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { countdownBeat, isRecent, latestBeat, watchStamps } from '../../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { fieldOf } from '../../rules/field.ts';
import { spikesLandAt } from '../../rules/hazards.ts';
import { lastTick } from '../../rules/outcome.ts';
import type { Config, Death } from '../../rules/state.ts';
import { areEnemies, sideOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { type GameEvent, LAST_SECONDS, nowOf, watchEvents } from '../hud/events.ts';
import type { OwnThrows } from '../own-throws.ts';
import { splatSound, throwSound, watchBalls } from './ball-cues.ts';
import { watchBodies } from './body-cues.ts';
import type { Cue, SoundName } from './sounds.ts';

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
