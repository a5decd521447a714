// What rooms have yet to have stored. It goes out a batch at a time, and waits here while storage is out of order.
// Meanwhile the spool has a copy, which outlasts the process.
import { mergeReports } from '../../history/evening.ts';
import type { MatchLog } from '../../replay/log.ts';
import type { Entry, Result } from '../../room/persister.ts';
import type { Parcel } from './room-queries.ts';
import type { Spool } from './spool.ts';

export const MAX_WAITING_BYTES = 32_000_000;

/** Players are kept waiting for a write no longer than this. Then storage counts as out of order. */
const PATIENCE_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 1000;

/** A transaction costs far more than a row, so routine writes gather for this long. */
const GATHERING_MILLISECONDS = 250;

/** What an item costs in memory besides its own bytes. A result holds its map and tuning. */
const OVERHEAD = { page: 300, result: 30_000 };

export interface OutboxEnds {
  store(parcels: Parcel[]): Promise<void>;
  /** With the cause when it breaks, and with none when all that waited has landed. */
  onHealth(fault: Error | undefined): void;
  onDropped(kind: 'pages' | 'results', count: number): void;
  spool?: Pick<Spool, 'isWhole' | 'start' | 'append' | 'storeResults' | 'clear'>;
}

const pagesSize = (pages: Entry['pages']): number =>
  pages.reduce((sum, { bytes }) => sum + bytes.length + OVERHEAD.page, 0);

const resultSize = ({ log }: Pick<Result, 'log'>): number =>
  log.pages.reduce((sum, { length }) => sum + length + OVERHEAD.page, OVERHEAD.result);

const sizeOf = ({ pages, results, unfinished = [] }: Entry): number =>
  [...results, ...unfinished].reduce((sum, result) => sum + resultSize(result), pagesSize(pages));

/** The last of each match that the room still has. */
const newestCheckpoints = (all: NonNullable<Entry['checkpoints']>, { record }: Entry): Entry['checkpoints'] =>
  [...new Map(all.map((each) => [each.match, each])).values()].filter(
    ({ match }) => !record || record.matches.includes(match),
  );

export class Outbox {
  /** Of the journals and results that wait. A room has only its newest record here, and a match its newest checkpoint. */
  bytes = 0;
  /** How many wait. */
  results = 0;
  isFaulty = false;
  /** Results that neither memory nor the spool had room for. */
  lostResults = 0;
  private readonly ends: OutboxEnds;
  private readonly maxBytes: number;
  private parcels = new Map<string, Parcel>();
  /** The batch that is on its way. */
  private batch: Parcel[] = [];
  /** From a fault until all that players were told of during it has landed. */
  private isSpooling = false;
  /** Results that were dropped from memory, and that the spool has. */
  private onlySpooled = 0;
  private waiting: (() => void)[] = [];
  private sending: Promise<void> | undefined;
  private gathering: NodeJS.Timeout | undefined;
  /** Of the journals in the batch that is on its way. If it fails, they can be dropped in place of results. */
  private pageBytesOut = 0;
  private isDue = false;
  private isClosed = false;

  constructor(ends: OutboxEnds, maxBytes = MAX_WAITING_BYTES) {
    this.ends = ends;
    this.maxBytes = maxBytes;
  }

  /** Something waits that the end of this process would lose. */
  get isAtRisk(): boolean {
    return this.isSpooling && !this.ends.spool?.isWhole;
  }

  /** The log of a match that has not landed yet. */
  logOf(id: string): MatchLog | undefined {
    const matches = this.unlanded.flatMap(({ results, unfinished = [] }) => [
      ...results.filter(({ hasReplay }) => hasReplay),
      ...unfinished,
    ]);
    return matches.find((match) => match.id === id)?.log;
  }

  /** `onKept` is called when the parcel has landed, or as soon as storage is known to be out of order. */
  add(parcel: Parcel, onStored: () => void = () => {}): void {
    this.bytes += sizeOf(parcel);
    this.results += parcel.results.length;
    if (this.isSpooling) this.ends.spool?.append(parcel);
    this.merge(parcel);
    this.shed();
    if (this.isFaulty) onStored();
    else this.waiting.push(onStored);
    if (!parcel.isRoutine) this.flush();
    else this.gathering ??= setTimeout(() => this.flush(), GATHERING_MILLISECONDS);
  }

