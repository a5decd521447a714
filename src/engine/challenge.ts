// A solo challenge is data: a map, rules, and a goal for each of three stars. The player has the first seat.
import type { BotLevel } from './bot.ts';
import { type Outcome, winningSeats } from './game.ts';
import type { Choices } from './settings.ts';

/** Every part that it names must hold. */
export interface Goal {
  /** As in "Win within 12 turns". */
  text: string;
  /** The player's side wins, and shares the win with no other. */
  wins?: boolean;
  /** The label of a column of the results, for the player's own figure, or else the key of a metric. */
  figure?: string;
  atLeast?: number;
  atMost?: number;
}

export interface Challenge extends Choices {
  /** Stars are stored by it, so it never changes. */
  id: string;
  name: string;
  /** The one idea that it teaches, in a sentence or two. */
  lesson: string;
  /** A map as its file holds it, in place of a shipped one. */
  ownMap?: unknown;
  /** Of the bots in the other seats. */
  level: BotLevel;
  /** Every try starts from the same seed. */
  seed: number;
  /** A star needs its own goal and those before it. */
  stars: readonly [Goal, Goal, Goal];
}

/** The player's figure in a column, or a metric. */
export function figureIn({ columns, standings, metrics }: Outcome, figure: string): number | undefined {
  const column = columns.findIndex(({ label }) => label === figure);
  return column < 0 ? metrics[figure] : standings.find(({ seat }) => seat === 0)?.figures[column];
}

const hasWon = (outcome: Outcome): boolean => outcome.winners.length === 1 && winningSeats(outcome).includes(0);

function isMet({ wins, figure, atLeast = -Infinity, atMost = Infinity }: Goal, outcome: Outcome): boolean {
  if (wins && !hasWon(outcome)) return false;
  if (figure === undefined) return true;
  const value = figureIn(outcome, figure);
  return value !== undefined && value >= atLeast && value <= atMost;
}

export function starsFor({ stars }: Challenge, outcome: Outcome): number {
  const missed = stars.findIndex((goal) => !isMet(goal, outcome));
  return missed < 0 ? stars.length : missed;
}

/** How a game's daily challenge is played and scored. The date chooses the seed, and one of the mode's maps. */
export interface DailyRules extends Omit<Choices, 'map'> {
  /** What to aim for, in a sentence. */
  text: string;
  level: BotLevel;
  /** As in a goal. */
  figure: string;
  best: 'highest' | 'lowest';
  /** A match that the player does not win has no score. */
  mustWin?: boolean;
}

export const scoreFor = ({ figure, mustWin }: Omit<DailyRules, 'text'>, outcome: Outcome): number | undefined =>
  mustWin && !hasWon(outcome) ? undefined : figureIn(outcome, figure);

/** Of two scores, the better has the higher merit. */
export const meritOf = ({ best }: Pick<DailyRules, 'best'>, score: number): number =>
  best === 'highest' ? score : -score;

/** What a game offers a player who is alone. */
export interface Tour {
  /** The easiest first. */
  challenges: readonly Challenge[];
  daily: DailyRules;
}
