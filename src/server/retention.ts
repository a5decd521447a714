// What is removed, and when. Results and replays go only where the host has asked for that, and all that goes is logged.
import type { Logger } from 'pino';
import type { ServerOptions } from './options.ts';
import type { Space } from './space.ts';
import type { Removed } from './storage/retention-queries.ts';
import type { Storage } from './storage/storage.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** There are about 65,000 codes. New rooms need free ones, and a guess should seldom be right. */
export const MAX_WAITING_ROOMS = 10_000;

export type Limits = Pick<ServerOptions, 'keepDays' | 'mostMegabytes'>;

export class Retention {
  private readonly storage: Storage;
  private readonly space: Space;
  private readonly log: Logger;
  private readonly limits: Limits;
  /** How far the clock was ahead of the process's own timer, at each sweep of the last hour. */
  private offsets: { at: number; offset: number }[] = [];
  /** By code and time of last change: when this process first saw each room waiting, by its own timer. */
  private waitingSince = new Map<string, number>();

  constructor(storage: Storage, space: Space, log: Logger, limits: Limits) {
    this.storage = storage;
    this.space = space;
    this.log = log;
    this.limits = limits;
  }

  async sweep(): Promise<void> {
    const { keepDays } = this.limits;
    const before = keepDays === undefined ? undefined : Math.floor(this.settledNow() - keepDays * DAY);
    if (before !== undefined) this.report('--keep-days', await this.storage.ask('removeOlder', before));
    await this.trim();
    await this.closeRooms(before);
    await this.storage.ask('sweepTransfers', Date.now());
  }

  private async trim(): Promise<void> {
    const { mostMegabytes } = this.limits;
    if (mostMegabytes === undefined) return;
    this.report('--most-megabytes', await this.storage.ask('removeBeyond', mostMegabytes * 1e6));
    this.space.usage = await this.storage.ask('usage');
  }

  /** The time, but a jump forward counts only once it has lasted for an hour. */
  private settledNow(): number {
    const at = performance.now();
    this.offsets = [...this.offsets.filter((each) => at - each.at < HOUR), { at, offset: Date.now() - at }];
    return at + Math.min(...this.offsets.map(({ offset }) => offset));
  }

  /** The clock alone never closes a room: it must also have waited for a day of this process's running. */
  private async closeRooms(before = Number.NEGATIVE_INFINITY): Promise<void> {
    const [rooms, now, known] = [await this.storage.ask('waitingRooms'), performance.now(), this.waitingSince];
    const keys = rooms.map((room) => `${room.code} ${room.changed_at}`);
    this.waitingSince = new Map(keys.map((key) => [key, known.get(key) ?? now]));
    for (const [index, { code, changed_at: changedAt }] of rooms.entries()) {
      const isOld = changedAt < before && now - this.waitingSince.get(keys[index]!)! >= DAY;
      const reason = isOld ? '--keep-days' : index < rooms.length - MAX_WAITING_ROOMS && 'its code is needed';
      if (reason && (await this.storage.ask('closeWaitingRoom', code, changedAt)))
        this.log.info({ room: code, reason }, 'waiting room closed');
    }
  }

  private report(reason: string, removed: Removed): void {
    if (Object.values(removed).some(Boolean)) this.log.info({ reason, ...removed }, 'stored matches removed');
  }
}
