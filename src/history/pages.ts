// What the history's pages are sent.
import type { EveningSummary } from './evening.ts';
import type { ListedMatch } from './match.ts';
import type { GameRecord } from './record.ts';

export const ENTRIES_IN_A_PAGE = 20;

export interface ListedEvening extends EveningSummary {
  room: string;
  startedAt: number;
  /** The member in the standings whose history this is. */
  member: number;
}

/** An evening with its matches, oldest first. */
export interface WholeEvening extends ListedEvening {
  results: ListedMatch[];
}

export type HistoryEntry = { evening: ListedEvening } | { solo: ListedMatch };

/** The place in a list after which the next page starts. */
export interface Cursor {
  at: number;
  id: string;
}

export interface HistoryPage {
  /** Newest first. */
  entries: HistoryEntry[];
  next: Cursor | undefined;
  /** Only in the first page. */
  records: GameRecord[];
}
