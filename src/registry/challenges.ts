// From the id of a challenge, of a tour or of a day, to the one match that everyone who tries it plays.
import type { Challenge, DailyRules } from '../engine/challenge.ts';
import type { Game } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { type Design, withDefaults } from '../engine/settings.ts';
import { CHALLENGE_PREFIX } from './challenge-id.ts';
import type { Manifest } from './manifest.ts';

const DAY_MILLISECONDS = 86_400_000;
const DAILY_PREFIX = 'daily-';

export interface Daily extends Omit<Challenge, 'stars'>, Omit<DailyRules, 'text'> {
  /** As in 2026-12-31. */
  date: string;
}

export type AnyChallenge = Challenge | Daily;

/** Days since 1970. It is NaN for anything but a date that there is, written as in 2026-12-31. */
export function dayOf(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  return time >= 0 && dateOf(time / DAY_MILLISECONDS) === date ? time / DAY_MILLISECONDS : Number.NaN;
}

export const dateOf = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);

/** From when it is this date somewhere on Earth, 14 hours ahead of UTC, until the end of the next day in UTC. */
export function isCurrent(date: string, now: number): boolean {
  const days = now / DAY_MILLISECONDS - dayOf(date);
  return days >= -14 / 24 && days < 2;
}

export const dailyId = (date: string): string => DAILY_PREFIX + date;

/** The maps come in turn, so that no two days running have the same one. */
export function dailyOf(game: Game, { text, ...rules }: DailyRules, date: string): Daily {
  const { maps } = game.modes.find(({ id }) => id === withDefaults(game, rules).mode)!;
  return {
    ...{ ...rules, id: dailyId(date), name: `Daily challenge, ${date}`, lesson: text, date },
    map: maps[dayOf(date) % maps.length],
    seed: Number.parseInt(hashOf([game.id, date]).slice(0, 8), 16),
  };
}

export async function loadChallenge({ loadRules, loadTour }: Manifest, id: string): Promise<AnyChallenge | undefined> {
  const [game, tour] = await Promise.all([loadRules(), loadTour?.()]);
  const date = id.slice(DAILY_PREFIX.length);
  if (tour && id === dailyId(date) && dayOf(date) >= 0) return dailyOf(game, tour.daily, date);
  return tour?.challenges.find((challenge) => challenge.id === id);
}

/** A room plays a challenge as a design, and a saved match knows its challenge by that design's id. */
export function designOf(game: Game, challenge: AnyChallenge): Design {
  const { id, name, ownMap, tuning } = challenge;
  const { mode, map } = withDefaults(game, challenge);
  return { game: game.id, id: CHALLENGE_PREFIX + id, name, mode, map: ownMap ?? game.maps[map], tuning };
}
