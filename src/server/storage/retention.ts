// Removes old data. Results and replays go only if the host has asked for that, and every removal is logged.
import type { Logger } from 'pino';
import type { ServerOptions } from '../options.ts';
import type { Removed } from './queries/retention.ts';
import type { Quota } from './quota.ts';
import type { Storage } from './storage.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** There are about 65,000 codes. New rooms need free ones, and a guess should seldom be right. */
export const MAX_WAITING_ROOMS = 10_000;

export type Limits = Pick<ServerOptions, 'keepDays' | 'maxMegabytes'>;

export class Retention {
  /** How far the wall clock was ahead of the monotonic one, at each sweep of the last hour. */
  private offsets: { at: number; offset: number }[] = [];
  /** By code and time of last change: when this process first saw each room waiting, by the monotonic clock. */
  private waitingSince = new Map<string, number>();

  constructor(
    private readonly storage: Storage,
    private readonly quota: Quota,
    private readonly log: Logger,
    private readonly limits: Limits,
  ) {}

  async sweep(): Promise<void> {
    const { keepDays } = this.limits;
    const before = keepDays === undefined ? undefined : Math.floor(this.trustedNow() - keepDays * DAY);
    if (before !== undefined) this.report('--keep-days', await this.storage.query('removeOlder', before));
    await this.trim();
    await this.closeRooms(before);
    await this.storage.query('sweepTransfers', Date.now());
  }

  private async trim(): Promise<void> {
    const { maxMegabytes } = this.limits;
    if (maxMegabytes === undefined) return;
    this.report('--most-megabytes', await this.storage.query('removeBeyond', maxMegabytes * 1e6));
    this.quota.usage = await this.storage.query('usage');
  }

  /** The time of day, except that a jump forward counts only once it has lasted for an hour. */
  private trustedNow(): number {
    const at = performance.now();
    this.offsets = [...this.offsets.filter((each) => at - each.at < HOUR), { at, offset: Date.now() - at }];
    return at + Math.min(...this.offsets.map(({ offset }) => offset));
  }

  /** A wrong clock must not delete a room, so a room must also have waited for a day while this process ran. */
  private async closeRooms(before = Number.NEGATIVE_INFINITY): Promise<void> {
    const [rooms, now, known] = [await this.storage.query('waitingRooms'), performance.now(), this.waitingSince];
    const keys = rooms.map((room) => `${room.code} ${room.changed_at}`);
    this.waitingSince = new Map(keys.map((key) => [key, known.get(key) ?? now]));
    for (const [index, { code, changed_at: changedAt }] of rooms.entries()) {
      const isOld = changedAt < before && now - this.waitingSince.get(keys[index]!)! >= DAY;
      const reason = isOld ? '--keep-days' : index < rooms.length - MAX_WAITING_ROOMS && 'its code is needed';
      if (reason && (await this.storage.query('closeWaitingRoom', code, changedAt)))
        this.log.info({ room: code, reason }, 'waiting room closed');
    }
  }

  private report(reason: string, removed: Removed): void {
    if (Object.values(removed).some(Boolean)) this.log.info({ reason, ...removed }, 'stored matches removed');
  }
}
