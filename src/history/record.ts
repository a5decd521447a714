// One person's record in one game. Each match is added as it ends, so reading a record costs the same after any number.
import { type Seat, winningSeats } from '../engine/game.ts';
import type { PlayedMatch } from './match.ts';
import { isRated, pointsOf, type Rating, ratingsAfter, sidesOf } from './rating.ts';

/** Beyond this, every second point of the curve is dropped. */
const MAX_CURVE_POINTS = 240;

/** Beyond this, whoever he has not met for longest is dropped. */
const MAX_RIVALS = 200;
const MAX_BESTS = 16;

/** Someone he has played with. */
export interface Rival {
  profile: string;
  /** As they were at the last meeting. */
  name: string;
  look?: number;
  played: number;
  /** The matches in which he finished ahead of this person, and behind. */
  ahead: number;
  behind: number;
}

export interface GameRecord {
  format: 1;
  game: string;
  played: number;
  wins: number;
  /** Wins in a row: now, and at most. */
  streak: number;
  bestStreak: number;
  /** His highest figure in each column of the results, on the shipped maps and rules. */
  bests: { label: string; unit?: 'seconds'; value: number }[];
  /** Absent before his first rated match. */
  rating?: Rating;
  /** Pairs of a number of rated matches, and his points after them. */
  curve: [number, number][];
  /** The latest met come first. */
  rivals: Rival[];
}

const emptyRecord = (game: string): GameRecord => {
  return { format: 1, game, played: 0, wins: 0, streak: 0, bestStreak: 0, bests: [], curve: [], rivals: [] };
};

function bestsAfter({ bests }: GameRecord, { outcome }: PlayedMatch, seat: Seat): GameRecord['bests'] {
  const { figures } = outcome.standings.find((standing) => standing.seat === seat)!;
  const byLabel = new Map(bests.map((best) => [best.label, best]));
  for (const [index, column] of outcome.columns.entries()) {
    const value = figures[index]!;
    if (value > (byLabel.get(column.label)?.value ?? 0)) byLabel.set(column.label, { ...column, value });
  }
  return [...byLabel.values()].slice(0, MAX_BESTS);
}

/** The points stay evenly spaced, but for the last, which is always the rating of today. */
function curveAfter({ curve }: GameRecord, { mu }: Rating): GameRecord['curve'] {
  const matches = (curve.at(-1)?.[0] ?? 0) + 1;
  let spacing = 1;
  while (matches > spacing * MAX_CURVE_POINTS) spacing *= 2;
  return [...curve.filter(([count]) => count % spacing === 0), [matches, pointsOf(mu)]];
}

function rivalsAfter({ rivals }: GameRecord, { players, outcome }: PlayedMatch, seat: Seat): Rival[] {
  const sides = sidesOf(outcome);
  const placeOf = (of: Seat): number => sides.find(({ seats }) => seats.includes(of))!.place;
  const met = players.flatMap(({ profile, name, look, isLate }, other) => {
    if (!profile || isLate || other === seat) return [];
    const { played = 0, ahead = 0, behind = 0 } = rivals.find((rival) => rival.profile === profile) ?? {};
    const lead = placeOf(other) - placeOf(seat);
    return [
      { profile, name, look, played: played + 1, ahead: ahead + Number(lead > 0), behind: behind + Number(lead < 0) },
    ];
  });
  const others = rivals.filter(({ profile }) => !met.some((rival) => rival.profile === profile));
  return [...met, ...others].slice(0, MAX_RIVALS);
}

/** The profiles whose records a match changes. */
export const profilesIn = ({ players, sharesDevice }: PlayedMatch): string[] =>
  sharesDevice ? [] : [...new Set(players.flatMap(({ profile, isLate }) => (profile && !isLate ? [profile] : [])))];

/** Both maps are by profile, and hold records of the match's game. */
export function recordsAfter(match: PlayedMatch, before: ReadonlyMap<string, GameRecord>): Map<string, GameRecord> {
  const { players, outcome, isCustom } = match;
  const oldRatings = players.map(({ profile = '' }) => before.get(profile)?.rating);
  const ratings = isRated(match) ? ratingsAfter(match, oldRatings) : [];
  return new Map(
    profilesIn(match).map((profile) => {
      const seat = players.findIndex((player) => player.profile === profile && !player.isLate);
      const record = before.get(profile) ?? emptyRecord(match.game);
      const hasWon = winningSeats(outcome).includes(seat);
      const streak = hasWon ? record.streak + 1 : 0;
      const rating = ratings[seat];
      const after: GameRecord = {
        ...record,
        played: record.played + 1,
        wins: record.wins + Number(hasWon),
        streak,
        bestStreak: Math.max(record.bestStreak, streak),
        bests: isCustom ? record.bests : bestsAfter(record, match, seat),
        ...(rating && { rating, curve: curveAfter(record, rating) }),
        rivals: rivalsAfter(record, match, seat),
      };
      return [profile, after];
    }),
  );
}
