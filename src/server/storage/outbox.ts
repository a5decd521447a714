// The rooms' writes that are not stored yet. They go to the database a batch at a time, and wait here while it is down.
// During that time the spool has a copy on disk, which survives the process.
import { mergeReports } from '../../history/evening.ts';
import type { MatchLog } from '../../replay/log.ts';
import type { Entry, Result } from '../../room/storage.ts';
import type { RoomWrite } from './queries/rooms.ts';
import type { Spool } from './spool.ts';

const MAX_WAITING_BYTES = 32_000_000;

/** Players are kept waiting for a write no longer than this. Then storage counts as down. */
const WRITE_TIMEOUT_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 1000;

/** A transaction costs far more than a row, so routine writes are batched for this long. */
const BATCH_MILLISECONDS = 250;

/** What an item costs in memory besides its own bytes. A result holds its map and tuning. */
const OVERHEAD = { page: 300, result: 30_000 };

export interface OutboxOptions {
  store(writes: RoomWrite[]): Promise<void>;
  /** Called with the error when storage fails, and with undefined when it takes writes again. */
  onHealth(fault: Error | undefined): void;
  onDropped(kind: 'pages' | 'results', count: number): void;
  spool?: Pick<Spool, 'isComplete' | 'start' | 'append' | 'storeResults' | 'clear'>;
}

const pagesSize = (pages: Entry['pages']): number =>
  pages.reduce((sum, { bytes }) => sum + bytes.length + OVERHEAD.page, 0);

const resultSize = ({ log }: Pick<Result, 'log'>): number =>
  log.pages.reduce((sum, { length }) => sum + length + OVERHEAD.page, OVERHEAD.result);

const sizeOf = ({ pages, results, unfinished = [] }: Entry): number =>
  [...results, ...unfinished].reduce((sum, result) => sum + resultSize(result), pagesSize(pages));

/** The newest checkpoint of each match that the room still has. */
const newestCheckpoints = (all: NonNullable<Entry['checkpoints']>, { record }: Entry): Entry['checkpoints'] =>
  [...new Map(all.map((each) => [each.match, each])).values()].filter(
    ({ match }) => !record || record.matches.includes(match),
  );

export class Outbox {
  /** The size of the journals and results that wait. Records and checkpoints do not add up, as only the newest are kept. */
  bytes = 0;
  /** How many results wait. */
  results = 0;
  isFaulty = false;
  /** Results that neither memory nor the spool had room for. */
  lostResults = 0;
  private writes = new Map<string, RoomWrite>();
  /** The batch that is being stored. */
  private batch: RoomWrite[] = [];
  /** True from a fault until every write that was acknowledged during it has been stored. */
  private isSpooling = false;
  /** Results that were dropped from memory, and that the spool has. */
  private onlySpooled = 0;
  private waiting: (() => void)[] = [];
  private sending: Promise<void> | undefined;
  private batchTimer: NodeJS.Timeout | undefined;
  /** The size of the journals in `batch`. If it fails, they can be dropped in place of results. */
  private batchPageBytes = 0;
  private isDue = false;
  private isClosed = false;

  constructor(
    private readonly options: OutboxOptions,
    private readonly maxBytes = MAX_WAITING_BYTES,
  ) {}

  /** Some writes would be lost if this process ended now. */
  get isAtRisk(): boolean {
    return this.isSpooling && !this.options.spool?.isComplete;
  }

  /** The log of a match that is not stored yet. */
  logOf(id: string): MatchLog | undefined {
    const matches = this.pending.flatMap(({ results, unfinished = [] }) => [
      ...results.filter(({ hasReplay }) => hasReplay),
      ...unfinished,
    ]);
    return matches.find((match) => match.id === id)?.log;
  }

  /** `onStored` is called when the write is stored, or as soon as storage is known to be down. */
  add(write: RoomWrite, onStored: () => void = () => {}): void {
    this.bytes += sizeOf(write);
    this.results += write.results.length;
    if (this.isSpooling) this.options.spool?.append(write);
    this.merge(write);
    this.dropExcess();
    if (this.isFaulty) onStored();
    else this.waiting.push(onStored);
    if (!write.isRoutine) this.flush();
    else this.batchTimer ??= setTimeout(() => this.flush(), BATCH_MILLISECONDS);
  }

  /** Resolves when every write so far is stored, or storage is down. */
  settled(): Promise<void> {
    this.flush();
    return new Promise((resolve) => (this.sending && !this.isFaulty ? this.waiting.push(resolve) : resolve()));
  }

  /** Resolves when nothing is left, however long that takes. */
  async drained(): Promise<void> {
    this.flush();
    await this.sending;
  }

