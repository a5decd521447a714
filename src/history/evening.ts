// An evening as history stores it: all that a room played between two times that its scoreboard was at zero.
import type { Award, Standing } from '../protocol/status.ts';

export interface EveningSummary {
  id: string;
  /** Their ids, in the order that they were first played. */
  games: string[];
  matches: number;
  standings: Standing[];
  awards: Award[];
}

export interface StoredEvening extends EveningSummary {
  /** The member ids of each row that was merged from several. The row's own comes first. */
  mergedRows?: number[][];
  /** Only in a final view: the matches that it includes. */
  matchIds?: string[];
}

export interface Attendee {
  profile: string;
  member: number;
  /** For someone who was removed: the evening as it was then. He sees this in place of the current one. */
  finalView?: StoredEvening;
}

/** What a room hands to storage. Only its attendees may read an evening. */
export interface EveningReport extends StoredEvening {
  attendees: Attendee[];
}

/** One report for each evening: its newest, with everyone who was in any. */
export function mergeReports(reports: readonly EveningReport[]): EveningReport[] {
  const byId = new Map<string, EveningReport>();
  for (const report of reports) {
    const all = [...(byId.get(report.id)?.attendees ?? []), ...report.attendees];
    byId.set(report.id, { ...report, attendees: [...new Map(all.map((each) => [each.profile, each])).values()] });
  }
  return [...byId.values()];
}
