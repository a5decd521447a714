// Skill ratings, by OpenSkill's Plackett-Luce model.
import { type Rating, rate, rating } from 'openskill';
import type { BotLevel } from '../engine/bot.ts';
import type { Seat } from '../engine/game.ts';
import type { PlayedMatch } from './match.ts';

export type { Rating };

/** Bots do not learn, so their ratings are fixed. A newcomer starts level with a normal one. */
const BOTS: Record<BotLevel, Rating> = {
  easy: { mu: 17.5, sigma: 2 },
  normal: { mu: 25, sigma: 2 },
  hard: { mu: 32.5, sigma: 2 },
};

/** Players see the estimate on the scale that chess has made familiar, from a start of 1,000. */
export const pointsOf = (skill: number): number => Math.round(skill * 40);

/** A match says nothing of skill without a rival, against a bot of unknown strength, or on made-up rules. */
export const isRated = ({ isCustom, players }: PlayedMatch): boolean =>
  !isCustom && players.length > 1 && !players.some(({ isNamedBot }) => isNamedBot);

/** Everyone's new rating, by seat. Teams are ranked as teams, and those who all play together among themselves. */
export function ratingsAfter({ players, outcome }: PlayedMatch, before: readonly (Rating | undefined)[]): Rating[] {
  const ratingOf = (seat: Seat): Rating => {
    const { isBot, isLate, level = 'normal' } = players[seat]!;
    return isBot || isLate ? BOTS[level] : (before[seat] ?? rating());
  };
  const sides = sidesOf(outcome);
  const rated = rate(
    sides.map(({ seats }) => seats.map(ratingOf)),
    { rank: sides.map(({ place }) => place) },
  );
  const after: Rating[] = [];
  for (const [side, { seats }] of sides.entries())
    for (const [index, seat] of seats.entries()) after[seat] = rated[side]![index]!;
  return after;
}

/** Those who won or lost together, with their place from 1. */
export function sidesOf({ teams = [], standings }: PlayedMatch['outcome']): { seats: Seat[]; place: number }[] {
  if (teams.length < 2) return standings.map(({ seat, place }) => ({ seats: [seat], place }));
  return teams.map(({ seats, score }) => ({ seats, place: 1 + teams.filter((other) => other.score > score).length }));
}