  /** Leaves what is not stored in the spool, and returns whether there is any. */
  close(): boolean {
    if (this.pending.length) this.spool();
    this.isClosed = true;
    return this.isSpooling;
  }

  private get pending(): RoomWrite[] {
    return [...this.batch, ...this.writes.values()];
  }

  private spool(): void {
    this.isSpooling = true;
    if (!this.isClosed && !this.options.spool?.isComplete) this.options.spool?.start(this.pending);
  }

  private async store(batch: RoomWrite[]): Promise<void> {
    await this.options.store(batch);
    while (this.onlySpooled) {
      const count = this.onlySpooled;
      await this.options.spool!.storeResults();
      this.onlySpooled -= count;
    }
  }

  private flush(): void {
    clearTimeout(this.batchTimer);
    this.batchTimer = undefined;
    this.isDue = true;
    this.sending ??= this.send();
  }

  private merge(later: RoomWrite): void {
    const earlier = this.writes.get(later.code);
    if (!earlier) {
      this.writes.set(later.code, later);
      return;
    }
    for (const page of later.pages) earlier.pages.push(page);
    for (const result of later.results) earlier.results.push(result);
    if (later.evenings) earlier.evenings = mergeReports([...(earlier.evenings ?? []), ...later.evenings]);
    earlier.record = later.record ?? earlier.record;
    earlier.checkpoints = newestCheckpoints([...(earlier.checkpoints ?? []), ...(later.checkpoints ?? [])], earlier);
    earlier.design = later.design ?? earlier.design;
    earlier.end = later.end;
    if (later.unfinished) earlier.unfinished = [...(earlier.unfinished ?? []), ...later.unfinished];
  }

  /** Keeps within `maxBytes`. Journals are dropped first, since they matter only after a crash, and then the oldest results. */
  private dropExcess(): void {
    if (this.bytes <= this.maxBytes) return;
    if (!this.isSpooling) this.spool();
    const target = this.maxBytes * 0.9;
    for (const write of this.writes.values()) {
      while (this.bytes > target && write.unfinished?.length) this.bytes -= resultSize(write.unfinished.shift()!);
      if (this.bytes <= target || !write.pages.length) continue;
      this.bytes -= pagesSize(write.pages);
      this.options.onDropped('pages', write.pages.splice(0).length);
    }
    for (const { results } of this.writes.values()) {
      while (this.bytes - this.batchPageBytes > target && results.length) {
        this.bytes -= resultSize(results.shift()!);
        this.results--;
        if (this.isSpooling && !this.isAtRisk) {
          this.onlySpooled++;
          continue;
        }
        this.lostResults++;
        this.options.onDropped('results', 1);
      }
    }
  }

  private async send(): Promise<void> {
    // What the rooms write in one turn of the event loop goes in one batch.
    await undefined;
    while (this.isDue && this.writes.size && !this.isClosed) {
      this.isDue = false;
      const [batch, waiting] = [[...this.writes.values()], this.waiting];
      [this.writes, this.waiting, this.batch] = [new Map(), [], batch];
      const fail = (fault: Error): void => {
        if (!this.isFaulty) this.options.onHealth(fault);
        this.isFaulty = true;
        this.spool();
        for (const onStored of [...waiting.splice(0), ...this.waiting.splice(0)]) onStored();
      };
      const timer = setTimeout(() => fail(new Error('A write has had no answer.')), WRITE_TIMEOUT_MILLISECONDS);
      try {
        this.batchPageBytes = batch.reduce((sum, { pages }) => sum + pagesSize(pages), 0);
        await this.store(batch).finally(() => {
          clearTimeout(timer);
          this.batchPageBytes = 0;
        });
        for (const write of batch) {
          this.bytes -= sizeOf(write);
          this.results -= write.results.length;
        }
        this.batch = [];
        // Writes that came during the fault were acknowledged at once, so the spool is needed until they are stored too.
        if (this.isSpooling && !this.onlySpooled && (!this.isFaulty || !this.writes.size)) {
          this.options.spool?.clear();
          this.isSpooling = false;
        }
        for (const onStored of waiting) onStored();
        // From here on a write is acknowledged only once it is stored, after all those that still wait.
        if (this.isFaulty) this.options.onHealth(undefined);
        this.isFaulty = false;
      } catch (error) {
        fail(error as Error);
        this.isDue = true;
        const since = [...this.writes.values()];
        this.writes.clear();
        this.batch = [];
        for (const write of [...batch, ...since]) this.merge(write);
        this.dropExcess();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
    if (!this.writes.size || this.isClosed) for (const onStored of this.waiting.splice(0)) onStored();
    this.sending = undefined;
  }
}
