// Detects events from the tick at which each last happened. Frames can skip and prediction can shift a tick, so an
// event is new only if its tick is recent and clearly later than the last of its kind.
import { NEVER, TICKS_PER_SECOND, ticksIn } from '../../engine/ticks.ts';

export const RECENT_SECONDS = 0.5;
/** Prediction may move an event by this much. */
export const SLACK_TICKS = 6;

/** A stamp that only the server sets needs no `slackTicks`. */
export type IsNews = (kind: string, at: number, now: number, slackTicks?: number) => boolean;

export const isRecent = (at: number, now: number): boolean => now - at < ticksIn(RECENT_SECONDS);

export function watchStamps(): IsNews {
  const latest = new Map<string, number>();
  return (kind, at, now, slackTicks = SLACK_TICKS) => {
    const before = latest.get(kind) ?? NEVER;
    latest.set(kind, Math.max(before, at));
    return at > before + slackTicks && isRecent(at, now);
  };
}

/** The last tick, up to `tick`, of something that happens every `period` ticks counting from `origin`. */
export const latestBeat = (origin: number, period: number, tick: number): number =>
  origin + Math.floor((tick - origin) / period) * period;

/** The beat of a countdown to the tick `start`, if one has just fallen. */
export function countdownBeat(start: number, now: number, isNews: IsNews): 'count' | 'go' | undefined {
  const beat = latestBeat(start, TICKS_PER_SECOND, now);
  if (beat < 0 || beat > start || !isNews('count', beat, now)) return undefined;
  return beat < start ? 'count' : 'go';
}
