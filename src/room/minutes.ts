// The journal of a live match: when its pages are cut, and playing them again after a restart.
import type { Journal } from '../replay/journal.ts';
import type { Table } from '../table/table.ts';

/** A crash loses at most this much of a real-time match, and what was on its way to storage. */
const PAGE_SECONDS = 1;

export class Minutes {
  readonly pages: Uint8Array[] = [];
  private readonly table: Table;
  private journal: Journal | undefined;
  private unread: Uint8Array[] = [];
  private cutAt = 0;

  constructor(table: Table, isKept: boolean) {
    this.table = table;
    if (!isKept) return;
    this.journal = table.match.record();
    table.stepsKept = 0;
  }

  recall(pages: Uint8Array[]): void {
    this.unread = pages.toReversed();
  }

  /** Plays one recalled page, so that a long match holds up no other table. Returns whether there were none left. */
  catchUp(): boolean {
    const page = this.unread.pop();
    if (!page) return true;
    this.table.replay([page]);
    this.journal!.turnPage();
    this.pages.push(page);
    this.cutAt = this.table.match.seconds;
    return false;
  }

  /** A new page if one is due, and what to call once it is stored. A move is due at once. */
  cut(isUrgent: boolean): { index: number; bytes: Uint8Array; onKept(): void } | undefined {
    const { table, pages } = this;
    const { seconds, steps } = table.match;
    const isEarly = table.phase === 'playing' && seconds > 0 && seconds < this.cutAt + PAGE_SECONDS;
    if (isEarly && !isUrgent) return undefined;
    const bytes = this.journal?.turnPage();
    if (!bytes) return undefined;
    this.cutAt = seconds;
    const onKept = (): void => {
      table.stepsKept = Math.max(table.stepsKept, steps);
    };
    return { index: pages.push(bytes) - 1, bytes, onKept };
  }
}
