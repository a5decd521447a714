// One scoreboard for a whole evening. A match is worth the same at a table of two as at a table of thirty-two.
import { type Outcome, type Seat, winningSeats } from '../engine/game.ts';
import type { Standing } from '../protocol/status.ts';
import { addFigures, type Figure } from './awards.ts';
import { lookOf, type MemberRecord } from './roster.ts';

const POINTS = { last: 2, first: 10 };

/** Beyond this, the lowest rows of those who have left are forgotten. */
const MAX_ROWS = 128;

/** Rounds before these can no longer be checked for two rows of one person. */
const MAX_LOGGED_ROUNDS = 100;

/** What one match added to the scoreboard. `scores` are by member. */
export interface MatchScores extends Pick<Outcome, 'columns'> {
  game: string;
  scores: Record<number, [points: number, wins: number, ...figures: number[]]>;
}

export interface Row extends Omit<Standing, 'place' | 'look'> {
  look?: number;
  /** His totals in the columns of the results. */
  figures?: Figure[];
  /** The ids of the members whose rows were merged into this one. */
  merged?: number[];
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
  removedRows: Row[] = [];
  /** The matches of each round, so that a merge can tell where both rows scored. */
  rounds: MatchScores[][] = [];

  startRound(): void {
    this.rounds = [...this.rounds.filter(({ length }) => length), []].slice(-MAX_LOGGED_ROUNDS);
    for (const row of this.rows) row.gained = 0;
  }

  /** `occupants` are by seat, and `present` are the ids of the room's members. */
  count(game: string, outcome: Outcome, occupants: readonly (Person | undefined)[], present: number[]): void {
    const match: MatchScores = { game, columns: outcome.columns, scores: {} };
    this.rounds.at(-1)?.push(match);
    for (const [seat, occupant] of occupants.entries()) {
      if (!occupant) continue;
      const known = this.rows.find(({ member }) => member === occupant.id);
      const row = known ?? {
        member: occupant.id,
        name: occupant.name,
        look: occupant.look,
        points: 0,
        gained: 0,
        wins: 0,
      };
      if (!known) this.rows.push(row);
      const { figures } = outcome.standings.find((standing) => standing.seat === seat)!;
      row.gained = pointsFor(seat, outcome);
      match.scores[occupant.id] = [row.gained, Number(winningSeats(outcome).includes(seat)), ...figures];
      addScore(row, match, occupant.id, 1);
    }
    this.rows.sort(byRank);
    this.rows = this.rows.filter(({ member }, index) => index < MAX_ROWS || present.includes(member));
  }

  pointsOf(id: number): number {
    return this.rows.find(({ member }) => member === id)?.points ?? 0;
  }

  /** After a change of name or look. */
  update({ id, name, look }: Person): void {
    for (const row of this.rows) if (row.member === id) Object.assign(row, { name, look });
  }

  remove(id: number): void {
    this.removedRows = [...this.removedRows, ...this.take(id)].slice(-MAX_ROWS);
  }

  reinstate(id: number): void {
    this.rows = [...this.rows, ...this.removedRows.filter(({ member }) => member === id)].sort(byRank);
    this.removedRows = this.removedRows.filter(({ member }) => member !== id);
  }

  /** Makes one row of two, for `kept`. In a round that both played, only the seat of `kept` counts. */
  merge(kept: Person, dropped: number): void {
    const [own] = this.take(kept.id);
    const [other] = this.take(dropped);
    for (const round of this.rounds) {
      const match = round.find(({ scores }) => scores[dropped]);
      if (!match || !other) continue;
      if (own && round.some(({ scores }) => scores[kept.id])) addScore(other, match, dropped, -1);
      else match.scores[kept.id] = match.scores[dropped]!;
      delete match.scores[dropped];
    }
    if (!own && !other) return;
    this.rows.push({
      member: kept.id,
      name: kept.name,
      look: kept.look,
      points: (own?.points ?? 0) + (other?.points ?? 0),
      gained: own?.gained || (other?.gained ?? 0),
      wins: (own?.wins ?? 0) + (other?.wins ?? 0),
      figures: addFigures(own?.figures, other?.figures),
      merged: [...(own?.merged ?? []), dropped, ...(other?.merged ?? [])],
    });
    this.rows.sort(byRank);
  }

  clear(): void {
    this.rows = [];
    this.removedRows = [];
    this.rounds = [];
  }

  standings(): Standing[] {
    return this.rows.map((row) => {
      const { member, name, points, gained, wins } = row;
      const place = 1 + this.rows.findIndex((other) => !byRank(other, row));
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

/** A `sign` of -1 takes the score back. */
function addScore(row: Row, { game, columns, scores }: MatchScores, member: number, sign: 1 | -1): void {
  const [points, wins, ...values] = scores[member]!;
  const figures = columns.map((column, index) => ({ game, ...column, value: sign * values[index]! }));
  row.points += sign * points;
  row.wins += sign * wins;
  row.figures = addFigures(row.figures, figures);
}

/** Wins break a tie on points. */
const byRank = (a: Row, b: Row): number => b.points - a.points || b.wins - a.wins;
