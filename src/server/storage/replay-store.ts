// Makes the replay of each finished match, finds stored ones, and checks uploads.
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { MatchLog } from '../../replay/log.ts';
import { HttpError } from '../http/errors.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Outbox } from './outbox.ts';
import type { Quota } from './quota.ts';
import type { Storage } from './storage.ts';

/** A thread can fail for reasons of its own, so a journal is given up only after this many tries at its replay. */
const MAX_TRIES = 3;

/** The cache holds the latest replays that storage may not have. */
const MAX_CACHED_BYTES = 32_000_000;

const sizeOf = ({ length }: Uint8Array): number => length;

interface ReplayStoreOptions {
  storage: Storage;
  outbox: Pick<Outbox, 'logOf'>;
  quota: Quota;
  jobs: Jobs;
  log: Logger;
}

export class ReplayStore {
  private readonly fetching = new Map<string, Promise<Uint8Array | undefined>>();
  private readonly cache = new LRUCache<string, Uint8Array>({ maxSize: MAX_CACHED_BYTES, sizeCalculation: sizeOf });
  /** Only ids wait here, and the logs stay in storage. */
  private readonly toMake = new Set<string>();
  private readonly failures = new Map<string, number>();
  private isClosed = false;

  constructor(private readonly options: ReplayStoreOptions) {}

  /** Makes the replays that a crash or a full disk left unmade. */
  async catchUp(): Promise<void> {
    const { storage, quota } = this.options;
    if (await quota.acceptsReplay(MAX_CACHED_BYTES)) await this.make(await storage.query('withoutReplay'));
  }

  /** A replay is made at once, since an upgrade could change the rules that its journal needs. */
  async make(ids: readonly string[]): Promise<void> {
    const isIdle = this.toMake.size === 0;
    for (const id of ids) this.toMake.add(id);
    if (!isIdle) return;
    for (const id of this.toMake) {
      if (!this.isClosed) await this.fetchOnce(id).catch(() => {});
      this.toMake.delete(id);
    }
  }

  async get(id: string): Promise<Uint8Array | undefined> {
    return this.cache.get(id) ?? this.fetchOnce(id);
  }

  /** Rejects unless the bytes are a replay, and there is space for it. */
  async checkUpload(bytes: Uint8Array): Promise<void> {
    const { jobs, quota } = this.options;
    await jobs.checkReplay(bytes).catch((error: Error) => {
      throw new HttpError(400, error.message);
    });
    if (!(await quota.acceptsUpload(bytes.length)))
      throw new HttpError(
        507,
        'This server is short of space, so it takes no uploads. Download the replay, and share the file.',
      );
  }

  close(): void {
    this.isClosed = true;
  }

  private fetchOnce(id: string): Promise<Uint8Array | undefined> {
    if (!this.fetching.has(id))
      this.fetching.set(
        id,
        this.fetch(id).finally(() => this.fetching.delete(id)),
      );
    return this.fetching.get(id)!;
  }

  private async fetch(id: string): Promise<Uint8Array | undefined> {
    const { storage, outbox, quota } = this.options;
    const pending = outbox.logOf(id);
    const found = pending ?? (await storage.query('replayOf', id));
    if (!found || found instanceof Uint8Array) return found;
    const replay = this.cache.get(id) ?? (await this.makeFrom(id, found));
    // If the replay is not stored, its much smaller journal stays in the database.
    const mayStore = !pending && (await quota.acceptsReplay(replay?.length ?? 0));
    if (mayStore) await storage.query('setReplay', id, replay).catch(() => {});
    if (replay && (!mayStore || !quota.hasRoomFor(replay.length))) this.cache.set(id, replay);
    return replay;
  }

  private async makeFrom(id: string, match: MatchLog): Promise<Uint8Array | undefined> {
    const replay = await this.options.jobs.makeReplay(match).catch((error: unknown) => {
      const failures = (this.failures.get(id) ?? 0) + 1;
      this.failures.set(id, failures);
      if (this.isClosed || failures < MAX_TRIES) throw error;
      this.options.log.error({ err: error, game: match.game, seed: match.seed }, 'replay could not be made');
      return undefined;
    });
    this.failures.delete(id);
    return replay;
  }
}
