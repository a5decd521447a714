// The sounds of snowballs: throws, splats, and the ones that whoosh past the listener's ear.
import { distance, type Vec3 } from '../../../../src/engine/vector.ts';
import { isRecent } from '../../../../src/kit/audio/stamps.ts';
import { type BallKind, placeOf } from '../../rules/flight.ts';
import type { Ball } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { Cue, SoundName } from './sounds.ts';

const NEAR_MISS_METRES = 2.4;

export const throwSound = (kind: BallKind): SoundName => (kind === 'super' ? 'superThrow' : 'throw');

export function splatSound(kind: BallKind, isOnSnowman: boolean): SoundName {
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
export function watchBalls(tuning: Tuning): (view: View, since: number, listener: Vec3) => Generator<Cue> {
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
