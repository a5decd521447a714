// Detects events about the player and the match, once each. The HUD and the soundtrack both use them, so they agree.
import type { Seat } from '../../../../src/engine/game.ts';
import { startTick, ticksIn } from '../../../../src/engine/ticks.ts';
import { type IsNews, isRecent, watchStamps } from '../../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { BuffKind } from '../../rules/buffs.ts';
import { lastTick } from '../../rules/outcome.ts';
import type { Config, Death, Snowman } from '../../rules/state.ts';
import { areEnemies, sideScores, winningScore } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import type { Splat } from '../own-throws.ts';

export type GameEvent =
  /** `confirmed` is the server's confirmation of a hit that was already reported from prediction. */
  | { kind: 'hit' | 'confirmed'; isFriendly: boolean; isCertain: boolean }
  | { kind: 'hurt'; yaw: number }
  | { kind: 'death'; death: Death }
  | { kind: 'buffTaken' | 'buffEnded'; buff: BuffKind }
  | { kind: 'lead' | 'oneToGo'; side: number }
  | { kind: 'respawned' | 'healed' | 'lastMinute' };

export type Watch = (frame: Frame<View>, landed: readonly Splat[]) => GameEvent[];

export const LAST_SECONDS = 10;
const LAST_MINUTE_TICKS = ticksIn(60);
/** The server has confirmed or rejected a hit by now. */
const CONFIRMATION_TICKS = ticksIn(0.6);
/** After a longer stall, a change in the scores is too old to announce. */
const STALL_TICKS = ticksIn(2);

/** A player uses his predicted tick, which runs ahead of the scene. */
export const nowOf = ({ view, ownTick }: Frame<View>): number => (view.own ? ownTick : view.tick);

function watchOwn(config: Config): Watch {
  const isNews: IsNews = watchStamps();
  const buffEnds = new Map<BuffKind, number>();
  let unconfirmed: { victim: Seat; at: number }[] = [];

  function* hits({ seat, lastHit }: Snowman, frame: Frame<View>, landed: readonly Splat[]): Generator<GameEvent> {
    unconfirmed = unconfirmed.filter(({ at }) => frame.ownTick - at < CONFIRMATION_TICKS);
    for (const { victim } of landed) {
      if (victim === undefined) continue;
      unconfirmed.push({ victim, at: frame.ownTick });
      yield { kind: 'hit', isFriendly: !areEnemies(seat, victim, config), isCertain: false };
    }
    if (!lastHit || !isNews('hit', lastHit.at, frame.view.tick, 0) || lastHit.victim === seat) return;
    const told = unconfirmed.findIndex(({ victim }) => victim === lastHit.victim);
    unconfirmed.splice(0, told + 1);
    const isFriendly = !areEnemies(seat, lastHit.victim, config);
    yield { kind: told < 0 ? 'hit' : 'confirmed', isFriendly, isCertain: true };
  }

  function* buffs(own: Snowman, { view, ownTick }: Frame<View>): Generator<GameEvent> {
    for (const { kind, givenAt, until } of own.buffs) {
      buffEnds.set(kind, until);
      if (isNews(kind, givenAt, view.tick, 0)) yield { kind: 'buffTaken', buff: kind };
    }
    for (const [buff, until] of buffEnds) {
      if (own.buffs.some(({ kind }) => kind === buff)) continue;
      buffEnds.delete(buff);
      if (own.diedAt === undefined && isNews(`${buff} ends`, until, ownTick)) yield { kind: 'buffEnded', buff };
    }
  }

  return (frame, landed) => {
    const { own, tick } = frame.view;
    if (!own) return [];
    const told = [...hits(own, frame, landed), ...buffs(own, frame)];
    if (own.lastHurt && isNews('hurt', own.lastHurt.at, tick, 0)) told.push({ kind: 'hurt', yaw: own.lastHurt.yaw });
    if (isNews('spawn', own.spawnedAt, tick)) told.push({ kind: 'respawned' });
    if (isNews('heal', own.healedAt, frame.ownTick, ticksIn(0.5))) told.push({ kind: 'healed' });
    return told;
  };
}

function watchMatch(config: Config): (frame: Frame<View>) => Generator<GameEvent> {
  const isNews = watchStamps();
  const lastMinuteAt = lastTick(config.tuning) - LAST_MINUTE_TICKS;
  const brink = winningScore(config) - 1;
  let lastDeath = -1;
  let leader: number | undefined;
  let before = { tick: Number.NEGATIVE_INFINITY, scores: [] as number[] };

  return function* (frame) {
    const { tick, scene } = frame.view;
    for (const death of scene.deaths) {
      if (death.id <= lastDeath || death.at > tick) continue;
      lastDeath = death.id;
      if (isRecent(death.at, tick)) yield { kind: 'death', death };
    }
    if (frame.phase === 'over') return;
    const now = nowOf(frame);
    const isLastMinute = now >= lastMinuteAt && lastMinuteAt > startTick(config.tuning);
    if (isLastMinute && isNews('minute', lastMinuteAt, now)) yield { kind: 'lastMinute' };

    const scores = sideScores(scene.cards, config);
    const best = Math.max(...scores);
    const first = scores.indexOf(best);
    const leads = first === scores.lastIndexOf(best) ? first : leader;
    const side = scores.findIndex((score, each) => score === brink && score > (before.scores[each] ?? score));
    if (tick - before.tick < STALL_TICKS && best <= brink) {
      if (side >= 0) yield { kind: 'oneToGo', side };
      else if (leads !== undefined && leads !== leader && best > 0) yield { kind: 'lead', side: leads };
    }
    if (best > 0) leader = leads;
    before = { tick, scores };
  };
}

/** Events in the first frame, or the first in a new seat, happened before the player joined. */
export function watchEvents(config: Config): Watch {
  const ofMatch = watchMatch(config);
  let own: { seat: Seat | undefined; watch: Watch } | undefined;
  return (frame, landed) => {
    const seat = frame.view.own?.seat;
    const match = [...ofMatch(frame)];
    if (own && own.seat === seat) return [...own.watch(frame, landed), ...match];
    const isFirst = !own;
    own = { seat, watch: watchOwn(config) };
    own.watch(frame, []);
    return isFirst ? [] : match;
  };
}
