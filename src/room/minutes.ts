// The journal of a live match: when its pages are cut, and playing them again after a restart.
import type { Journal } from '../replay/journal.ts';
import type { Table } from '../table/table.ts';

/** A crash loses at most this much of a real-time match, and what was on its way to storage. */
const PAGE_SECONDS = 1;

/** With what each page costs besides its bytes: half an hour of the busiest match, or some 50,000 moves. */
const MOST_BYTES = 16_000_000;
const PAGE_OVERHEAD = 300;

export interface Page {
  index: number;
  bytes: Uint8Array;
  /** It is one more second of a real-time match. */
  isRoutine: boolean;
  /** To be called once it is stored. */
  onKept(): void;
}

export class Minutes {
  readonly pages: Uint8Array[] = [];
  private readonly table: Table;
  private journal: Journal | undefined;
  private unread: Uint8Array[] = [];
  private cutAt = 0;
  private size = 0;

  constructor(table: Table, isKept: boolean) {
    this.table = table;
    if (!isKept) return;
    this.journal = table.match.record();
    table.stepsKept = 0;
  }

  get isFull(): boolean {
    return this.size > MOST_BYTES;
  }

  get isCatchingUp(): boolean {
    return this.unread.length > 0;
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
    this.add(page);
    this.cutAt = this.table.match.seconds;
    return false;
  }

  /** A new page if one is due. A move is due at once. */
  cut(isUrgent: boolean): Page | undefined {
    const { table } = this;
    const { seconds, steps } = table.match;
    const isRoutine = table.phase === 'playing' && seconds > 0 && !isUrgent;
    if (isRoutine && seconds < this.cutAt + PAGE_SECONDS) return undefined;
    const bytes = this.journal?.turnPage();
    if (!bytes) return undefined;
    this.cutAt = seconds;
    const onKept = (): void => {
      table.stepsKept = Math.max(table.stepsKept, steps);
    };
    return { index: this.add(bytes), bytes, isRoutine, onKept };
  }

  /** Returns its index. */
  private add(page: Uint8Array): number {
    this.size += page.length + PAGE_OVERHEAD;
    return this.pages.push(page) - 1;
  }
}
