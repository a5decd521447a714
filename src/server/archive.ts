// Replays: made from each finished match, taken as uploads, served, and cleared out in time.
import type { Logger } from 'pino';
import type { Crew } from './crew.ts';
import { HttpError } from './http.ts';
import type { Storage } from './storage/storage.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A thread can fail for reasons of its own, so a journal is given up only after this many tries at its replay. */
const MOST_TRIES = 3;

export interface Retention {
  keepDays: number;
  mostMegabytes: number;
}

export class Archive {
  private readonly storage: Storage;
  private readonly crew: Crew;
  private readonly log: Logger;
  private readonly retention: Retention;
  private readonly fetching = new Map<string, Promise<Uint8Array | undefined>>();
  /** Only ids wait here, and the logs stay in storage. */
  private readonly toMake = new Set<string>();
  private readonly failures = new Map<string, number>();
  private readonly timer: NodeJS.Timeout;
  private isClosed = false;

  constructor(storage: Storage, crew: Crew, log: Logger, retention: Retention) {
    this.storage = storage;
    this.crew = crew;
    this.log = log;
    this.retention = retention;
    // While storage is away this fails, and the next one does its work.
    const sweep = (): void => void this.sweep().catch(() => {});
    this.timer = setInterval(sweep, MINUTE);
    sweep();
  }

  /** A replay is made at once, since an upgrade could change the rules that its journal needs. */
  async make(ids: readonly string[]): Promise<void> {
    const isIdle = this.toMake.size === 0;
    for (const id of ids) this.toMake.add(id);
    if (!isIdle) return;
    for (const id of this.toMake) {
      if (!this.isClosed) await this.replay(id).catch(() => {});
      this.toMake.delete(id);
    }
  }

  replay(id: string): Promise<Uint8Array | undefined> {
    if (!this.fetching.has(id))
      this.fetching.set(
        id,
        this.fetch(id).finally(() => this.fetching.delete(id)),
      );
    return this.fetching.get(id)!;
  }

  /** `add` stores the replay once it has been checked. */
  async upload(bytes: Uint8Array, add: () => Promise<void>): Promise<void> {
    await this.crew.checkReplay(bytes).catch((error: Error) => {
      throw new HttpError(400, error.message);
    });
    await add();
    await this.trim();
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.timer);
  }

  private async fetch(id: string): Promise<Uint8Array | undefined> {
    const found = await this.storage.ask('replayOf', id);
    if (!found || found instanceof Uint8Array) return found;
    const replay = await this.crew.makeReplay(found).catch((error: unknown) => {
      const failures = (this.failures.get(id) ?? 0) + 1;
      this.failures.set(id, failures);
      if (this.isClosed || failures < MOST_TRIES) throw error;
      this.log.error({ err: error, game: found.game, seed: found.seed }, 'replay could not be made');
      return undefined;
    });
    this.failures.delete(id);
    await this.storage.ask('setReplay', id, replay).catch(() => {});
    return replay;
  }

  private trim(): Promise<void> {
    const { keepDays, mostMegabytes } = this.retention;
    return this.storage.ask('sweepMatches', Date.now() - keepDays * DAY, mostMegabytes * 1e6);
  }

  private async sweep(): Promise<void> {
    await this.trim();
    await this.storage.ask('sweepHistory', Date.now() - this.retention.keepDays * DAY);
    await this.storage.ask('sweepTransfers', Date.now());
    await this.storage.ask('sweepRooms', Date.now() - DAY);
    await this.make(await this.storage.ask('unmade', Date.now() - MINUTE));
  }
}
