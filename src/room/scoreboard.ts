// One scoreboard for a whole evening. A match is worth the same at a table of two as at a table of thirty-two.
import type { Standing } from '../protocol/status.ts';
import { type Outcome, type Seat, winningSeats } from '../sim/game.ts';

export const POINTS = { last: 2, first: 10 };

/** Beyond this, the lowest rows of those who have left are forgotten. */
const MOST_ROWS = 128;

export type Row = Omit<Standing, 'place'>;

/** From last to first by the share of rivals beaten, with a tie as half. Bots are rivals, and a team is one. */
export function pointsFor(seat: Seat, outcome: Outcome): number {
  const { teams = [], standings } = outcome;
  const hasWon = winningSeats(outcome).includes(seat);
  const isTogether = teams.length === 1 || standings.length === 1;
  if (isTogether && hasWon) return POINTS.first;
  const entrants =
    teams.length > 1
      ? teams.map(({ seats, score }) => ({ seats, merit: score }))
      : standings.map(({ seat, place }) => ({ seats: [seat], merit: -place }));
  const own = entrants.find(({ seats }) => seats.includes(seat))!;
  const rivals = entrants.filter((entrant) => entrant !== own);
  const beaten = rivals.reduce((sum, { merit }) => sum + (Math.sign(own.merit - merit) + 1) / 2, 0);
  return Math.round(POINTS.last + (POINTS.first - POINTS.last) * (rivals.length ? beaten / rivals.length : 0));
}

export class Scoreboard {
  rows: Row[] = [];

  startRound(): void {
    for (const row of this.rows) row.gained = 0;
  }

  /** `sitters` are by seat, and `present` are the ids of the room's members. */
  count(outcome: Outcome, sitters: readonly ({ id: number; name: string } | undefined)[], present: number[]): void {
    for (const [seat, sitter] of sitters.entries()) {
      if (!sitter) continue;
      const known = this.rows.find(({ member }) => member === sitter.id);
      const row = known ?? { member: sitter.id, name: sitter.name, points: 0, gained: 0, wins: 0 };
      if (!known) this.rows.push(row);
      row.gained = pointsFor(seat, outcome);
      row.points += row.gained;
      row.wins += Number(winningSeats(outcome).includes(seat));
    }
    this.rows.sort(byMerit);
    this.rows = this.rows.filter(({ member }, index) => index < MOST_ROWS || present.includes(member));
  }

  pointsOf(id: number): number {
    return this.rows.find(({ member }) => member === id)?.points ?? 0;
  }

  rename(id: number, name: string): void {
    for (const row of this.rows) if (row.member === id) row.name = name;
  }

  strike(id: number): void {
    this.rows = this.rows.filter(({ member }) => member !== id);
  }

  standings(): Standing[] {
    return this.rows.map((row) => ({ ...row, place: 1 + this.rows.findIndex((other) => !byMerit(other, row)) }));
  }
}

/** Wins break a tie on points. */
const byMerit = (a: Row, b: Row): number => b.points - a.points || b.wins - a.wins;
