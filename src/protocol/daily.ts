// What a page and the server say to each other about a daily challenge.
import type { Profile } from './profiles.ts';

/** What a score is checked by. */
export interface DailyProof {
  rulesVersion: number;
  /** The match's journal. */
  pages: readonly Uint8Array[];
  /** The index of each page before which the match was opened again from its save, with new bots. */
  restarts: readonly number[];
  /** Of the last state. */
  hash: string;
}

export interface DailyRow extends Omit<Profile, 'id'> {
  /** Equal scores share one. */
  place: number;
  score: number;
  /** It is of the browser's own profile. */
  isOwn: boolean;
}

export interface DailyTable {
  /** The best few, and then the reader's own if it is below those. */
  rows: DailyRow[];
  players: number;
}
