// Replays: made from each finished match, taken as uploads, and served.
import type { Logger } from 'pino';
import type { MatchLog } from '../replay/log.ts';
import type { Crew } from './crew.ts';
import { HttpError } from './http.ts';
import type { Space } from './space.ts';
import type { Outbox } from './storage/outbox.ts';
import type { Storage } from './storage/storage.ts';

/** A thread can fail for reasons of its own, so a journal is given up only after this many tries at its replay. */
const MAX_TRIES = 3;

/** For the latest replays that storage may not have. */
const MAX_CACHED_BYTES = 32_000_000;

interface Setting {
  storage: Storage;
  outbox: Pick<Outbox, 'logOf'>;
  space: Space;
  crew: Crew;
  log: Logger;
}

export class Archive {
  private readonly setting: Setting;
  private readonly fetching = new Map<string, Promise<Uint8Array | undefined>>();
  /** Oldest first. */
  private readonly cache = new Map<string, Uint8Array>();
  /** Only ids wait here, and the logs stay in storage. */
  private readonly toMake = new Set<string>();
  private readonly failures = new Map<string, number>();
  private isClosed = false;

  constructor(setting: Setting) {
    this.setting = setting;
  }

  /** Makes the replays that a crash or a full disk left unmade. */
  async catchUp(): Promise<void> {
    const { storage, space } = this.setting;
    if (await space.takesReplay(MAX_CACHED_BYTES)) await this.make(await storage.ask('unmade'));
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

  async replay(id: string): Promise<Uint8Array | undefined> {
    return this.cache.get(id) ?? this.fetchOnce(id);
  }

  /** `add` stores the replay once it has been checked. */
  async upload(bytes: Uint8Array, add: () => Promise<void>): Promise<void> {
    const { crew, space } = this.setting;
    await crew.checkReplay(bytes).catch((error: Error) => {
      throw new HttpError(400, error.message);
    });
    if (!(await space.takesUpload(bytes.length)))
      throw new HttpError(
        507,
        'This server is short of space, so it takes no uploads. Download the replay, and share the file.',
      );
    await add();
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
    const { storage, outbox, space } = this.setting;
    const unlanded = outbox.logOf(id);
    const found = unlanded ?? (await storage.ask('replayOf', id));
    if (!found || found instanceof Uint8Array) return found;
    const replay = this.cache.get(id) ?? (await this.makeFrom(id, found));
    // Where it is not stored its journal stays, which is much smaller.
    const mayStore = !unlanded && (await space.takesReplay(replay?.length ?? 0));
    if (mayStore) await storage.ask('setReplay', id, replay).catch(() => {});
    if (replay && (!mayStore || !space.hasRoomFor(replay.length))) this.remember(id, replay);
    return replay;
  }

  private async makeFrom(id: string, match: MatchLog): Promise<Uint8Array | undefined> {
    const replay = await this.setting.crew.makeReplay(match).catch((error: unknown) => {
      const failures = (this.failures.get(id) ?? 0) + 1;
      this.failures.set(id, failures);
      if (this.isClosed || failures < MAX_TRIES) throw error;
      this.setting.log.error({ err: error, game: match.game, seed: match.seed }, 'replay could not be made');
      return undefined;
    });
    this.failures.delete(id);
    return replay;
  }

  private remember(id: string, replay: Uint8Array): void {
    this.cache.set(id, replay);
    let bytes = [...this.cache.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [oldest, { length }] of this.cache) {
      if (bytes <= MAX_CACHED_BYTES || oldest === id) return;
      this.cache.delete(oldest);
      bytes -= length;
    }
  }
}