  /** Resolves when all that has been added so far has landed, or storage is out of order. */
  landed(): Promise<void> {
    this.flush();
    return new Promise((resolve) => (this.sending && !this.isFaulty ? this.waiting.push(resolve) : resolve()));
  }

  /** Resolves when nothing is left, however long that takes. */
  async drained(): Promise<void> {
    this.flush();
    await this.sending;
  }

  /** Leaves what has not landed in the spool, and returns whether there is any. */
  close(): boolean {
    if (this.unlanded.length) this.spool();
    this.isClosed = true;
    return this.isSpooling;
  }

  private get unlanded(): Parcel[] {
    return [...this.batch, ...this.parcels.values()];
  }

  private spool(): void {
    this.isSpooling = true;
    if (!this.isClosed && !this.ends.spool?.isWhole) this.ends.spool?.start(this.unlanded);
  }

  private async store(batch: Parcel[]): Promise<void> {
    await this.ends.store(batch);
    while (this.onlySpooled) {
      const count = this.onlySpooled;
      await this.ends.spool!.storeResults();
      this.onlySpooled -= count;
    }
  }

  private flush(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    this.isDue = true;
    this.sending ??= this.send();
  }

  private merge(later: Parcel): void {
    const earlier = this.parcels.get(later.code);
    if (!earlier) {
      this.parcels.set(later.code, later);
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

  /** Journals go first, since they matter only after a crash. Results go only if that is not enough, oldest first. */
  private shed(): void {
    if (this.bytes <= this.maxBytes) return;
    if (!this.isSpooling) this.spool();
    const target = this.maxBytes * 0.9;
    for (const parcel of this.parcels.values()) {
      while (this.bytes > target && parcel.unfinished?.length) this.bytes -= resultSize(parcel.unfinished.shift()!);
      if (this.bytes <= target || !parcel.pages.length) continue;
      this.bytes -= pagesSize(parcel.pages);
      this.ends.onDropped('pages', parcel.pages.splice(0).length);
    }
    for (const { results } of this.parcels.values()) {
      while (this.bytes - this.pageBytesOut > target && results.length) {
        this.bytes -= resultSize(results.shift()!);
        this.results--;
        if (this.isSpooling && !this.isAtRisk) {
          this.onlySpooled++;
          continue;
        }
        this.lostResults++;
        this.ends.onDropped('results', 1);
      }
    }
  }

  private async send(): Promise<void> {
    // What the rooms write in one pass of the clock goes in one batch.
    await undefined;
    while (this.isDue && this.parcels.size && !this.isClosed) {
      this.isDue = false;
      const [batch, waiting] = [[...this.parcels.values()], this.waiting];
      [this.parcels, this.waiting, this.batch] = [new Map(), [], batch];
      const fail = (fault: Error): void => {
        if (!this.isFaulty) this.ends.onHealth(fault);
        this.isFaulty = true;
        this.spool();
        for (const onStored of [...waiting.splice(0), ...this.waiting.splice(0)]) onStored();
      };
      const timer = setTimeout(() => fail(new Error('A write has had no answer.')), PATIENCE_MILLISECONDS);
      try {
        this.pageBytesOut = batch.reduce((sum, { pages }) => sum + pagesSize(pages), 0);
        await this.store(batch).finally(() => {
          clearTimeout(timer);
          this.pageBytesOut = 0;
        });
        for (const parcel of batch) {
          this.bytes -= sizeOf(parcel);
          this.results -= parcel.results.length;
        }
        this.batch = [];
        // What came in during a fault was told of at once, so the spool is needed until that has landed too.
        if (this.isSpooling && !this.onlySpooled && (!this.isFaulty || !this.parcels.size)) {
          this.ends.spool?.clear();
          this.isSpooling = false;
        }
        for (const onStored of waiting) onStored();
        // From here on writes are waited for again, and each comes after all that is still to land.
        if (this.isFaulty) this.ends.onHealth(undefined);
        this.isFaulty = false;
      } catch (error) {
        fail(error as Error);
        this.isDue = true;
        const since = [...this.parcels.values()];
        this.parcels.clear();
        this.batch = [];
        for (const parcel of [...batch, ...since]) this.merge(parcel);
        this.shed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
    if (!this.parcels.size || this.isClosed) for (const onStored of this.waiting.splice(0)) onStored();
    this.sending = undefined;
  }
}
