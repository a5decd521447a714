// Records a live match for storage, as pages of its journal of inputs and as checkpoints, and restores it from them.
import type { Journal } from '../replay/journal.ts';
import type { Position } from '../table/position.ts';
import type { Table } from '../table/table.ts';
import type { RoomServices } from './services.ts';

/** A crash loses at most this much of a real-time match, and what was on its way to storage. */
const PAGE_SECONDS = 1;

/** Including each page's overhead. It is half an hour of the busiest match, or some 50,000 moves. */
const MAX_BYTES = 16_000_000;
const PAGE_OVERHEAD = 300;

export interface Page {
  index: number;
  bytes: Uint8Array;
  /** It is only the next second of a real-time match, so nobody waits for it to be stored. */
  isRoutine: boolean;
  /** To be called once it is stored. */
  onStored(): void;
}

/** A position, and its place in the journal. Each replaces the one before. */
export interface Checkpoint extends Position {
  /** How many pages of the journal came before it. */
  pages: number;
  /** For how long the match had been played. */
  seconds: number;
}

export class InputLog {
  readonly pages: Uint8Array[] = [];
  private journal: Journal | undefined;
  private unread: Uint8Array[] = [];
  private pagedSeconds = 0;
  private pagedSteps = 0;
  private size = 0;
  private checkpointed: { steps: number; seconds: number } | undefined;

  constructor(
    private readonly table: Table,
    isRecorded: boolean,
    private readonly checkpointEvery: RoomServices['checkpointEvery'],
  ) {
    if (!isRecorded) return;
    this.journal = table.match.record();
    table.storedSteps = 0;
  }

  get isFull(): boolean {
    return this.size > MAX_BYTES;
  }

  get isCatchingUp(): boolean {
    return this.unread.length > 0;
  }

  /** Only the pages after the checkpoint are played again. */
  restore(pages: Uint8Array[], checkpoint: Checkpoint | undefined): void {
    if (checkpoint) this.table.resume(checkpoint, checkpoint.seconds);
    this.pagedSteps = this.table.match.steps;
    const known = checkpoint?.pages ?? 0;
    for (const page of pages.slice(0, known)) this.add(page);
    this.unread = pages.slice(known).reverse();
  }

  /** Plays one restored page, so that a long match holds up no other table. Returns whether there were none left. */
  catchUp(): boolean {
    const page = this.unread.pop();
    if (!page) return true;
    this.table.replay([page]);
    this.journal!.turnPage();
    this.add(page);
    return false;
  }

  /** A new page if one is due. A move is due at once. */
  takePage(isUrgent: boolean): Page | undefined {
    const { table } = this;
    const { seconds, steps } = table.match;
    const isRoutine = table.phase === 'playing' && seconds > 0 && !isUrgent;
    if (isRoutine && seconds < this.pagedSeconds + PAGE_SECONDS) return undefined;
    const bytes = this.journal?.turnPage();
    if (!bytes) return undefined;
    const onStored = (): void => {
      table.storedSteps = Math.max(table.storedSteps, steps);
    };
    return { index: this.add(bytes), bytes, isRoutine, onStored };
  }

  /** A new checkpoint if one is due. Call it after `takePage`, since one can be taken only between two pages. */
  checkpoint(isUrgent: boolean): Checkpoint | undefined {
    const { table, checkpointEvery: every, checkpointed: last } = this;
    const { seconds, steps } = table.match;
    if (!every || table.phase === 'gathering' || this.isCatchingUp) return undefined;
    if (steps !== this.pagedSteps || steps === last?.steps) return undefined;
    const isDue = !last || (seconds ? seconds >= last.seconds + every.seconds : steps >= last.steps + every.moves);
    if (!isDue && !isUrgent && table.phase === 'playing') return undefined;
    this.checkpointed = { steps, seconds };
    return { ...table.match.position(), pages: this.pages.length, seconds: table.duration };
  }

  /** Returns its index. */
  private add(page: Uint8Array): number {
    this.pagedSeconds = this.table.match.seconds;
    this.pagedSteps = this.table.match.steps;
    this.size += page.length + PAGE_OVERHEAD;
    return this.pages.push(page) - 1;
  }
}
