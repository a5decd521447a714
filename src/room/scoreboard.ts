// One scoreboard for a whole party. A match is worth the same at a table of two as at a table of thirty-two.

import { type Outcome, type Seat, winningSeats } from '../engine/game.ts';
import type { Standing } from '../protocol/status.ts';
import { addFigures, type Figure, figuresOf } from './awards.ts';
import { lookOf, type MemberRecord } from './roster.ts';

export const POINTS = { last: 2, first: 10 };

/** Beyond this, the lowest rows of those who have left are forgotten. */
const MAX_ROWS = 128;

export interface Row extends Omit<Standing, 'place' | 'look'> {
  look?: number;
  /** His totals in the columns of the results. */
  figures?: Figure[];
}

type Person = Pick<MemberRecord, 'id' | 'name' | 'look'>;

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
  /** The rows of those who were removed, in case the host lets them in again. */
  struck: Row[] = [];

  startRound(): void {
    for (const row of this.rows) row.gained = 0;
  }

  /** `sitters` are by seat, and `present` are the ids of the room's members. */
  count(game: string, outcome: Outcome, sitters: readonly (Person | undefined)[], present: number[]): void {
    for (const [seat, sitter] of sitters.entries()) {
      if (!sitter) continue;
      const known = this.rows.find(({ member }) => member === sitter.id);
      const row = known ?? { member: sitter.id, name: sitter.name, look: sitter.look, points: 0, gained: 0, wins: 0 };
      if (!known) this.rows.push(row);
      row.gained = pointsFor(seat, outcome);
      row.points += row.gained;
      row.wins += Number(winningSeats(outcome).includes(seat));
      row.figures = addFigures(row.figures, figuresOf(game, outcome, seat));
    }
    this.rows.sort(byMerit);
    this.rows = this.rows.filter(({ member }, index) => index < MAX_ROWS || present.includes(member));
  }

  pointsOf(id: number): number {
    return this.rows.find(({ member }) => member === id)?.points ?? 0;
  }

  /** After a change of name or look. */
  update({ id, name, look }: Person): void {
    for (const row of this.rows) if (row.member === id) Object.assign(row, { name, look });
  }

  strike(id: number): void {
    this.struck = [...this.struck, ...this.take(id)].slice(-MAX_ROWS);
  }

  reinstate(id: number): void {
    this.rows = [...this.rows, ...this.struck.filter(({ member }) => member === id)].sort(byMerit);
    this.struck = this.struck.filter(({ member }) => member !== id);
  }

  /** Makes one row of two, for `kept`. */
  merge(kept: Person, dropped: number): void {
    const [row, other] = [...this.take(kept.id), ...this.take(dropped)];
    if (!row) return;
    for (const key of ['points', 'gained', 'wins'] as const) row[key] += other?.[key] ?? 0;
    const figures = addFigures(row.figures, other?.figures);
    this.rows = [...this.rows, { ...row, member: kept.id, name: kept.name, look: kept.look, figures }].sort(byMerit);
  }

  clear(): void {
    this.rows = [];
    this.struck = [];
  }

  standings(): Standing[] {
    return this.rows.map((row) => {
      const { member, name, points, gained, wins } = row;
      const place = 1 + this.rows.findIndex((other) => !byMerit(other, row));
      return { member, name, look: lookOf({ id: member, look: row.look }), points, gained, wins, place };
    });
  }

  /** Takes a member's row off the board, if he has one. */
  private take(id: number): Row[] {
    const taken = this.rows.filter(({ member }) => member === id);
    this.rows = this.rows.filter(({ member }) => member !== id);
    return taken;
  }
}

/** Wins break a tie on points. */
const byMerit = (a: Row, b: Row): number => b.points - a.points || b.wins - a.wins;
